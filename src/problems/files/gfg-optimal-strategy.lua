return {
  title = "Optimal Strategy for a Game",
  rules = "Two players take turns. Each takes the stone at either end of the row, and scores it.",
  inputs = { row("arr", { 2, 1000 }, { 1, 1000000 }) },
  valid = function(arr) return #arr % 2 == 0 end,
  promise = "the length is even",
  example = { { 6, 13, 2, 5 } },
  game = function(arr) return "take_ends", arr end,
  method = { "maximumAmount", "optimalStrategyOfGame" },
  layout = { "#arr", "arr" },
  cases = { 1, 100 },
  output = function(result) return result.scores[1] end,
  idea = "A position is the span of stones that is left. The mover's best lead on it is the larger, over both "
    .. "ends, of that stone less the opponent's best lead on the rest. The first player's total is (the row's "
    .. "sum + the lead) / 2.",
}
