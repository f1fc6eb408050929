local function ends_as_one_pile(stones, k) return (#stones - 1) % (k - 1) == 0 end

return {
  title = "Minimum Cost to Merge Stones",
  rules = "Playing alone, merge exactly k neighbouring piles into one and pay their sum, again and again. Find the "
    .. "least that it costs to end with one pile, or -1 if that cannot be done. The move 2-4 merges the second to the "
    .. "fourth pile, and a cost counts as a negative score.",
  inputs = { row("stones", { 1, 30 }, { 1, 100 }), number("k", { 2, 30 }) },
  example = { { 6, 2, 5, 1, 3, 7, 4 }, 3 },

  players = 1,
  moves = function(piles, _, k)
    for first = 1, #piles - k + 1 do
      local after = { table.unpack(piles) }
      for _ = 2, k do
        after[first] = after[first] + table.remove(after, first + 1)
      end
      move(first .. "-" .. first + k - 1, after, -after[first])
    end
  end,

  method = "mergeStones",
  output = function(result, stones, k) return ends_as_one_pile(stones, k) and -result.value or -1 end,
  asks = "the least total cost, or -1 if the piles cannot become one",

  idea = "Each merge leaves k - 1 fewer piles, so n piles can become one only if k - 1 divides n - 1. For each "
    .. "stretch of the row, shortest first, find the least cost of merging it as far as it will go: some front part "
    .. "becomes one pile, and the rest is merged apart from it. If that leaves k piles, pay the stretch's sum to "
    .. "finish.",
  shortcut = function(stones, k)
    if not ends_as_one_pile(stones, k) then return -1 end
    local cost = {}
    for first = #stones, 1, -1 do
      cost[first] = { [first] = 0 }
      local sum = stones[first]
      for last = first + 1, #stones do
        sum = sum + stones[last]
        local least = math.maxinteger
        for cut = first, last - 1, k - 1 do
          least = math.min(least, cost[first][cut] + cost[cut + 1][last])
        end
        cost[first][last] = (last - first) % (k - 1) == 0 and least + sum or least
      end
    end
    return cost[1][#stones]
  end,
}
