return {
  title = "Stone Game III",
  rules = "Two players take turns. Each takes 1, 2 or 3 stones from the left of the row, and scores them.",
  inputs = { row("stoneValue", { 1, 50000 }, { -1000, 1000 }) },
  example = { { 4, -2, 5, 1, 8, -6, 3 } },
  game = function(stoneValue) return "take_left", stoneValue, { max_take = 3 } end,
  method = "stoneGameIII",
  output = function(result) return ({ first = "Alice", second = "Bob", draw = "Tie" })[result.winner] end,
  idea = "A position is the number of stones that are gone. The mover's best lead there is the largest, over each "
    .. "take, of its sum less the opponent's best lead on the rest.",
}
