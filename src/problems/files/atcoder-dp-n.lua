return {
  title = "Slimes",
  rules = "Playing alone, merge two neighbouring slimes and pay the sum of their sizes, until one slime is left. Pay "
    .. "as little as you can. The move 2-3 merges the second and the third slime, and a cost counts as a negative "
    .. "score.",
  inputs = { row("slimes", { 2, 400 }, { 1, 1000000000 }) },
  example = { { 6, 4, 5, 7, 2 } },

  players = 1,
  moves = function(slimes)
    for i = 1, #slimes - 1 do
      local after = { table.unpack(slimes) }
      after[i] = slimes[i] + table.remove(after, i + 1)
      move(i .. "-" .. i + 1, after, -after[i])
    end
  end,

  layout = { "#slimes", "slimes" },
  output = function(result) return -result.value end,
  asks = "the least total cost",

  idea = "Merging the cheapest pair first can cost more later. The last merge in any stretch of the row joins a left "
    .. "part to a right part, and costs the stretch's whole sum wherever the cut is. So find the least cost of each "
    .. "stretch, shortest first, by trying every cut. The costs need 64 bits.",
  shortcut = function(slimes)
    local cost = {}
    for first = #slimes, 1, -1 do
      local from_first, sum = { [first] = 0 }, slimes[first]
      cost[first] = from_first
      for last = first + 1, #slimes do
        local least = math.maxinteger
        for cut = first + 1, last do
          local parts = from_first[cut - 1] + cost[cut][last]
          if parts < least then least = parts end
        end
        sum = sum + slimes[last]
        from_first[last] = least + sum
      end
    end
    return cost[1][#slimes]
  end,
}
