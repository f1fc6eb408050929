return {
  title = "Stone Game",
  rules = "Two players take turns. Each takes the stone at either end of the row, and scores it.",
  inputs = { row("piles", { 2, 500 }, { 1, 500 }) },
  valid = function(piles)
    local sum = 0
    for _, value in ipairs(piles) do
      sum = sum + value
    end
    return #piles % 2 == 0 and sum % 2 == 1
  end,
  promise = "the length is even and the sum is odd",
  example = { { 3, 9, 1, 2 } },
  game = function(piles) return "take_ends", piles end,
  method = "stoneGame",
  output = function(result) return result.winner == "first" end,
  idea = "In a row of even length the first player can take all the stones at odd places, or all those at even "
    .. "places. The sum is odd, so one of those is the larger, and the first player always wins.",
}
