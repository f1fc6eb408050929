return {
  title = "Coins in a Line II",
  rules = "Two players take turns. Each takes 1 or 2 stones from the left of the row, and scores them.",
  inputs = { row("values", { 1, 100 }, { 1, 1000 }) },
  assumed = { "#values", "values" },
  example = { { 3, 1, 2, 9, 4, 2 } },
  game = function(values) return "take_left", values end,
  method = { "firstWillWin", "first_will_win" },
  output = function(result) return result.winner == "first" end,
  avoid_draws = true,
  idea = "A position is the number of stones that are gone. The mover's best lead there is the largest, over each "
    .. "take, of its sum less the opponent's best lead on the rest.",
}
