return {
  title = "Nim Game I",
  rules = "Two players take turns to take one or more sticks from a single pile. Whoever takes the last stick wins.",
  inputs = { row("piles", { 1, 200000 }, { 1, 1000000000 }) },
  example = { { 2, 6, 7 } },

  game = function(piles) return "piles", piles, {} end,

  layout = { "#piles", "piles" },
  cases = { 1, 200000 },
  total_length = 200000,
  output = function(result) return result.winner == "first" and "first" or "second" end,

  idea = "Write the sizes in binary and take their xor. If it is 0, every move makes it something else. If it is not, "
    .. "a pile that has its highest bit can be lowered to make it 0. The game ends at 0, so the first player wins "
    .. "unless the xor is 0.",
  shortcut = function(piles)
    local xor = 0
    for _, size in ipairs(piles) do
      xor = xor ~ size
    end
    return xor ~= 0 and "first" or "second"
  end,
}
