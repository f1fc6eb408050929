return {
  title = "Circle Game",
  rules = "Mike and Joe take turns to take one or more stones, Mike first, and each move uses the next pile round a "
    .. "circle. Whoever meets an empty pile loses. The row starts with the pile to be used, which then goes to the "
    .. "back.",
  inputs = { row("piles", { 1, 50 }, { 1, 1000000000 }) },
  example = { { 3, 2, 4, 2 } },

  scoring = "last_move",
  moves = function(piles)
    for count = 1, piles[1] do
      local after = { table.unpack(piles, 2) }
      table.insert(after, piles[1] - count)
      move(count, after)
    end
  end,

  layout = { "#piles", "piles" },
  cases = { 1, 1000 },
  output = function(result) return result.winner == "first" and "Mike" or "Joe" end,

  idea = "With an odd number of piles, Mike empties the first and Joe meets it on the next lap. With an even number, "
    .. "each player always uses the same piles and takes one stone at a time. The smallest pile runs out first, the "
    .. "earliest of them if there is a tie, and its owner loses.",
  shortcut = function(piles)
    if #piles % 2 == 1 then return "Mike" end
    local smallest = 1
    for i, size in ipairs(piles) do
      if size < piles[smallest] then smallest = i end
    end
    return smallest % 2 == 0 and "Mike" or "Joe"
  end,
}
