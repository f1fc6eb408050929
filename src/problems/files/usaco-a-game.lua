return {
  title = "A Game",
  rules = "Two players take turns. Each takes the stone at either end of the row, and scores it.",
  inputs = { row("a", { 2, 100 }, { 1, 200 }) },
  example = { { 5, 12, 3, 8, 1, 6 } },
  game = function(a) return "take_ends", a end,
  layout = { "#a", "a" },
  files = "game1",
  output = function(result) return table.concat(result.scores, " ") end,
  idea = "A position is the span of stones that is left. The mover's best lead on it is the larger, over both "
    .. "ends, of that stone less the opponent's best lead on the rest. The first player's total is (the row's "
    .. "sum + the lead) / 2.",
}
