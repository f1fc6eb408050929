return {
  title = "Stones",
  rules = "Two players take turns. Each takes one of the given counts of stones from one pile, and whoever cannot "
    .. "move loses.",
  inputs = { number("n", { 1, 100000 }), row("counts", { 1, 100 }, { 1, 100000 }) },
  valid = function(n, counts)
    for i, count in ipairs(counts) do
      if count > n or count <= (counts[i - 1] or 0) then return false end
    end
    return true
  end,
  promise = "the counts rise, and none is larger than n",
  example = { 9, { 1, 3, 4 } },
  -- An empty list would allow every count.
  game = function(n, counts) return "piles", { n }, { counts = #counts > 0 and counts or { n + 1 } } end,
  layout = { "#counts n", "counts" },
  output = function(result) return result.winner == "first" and "First" or "Second" end,
  idea = "A pile is a win exactly when some allowed take leaves a pile that is a loss. Work upwards from 0, which "
    .. "is a loss.",
}
