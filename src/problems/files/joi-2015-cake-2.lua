return {
  title = "Cake 2",
  rules = "The stones form a ring, and the first player takes any one. Then the players take turns to take a stone "
    .. "beside the gap, and the second always takes the larger. Each scores what they take.",
  inputs = { row("a", { 1, 2000 }, { 1, 1000000000 }) },
  valid = function(a)
    local seen = {}
    for _, value in ipairs(a) do
      if seen[value] then return false end
      seen[value] = true
    end
    return true
  end,
  promise = "the values all differ",
  example = { { 3, 9, 1, 7, 8, 4 } },
  game = function(a) return "house_rules", a, { ring = true, ends = "either", max_take = 1, greedy_second = true } end,
  layout = { "#a", "each a" },
  output = function(result) return result.scores[1] end,
  idea = "Write the ring out twice, so that every arc is a span. The second player has no choice, so only the "
    .. "first player's turns need a maximum. A position is the span of stones that is left.",
}
