return {
  title = "A Coin Game",
  rules = "Two players take turns. Each takes stones from the left of the row, and scores them: 1 or 2 at first, "
    .. "and then up to twice as many as the last move took.",
  inputs = { row("a", { 5, 2000 }, { 1, 100000 }) },
  example = { { 2, 4, 1, 3, 9, 6, 5 } },
  game = function(a) return "house_rules", a, { max_take = 2, next_max = "2k" } end,
  layout = { "#a", "each a" },
  files = "xoinc",
  output = function(result) return result.scores[1] end,
  idea = "A position is the number of stones that are gone, with the last take. Raising that take by 1 allows just "
    .. "two more moves, so each entry of the table follows from its neighbour and those two.",
}
