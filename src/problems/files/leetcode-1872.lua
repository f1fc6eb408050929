return {
  title = "Stone Game VIII",
  rules = "Two players take turns. Each merges two or more stones at the left of the row into one, and scores their "
    .. "sum. The game ends when one stone is left.",
  inputs = { row("stones", { 2, 100000 }, { -10000, 10000 }) },
  example = { { 3, -5, 6, -2, 4, -7 } },
  game = function(stones) return "merge_left", stones end,
  method = "stoneGameVIII",
  idea = "A move that merges up to the i-th stone scores the sum of the first i, whatever came before. So the "
    .. "mover either stops at i, for that sum less the opponent's best lead, or does as well as from i + 1.",
}
