return {
  title = "Stone Game V",
  rules = "One player cuts the row in two, keeps the part with the smaller sum, or either on a tie, and scores that "
    .. "sum. The game ends when one stone is left.",
  inputs = { row("stoneValue", { 1, 500 }, { 1, 1000000 }) },
  example = { { 7, 3, 4, 5, 6, 6 } },
  game = function(stoneValue) return "split_row", stoneValue end,
  method = "stoneGameV",
  idea = "A position is the span of stones that is left. Its best score is the largest, over every cut, of the "
    .. "kept part's sum plus that part's own best score. Prefix sums give each sum at once.",
}
