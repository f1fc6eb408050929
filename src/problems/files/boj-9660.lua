return {
  title = "Stone Game 6",
  rules = "SK and CY take turns to take 1, 3 or 4 stones from one pile, SK first. Whoever takes the last stone wins.",
  inputs = { number("n", { 1, 1000000000000 }) },
  example = { 12 },

  game = function(n) return "piles", { n }, { counts = { 1, 3, 4 } } end,

  layout = { "n" },
  output = function(result) return result.winner == "first" and "SK" or "CY" end,

  idea = "A pile's result depends only on the four piles below it. Piles of 7 to 10 have the same results as 0 to 3, "
    .. "so the pattern repeats every 7 stones. A pile loses when its remainder by 7 is 0 or 2.",
  shortcut = function(n) return (n % 7 == 0 or n % 7 == 2) and "CY" or "SK" end,
}
