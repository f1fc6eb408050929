return {
  title = "Deque",
  rules = "Two players take turns. Each takes the stone at either end of the row, and scores it.",
  inputs = { row("a", { 1, 3000 }, { 1, 1000000000 }) },
  example = { { 7, 12, 3, 5, 8 } },
  game = function(a) return "take_ends", a end,
  layout = { "#a", "a" },
  idea = "A position is the span of stones that is left. The mover's best lead on it is the larger, over both "
    .. "ends, of that stone less the opponent's best lead on the rest.",
}
