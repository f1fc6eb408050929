return {
  title = "Bachet's Game",
  rules = "Stan and Ollie take turns to take stones from one pile, Stan first. The number taken must be one of the "
    .. "given counts, which all differ and include 1. Whoever takes the last stone wins.",
  inputs = { number("n", { 1, 1000000 }), row("counts", { 1, 10 }, { 1, 1000000 }) },
  assumed = { "counts" },
  valid = function(_, counts)
    local seen = {}
    for _, count in ipairs(counts) do
      if seen[count] then return false end
      seen[count] = true
    end
    return seen[1] == true
  end,
  promise = "the counts all differ, and one is 1",
  example = { 12, { 4, 1, 5 } },

  game = function(n, counts) return "piles", { n }, { counts = counts } end,

  layout = { "n #counts counts" },
  cases = "until_end",
  output = function(result) return result.winner == "first" and "Stan wins" or "Ollie wins" end,

  idea = "A pile wins if some count leads to a pile that loses, and an empty pile loses. Fill a table from 0 up to n. "
    .. "The counts come in any order, so do not stop at the first that is too large.",
}
