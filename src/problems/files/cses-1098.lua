return {
  title = "Nim Game II",
  rules = "Two players take turns to take 1, 2 or 3 sticks from a single pile. Whoever takes the last stick wins.",
  inputs = { row("piles", { 1, 200000 }, { 1, 1000000000 }) },
  example = { { 5, 6, 9 } },

  game = function(piles) return "piles", piles, { max_take = 3 } end,

  layout = { "#piles", "piles" },
  cases = { 1, 200000 },
  total_length = 200000,
  output = function(result) return result.winner == "first" and "first" or "second" end,

  idea = "A group of four sticks changes nothing, since whoever is winning can answer a take from it by taking the "
    .. "rest. So only each pile's remainder by 4 counts, and on the remainders this is plain Nim: the first player "
    .. "wins unless their xor is 0.",
  shortcut = function(piles)
    local xor = 0
    for _, size in ipairs(piles) do
      xor = xor ~ (size % 4)
    end
    return xor ~= 0 and "first" or "second"
  end,
}
