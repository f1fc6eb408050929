return {
  title = "Nim Game",
  rules = "Two players take turns. Each takes 1, 2 or 3 stones from one pile, and whoever cannot move loses.",
  inputs = { number("n", { 1, 2147483647 }) },
  example = { 10 },
  game = function(n) return "piles", { n }, { max_take = 3 } end,
  method = "canWinNim",
  output = function(result) return result.winner == "first" end,
  idea = "The multiples of 4 lose: whatever is taken from one, the opponent takes what makes it 4. From any other "
    .. "pile the mover can leave a multiple of 4.",
}
