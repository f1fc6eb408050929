-- The built-in game take-left, which is Coins in a Line II, as a game file.

---@type GameFile
return {
  title = "Coins in a Line II",
  rules = "Two players take turns. Take one coin or two from the left, and score them.",
  inputs = { row("coins", { 0, 100000 }, { -1000000000, 1000000000 }) },
  example = { { 1, 2, 2 } },

  -- A position is how many coins have gone.
  start = function() return { 0 } end,
  moves = function(position, coins)
    local gone, gain = position[1], 0
    for count = 1, math.min(2, #coins - gone) do
      gain = gain + coins[gone + count]
      move(count, { gone + count }, gain)
    end
  end,
  show = function(position, coins) return { { table.unpack(coins, position[1] + 1) } } end,
}
