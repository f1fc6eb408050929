return {
  title = "Stone Game VII",
  rules = "Two players take turns. Each removes the stone at either end of the row, and scores the sum of those "
    .. "that remain.",
  inputs = { row("stones", { 2, 1000 }, { 1, 1000 }) },
  example = { { 6, 2, 9, 1, 4, 3 } },
  game = function(stones) return "trim_ends", stones end,
  method = "stoneGameVII",
  idea = "A position is the span of stones that is left. The mover's best lead on it is the larger, over both "
    .. "ends, of the rest's sum less the opponent's best lead on the rest.",
}
