return {
  title = "Stone Game II",
  rules = "Two players take turns. Each takes 1 to 2M stones from the left of the row, and scores them. M starts at "
    .. "1, and after a take of X it is the larger of M and X.",
  inputs = { row("piles", { 1, 100 }, { 1, 10000 }) },
  example = { { 3, 6, 8, 2, 5, 9, 1 } },
  game = function(piles) return "take_growing", piles end,
  method = "stoneGameII",
  output = function(result) return result.scores[1] end,
  idea = "A position is the number of stones that are gone, with M. The mover's best total there is the sum of all "
    .. "that is left, less the least best total that any take leaves the opponent.",
}
