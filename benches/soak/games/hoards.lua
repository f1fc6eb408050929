---@type GameFile
return {
  title = "Hoards",
  rules = "Listing its moves keeps strings of this length, each in a table, until there is no more memory.",
  inputs = { number("bytes", { 0, 4000000 }) },
  example = { 10 },
  moves = function(_, bytes)
    local text, hoard = string.rep("x", bytes), {}
    while true do
      table.insert(hoard, { text .. #hoard })
    end
  end,
}
