return {
  title = "Financiers Game",
  rules = "The first player takes stones from the left of the row and the second from the right, and each scores "
    .. "them. The first take is 1 or 2, and after a take of k the next is k or k + 1. The game ends when too few "
    .. "are left.",
  inputs = { row("a", { 1, 4000 }, { -100000, 100000 }) },
  example = { { 4, -3, 7, 1, -5, 6, 2 } },
  game = function(a) return "house_rules", a, { ends = "own", max_take = 2, next_min = "k", next_max = "k+1" } end,
  layout = { "#a", "a" },
  idea = "A position is the span of stones that is left, with the last take. That take, and the difference between "
    .. "the counts gone from the two ends, both stay under the square root of twice the length, so few positions "
    .. "can be reached.",
}
