return {
  title = "BagsOfGold",
  rules = "Two players take turns. Each takes the stone at either end of the row, and scores it.",
  inputs = { row("bags", { 1, 50 }, { 1, 100000 }) },
  example = { { 6, 11, 2, 4, 9 } },
  game = function(bags) return "take_ends", bags end,
  class = "BagsOfGold",
  method = "netGain",
  idea = "A position is the span of stones that is left. The mover's best lead on it is the larger, over both "
    .. "ends, of that stone less the opponent's best lead on the rest.",
}
