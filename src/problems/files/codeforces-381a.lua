return {
  title = "Sereja and Dima",
  rules = "Two players take turns. Each takes the larger of the stones at the row's two ends, and scores it.",
  inputs = { row("a", { 1, 1000 }, { 1, 1000 }) },
  valid = function(a)
    local seen = {}
    for _, value in ipairs(a) do
      if seen[value] then return false end
      seen[value] = true
    end
    return true
  end,
  promise = "the values all differ",
  example = { { 5, 11, 2, 8, 3 } },
  game = function(a)
    return "house_rules", a, { ends = "either", max_take = 1, greedy_first = true, greedy_second = true }
  end,
  layout = { "#a", "a" },
  output = function(result) return table.concat(result.scores, " ") end,
  idea = "Neither player has a choice, so play the game out with an index for each end.",
}
