return {
  title = "Coins Game",
  rules = "Two players take turns. Each takes 1, k or l stones from one pile, and whoever cannot move loses. Each "
    .. "of the given piles is a game of its own.",
  inputs = { number("k", { 2, 8 }), number("l", { 3, 9 }), row("piles", { 4, 49 }, { 1, 1000000 }) },
  valid = function(k, l) return k < l end,
  promise = "k is less than l",
  example = { 3, 4, { 5, 8, 14, 20 } },
  game = function(k, l, piles) return "piles", piles, { counts = { 1, k, l } } end,
  each_pile = true,
  layout = { "k l #piles", "piles" },
  output = function(result) return result.winner == "first" and "A" or "B" end,
  idea = "A pile is a win exactly when some allowed take leaves a pile that is a loss. Work upwards from 0, which "
    .. "is a loss. One table answers every pile.",
}
