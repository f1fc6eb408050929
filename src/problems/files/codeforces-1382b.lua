return {
  title = "Sequential Nim",
  rules = "Two players take turns to take one or more stones from the leftmost pile that has any. Whoever cannot move "
    .. "loses.",
  inputs = { row("piles", { 1, 100000 }, { 1, 1000000000 }) },
  example = { { 3, 1, 4, 2 } },

  scoring = "last_move",
  moves = function(piles)
    for count = 1, piles[1] or 0 do
      local after = { piles[1] - count, table.unpack(piles, 2) }
      if after[1] == 0 then table.remove(after, 1) end
      move(count, after)
    end
  end,

  layout = { "#piles", "piles" },
  cases = { 1, 1000 },
  total_length = 100000,
  output = function(result) return result.winner == "first" and "First" or "Second" end,

  idea = "A pile of one stone leaves no choice. Whoever first meets a larger pile wins: by taking all of it or all "
    .. "but one, they decide who starts on the rest, and one of the two must win. If there is no larger pile, whoever "
    .. "meets the last pile wins.",
  shortcut = function(piles)
    local deciding = 1
    while deciding < #piles and piles[deciding] == 1 do
      deciding = deciding + 1
    end
    return deciding % 2 == 1 and "First" or "Second"
  end,
}
