return {
  title = "Stones",
  rules = "Two players take turns. Each takes one of the given counts of stones from one pile, and wants as many "
    .. "stones as possible.",
  inputs = { number("n", { 1, 10000 }), row("counts", { 1, 100 }, { 1, 10000 }) },
  valid = function(n, counts)
    for i, count in ipairs(counts) do
      if count > n or count <= (counts[i - 1] or 0) then return false end
    end
    return counts[1] == 1
  end,
  promise = "the counts rise from 1, and none is larger than n",
  example = { 12, { 1, 3, 4 } },
  game = function(n, counts)
    local ones = {}
    for i = 1, n do
      ones[i] = 1
    end
    -- House rules take no vast count, and an empty list would allow every count.
    for i = 1, math.max(#counts, 1) do
      counts[i] = math.min(counts[i] or n + 1, n + 1)
    end
    return "house_rules", ones, { counts = counts }
  end,
  layout = { "n #counts", "counts" },
  output = function(result) return result.scores[1] end,
  idea = "The largest take is not always best. From a pile of n the mover gets n less the least that any take "
    .. "leaves the opponent to get, so work upwards from 0.",
}
