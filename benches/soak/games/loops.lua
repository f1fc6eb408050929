---@type GameFile
return {
  title = "Loops",
  rules = "Listing its moves never ends.",
  inputs = { number("n", { 0, 0 }) },
  example = { 0 },
  moves = function(position)
    while true do
      position[1] = position[1] + 1
    end
  end,
}
