return {
  title = "Stone Game 1",
  rules = "SK and CY take turns to take 1 or 3 stones from one pile, SK first. Whoever takes the last stone wins.",
  inputs = { number("n", { 1, 1000 }) },
  example = { 7 },

  game = function(n) return "piles", { n }, { counts = { 1, 3 } } end,

  layout = { "n" },
  output = function(result) return result.winner == "first" and "SK" or "CY" end,

  idea = "Every move takes an odd number, so the pile is odd and even by turns, whatever the players do. SK takes the "
    .. "last stone exactly when it starts odd.",
  shortcut = function(n) return n % 2 == 1 and "SK" or "CY" end,
}
