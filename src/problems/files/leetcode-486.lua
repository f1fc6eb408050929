return {
  title = "Predict the Winner",
  rules = "Two players take turns. Each takes the stone at either end of the row, and scores it. A draw counts as a "
    .. "win for the first player.",
  inputs = { row("nums", { 1, 20 }, { 0, 10000000 }) },
  example = { { 2, 8, 3, 5, 4 } },
  game = function(nums) return "take_ends", nums end,
  method = { "predictTheWinner", "PredictTheWinner" },
  output = function(result) return result.winner ~= "second" end,
  idea = "A position is the span of stones that is left. The mover's best lead on it is the larger, over both "
    .. "ends, of that stone less the opponent's best lead on the rest.",
}
