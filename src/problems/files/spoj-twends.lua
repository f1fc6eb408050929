return {
  title = "Two Ends",
  rules = "Two players take turns. Each takes the stone at either end of the row, and scores it. The second player "
    .. "always takes the larger end, or the left one on a tie.",
  inputs = { row("a", { 2, 1000 }, { 1, 1000000 }) },
  valid = function(a)
    local sum = 0
    for _, value in ipairs(a) do
      sum = sum + value
    end
    return #a % 2 == 0 and sum <= 1000000
  end,
  promise = "the length is even and the sum is at most 1000000",
  example = { { 4, 9, 1, 3, 7, 2 } },
  game = function(a) return "house_rules", a, { ends = "either", max_take = 1, greedy_second = true } end,
  layout = { "#a a" },
  cases = "until_zero",
  output = function(result)
    return ("In game %d, the greedy strategy might lose by as many as %d points."):format(result.case, result.value)
  end,
  asks = '"In game N, the greedy strategy might lose by as many as V points.", where V is '
    .. "the first player's total minus the second's",
  idea = "The second player has no choice, so only the first player's turns need a maximum. A position is the span "
    .. "of stones that is left.",
}
