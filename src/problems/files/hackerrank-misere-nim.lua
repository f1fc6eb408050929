return {
  title = "Misère Nim",
  rules = "Two players take turns to take one or more stones from a single pile. Whoever takes the last stone loses.",
  inputs = { row("piles", { 1, 100 }, { 1, 1000000000 }) },
  example = { { 1, 4, 1 } },

  game = function(piles) return "piles", piles, { misere = true } end,

  class = "Result",
  method = "misereNim",
  layout = { "#piles", "piles" },
  cases = { 1, 100 },
  output = function(result) return result.winner == "first" and "First" or "Second" end,

  idea = "If every pile has one stone, the first player wins when their number is even. Otherwise the winner is that "
    .. "of plain Nim: the first player, unless the xor of the sizes is 0. The winner plays plain Nim until only one "
    .. "pile has more than one stone, and then leaves an odd number of single stones.",
  shortcut = function(piles)
    if math.max(table.unpack(piles)) == 1 then return #piles % 2 == 0 and "First" or "Second" end
    local xor = 0
    for _, size in ipairs(piles) do
      xor = xor ~ size
    end
    return xor ~= 0 and "First" or "Second"
  end,
}
