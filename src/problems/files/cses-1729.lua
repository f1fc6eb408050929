return {
  title = "Stick Game",
  rules = "Two players take turns. Each takes one of the given counts of stones from one pile, and whoever cannot "
    .. "move loses. Each pile from 1 to n is a game of its own.",
  inputs = { number("n", { 1, 1000000 }), row("counts", { 1, 100 }, { 1, 1000000 }) },
  valid = function(n, counts)
    local seen = {}
    for _, count in ipairs(counts) do
      if seen[count] or count > n then return false end
      seen[count] = true
    end
    return seen[1] == true
  end,
  promise = "the counts all differ, one is 1, and none is larger than n",
  example = { 12, { 1, 3, 4 } },
  game = function(n, counts)
    local piles = {}
    for size = 1, n do
      piles[size] = size
    end
    -- An empty list would allow every count.
    return "piles", piles, { counts = #counts > 0 and counts or { n + 1 } }
  end,
  each_pile = true,
  layout = { "n #counts", "counts" },
  output = function(result) return result.winner == "first" and "W" or "L" end,
  asks = "one word, with a letter for each pile from 1 to n: W if the first player wins, otherwise L",
  idea = "A pile is a win exactly when some allowed take leaves a pile that is a loss. Work upwards from 0, which "
    .. "is a loss.",
}
