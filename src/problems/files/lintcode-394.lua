return {
  title = "Coins in a Line",
  rules = "Two players take turns. Each takes 1 or 2 stones from one pile, and whoever cannot move loses.",
  inputs = { number("n", { 1, 100 }) },
  assumed = { "n" },
  example = { 8 },
  game = function(n) return "piles", { n }, { max_take = 2 } end,
  method = { "firstWillWin", "first_will_win" },
  output = function(result) return result.winner == "first" end,
  idea = "The multiples of 3 lose: whatever is taken from one, the opponent takes what makes it 3. From any other "
    .. "pile the mover can leave a multiple of 3.",
}
