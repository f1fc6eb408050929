return {
  title = "Stone Game IV",
  rules = "Two players take turns. Each takes a square number of stones from one pile, and whoever cannot move loses.",
  inputs = { number("n", { 1, 100000 }) },
  example = { 13 },
  game = function(n)
    -- Every pile within the limits gets the same counts, so that one solve answers them all.
    local squares = {}
    for root = 1, math.floor(math.sqrt(math.max(n, 100000))) do
      squares[root] = root * root
    end
    return "piles", { n }, { counts = squares }
  end,
  method = "winnerSquareGame",
  output = function(result) return result.winner == "first" end,
  idea = "A pile is a win exactly when some allowed take leaves a pile that is a loss. Work upwards from 0, which "
    .. "is a loss.",
}
