return {
  title = "Game of Stones",
  rules = "Two players take turns to take 2, 3 or 5 stones from one pile. Whoever cannot move loses.",
  inputs = { number("n", { 1, 100 }) },
  example = { 12 },

  game = function(n) return "piles", { n }, { counts = { 2, 3, 5 } } end,

  class = "Result",
  method = "gameOfStones",
  layout = { "n" },
  cases = { 1, 100 },
  output = function(result) return result.winner == "first" and "First" or "Second" end,

  idea = "Piles of 0 and 1 lose, piles of 2 to 6 can move to one of those, and 7 and 8 cannot. The pattern repeats "
    .. "every 7 stones, so a pile loses when its remainder by 7 is 0 or 1.",
  shortcut = function(n) return n % 7 >= 2 and "First" or "Second" end,
}
