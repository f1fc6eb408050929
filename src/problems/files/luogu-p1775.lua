return {
  title = "Merging Stones (Easy Version)",
  rules = "Playing alone, merge two neighbouring piles and pay their sum, until one pile is left. Pay as little as "
    .. "you can. The move 2-3 merges the second and the third pile, and a cost counts as a negative score.",
  inputs = { row("piles", { 1, 300 }, { 1, 1000 }) },
  example = { { 4, 3, 3, 4 } },

  players = 1,
  moves = function(piles)
    for i = 1, #piles - 1 do
      local after = { table.unpack(piles) }
      after[i] = piles[i] + table.remove(after, i + 1)
      move(i .. "-" .. i + 1, after, -after[i])
    end
  end,

  layout = { "#piles", "piles" },
  output = function(result) return -result.value end,
  asks = "the least total cost",

  idea = "Merging the cheapest pair first can cost more later. The last merge in any stretch of the row joins a left "
    .. "part to a right part, and costs the stretch's whole sum wherever the cut is. So find the least cost of each "
    .. "stretch, shortest first, by trying every cut.",
  shortcut = function(piles)
    local cost = {}
    for first = #piles, 1, -1 do
      local from_first, sum = { [first] = 0 }, piles[first]
      cost[first] = from_first
      for last = first + 1, #piles do
        local least = math.maxinteger
        for cut = first + 1, last do
          local parts = from_first[cut - 1] + cost[cut][last]
          if parts < least then least = parts end
        end
        sum = sum + piles[last]
        from_first[last] = least + sum
      end
    end
    return cost[1][#piles]
  end,
}
