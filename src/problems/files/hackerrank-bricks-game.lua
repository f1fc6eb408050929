return {
  title = "Bricks Game",
  rules = "Two players take turns. Each takes 1, 2 or 3 stones from the left of the row, and scores them.",
  inputs = { row("a", { 1, 100000 }, { 0, 1000000000 }) },
  example = { { 2, 0, 3, 1, 12, 4, 1 } },
  game = function(a) return "take_left", a, { max_take = 3 } end,
  class = "Result",
  method = "bricksGame",
  layout = { "#a", "a" },
  cases = { 1, 5 },
  output = function(result) return result.scores[1] end,
  idea = "A position is the number of stones that are gone. The mover's best lead there is the largest, over each "
    .. "take, of its sum less the opponent's best lead on the rest. The first player's total is (the row's sum + "
    .. "the lead) / 2.",
}
