-- The built-in game split-row, which is Stone Game V, as a game file.

---@type GameFile
return {
  title = "Stone Game V",
  rules = "Playing alone, cut the row in two. The part with the larger sum is thrown away, and you score the other "
    .. "and play on with it. On equal sums you choose. 3L cuts after three stones and keeps the left part.",
  inputs = { row("stones", { 0, 500 }, { -1000000, 1000000 }) },
  example = { { 7, 3, 4, 5, 6, 6 } },
  players = 1,

  -- A position is the first stone in play and the last.
  start = function(stones) return { 1, #stones } end,
  moves = function(position, stones)
    local first, last = position[1], position[2]
    local left, right = 0, 0
    for index = first, last do
      right = right + stones[index]
    end
    for cut = first, last - 1 do
      left, right = left + stones[cut], right - stones[cut]
      local count = cut - first + 1
      if left <= right then move(count .. "L", { first, cut }, left) end
      if right <= left then move(count .. "R", { cut + 1, last }, right) end
    end
  end,
  show = function(position, stones) return { { table.unpack(stones, position[1], position[2]) } } end,
}
