---@type GameFile
return {
  title = "Two stacks",
  rules = "Two players take turns. Take the top stone of either stack, and score it.",
  inputs = { row("a", { 1, 1000 }, { 1, 1000 }), row("b", { 1, 1000 }, { 1, 1000 }) },
  example = { { 1, 2, 10 }, { 5, 3 } },

  -- A position is where the top of each stack is.
  start = function() return { 1, 1 } end,
  moves = function(position, a, b)
    local i, j = position[1], position[2]
    if i <= #a then move("A", { i + 1, j }, a[i]) end
    if j <= #b then move("B", { i, j + 1 }, b[j]) end
  end,
  show = function(position, a, b) return { { table.unpack(a, position[1]) }, { table.unpack(b, position[2]) } } end,
}
