return {
  title = "Removal Game",
  rules = "Two players take turns. Each takes the stone at either end of the row, and scores it.",
  inputs = { row("a", { 1, 5000 }, { -1000000000, 1000000000 }) },
  example = { { 5, -2, 9, 1, -4, 3 } },
  game = function(a) return "take_ends", a end,
  layout = { "#a", "a" },
  output = function(result) return result.scores[1] end,
  idea = "A position is the span of stones that is left. The mover's best lead on it is the larger, over both "
    .. "ends, of that stone less the opponent's best lead on the rest. The first player's total is (the row's "
    .. "sum + the lead) / 2.",
}
