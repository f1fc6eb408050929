return {
  title = "Nim Game (Template)",
  rules = "Two players take turns to take one or more stones from a single pile. Whoever cannot move loses.",
  inputs = { row("piles", { 1, 10000 }, { 0, 9999 }) },
  example = { { 4, 0, 7, 1 } },

  game = function(piles) return "piles", piles, {} end,

  layout = { "#piles", "piles" },
  cases = { 1, 10 },
  output = function(result) return result.winner == "first" and "Yes" or "No" end,

  idea = "Write the sizes in binary and take their xor. If it is 0, every move makes it something else. If it is not, "
    .. "a pile that has its highest bit can be lowered to make it 0. The game ends at 0, so the first player wins "
    .. "unless the xor is 0.",
  shortcut = function(piles)
    local xor = 0
    for _, size in ipairs(piles) do
      xor = xor ~ size
    end
    return xor ~= 0 and "Yes" or "No"
  end,
}
