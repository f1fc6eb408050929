return {
  title = "Another Game",
  rules = "Two players take turns to choose one or more piles and take a coin from each. Whoever takes the last coin "
    .. "wins. The piles are lettered, so the move ac takes from the first and the third.",
  inputs = { row("piles", { 1, 200000 }, { 1, 1000000000 }) },
  example = { { 3, 2, 1 } },

  scoring = "last_move",
  moves = function(piles)
    -- Each pile doubles the choices: every earlier one, without it and with it.
    local names, results = { "" }, { piles }
    for i, size in ipairs(piles) do
      for earlier = 1, size > 0 and #names or 0 do
        local name, after = names[earlier] .. string.char(("a"):byte() + i - 1), { table.unpack(results[earlier]) }
        after[i] = size - 1
        move(name, after)
        names[#names + 1], results[#results + 1] = name, after
      end
    end
  end,

  layout = { "#piles", "piles" },
  cases = { 1, 200000 },
  total_length = 200000,
  output = function(result) return result.winner == "first" and "first" or "second" end,

  idea = "If every pile is even, any move makes some of them odd. If some are odd, taking a coin from each of those "
    .. "makes them all even again. The game ends with all even, so the first player wins exactly when a pile is odd.",
  shortcut = function(piles)
    for _, size in ipairs(piles) do
      if size % 2 == 1 then return "first" end
    end
    return "second"
  end,
}
