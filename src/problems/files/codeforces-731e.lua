return {
  title = "Funny Game",
  rules = "Two players take turns. Each merges two or more stones at the left of the row into one, and scores their "
    .. "sum. The game ends when one stone is left.",
  inputs = { row("a", { 2, 200000 }, { -10000, 10000 }) },
  example = { { 4, -6, 5, 3, -8, 2 } },
  game = function(a) return "merge_left", a end,
  layout = { "#a", "a" },
  idea = "A move that merges up to the i-th stone scores the sum of the first i, whatever came before. So the "
    .. "mover either stops at i, for that sum less the opponent's best lead, or does as well as from i + 1.",
}
