return {
  title = "Game of Sum",
  rules = "Two players take turns. Each takes one or more stones from either end of the row, and scores them.",
  inputs = { row("a", { 1, 100 }, { -1000, 1000 }) },
  assumed = { "a" },
  example = { { 5, -8, 3, -9, 2, 6 } },
  game = function(a) return "house_rules", a, { ends = "either" } end,
  layout = { "#a", "a" },
  cases = "until_zero",
  idea = "A position is the span of stones that is left. The mover's best lead on it is the largest, over every "
    .. "take from either end, of its sum less the opponent's best lead on the rest.",
}
