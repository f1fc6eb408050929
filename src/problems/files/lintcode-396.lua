return {
  title = "Coins in a Line III",
  rules = "Two players take turns. Each takes the stone at either end of the row, and scores it.",
  inputs = { row("values", { 1, 100 }, { 1, 1000 }) },
  assumed = { "#values", "values" },
  example = { { 4, 9, 2, 6, 3 } },
  game = function(values) return "take_ends", values end,
  method = { "firstWillWin", "first_will_win" },
  output = function(result) return result.winner == "first" end,
  avoid_draws = true,
  idea = "A position is the span of stones that is left. The mover's best lead on it is the larger, over both "
    .. "ends, of that stone less the opponent's best lead on the rest.",
}
