return {
  title = "Stoned Game",
  rules = "T and HL take turns to take one stone, T first, from any pile but the one that the opponent has just used. "
    .. "Whoever cannot move loses. The pile just used is shown in a second row, and the move from3 takes from a pile "
    .. "of three stones.",
  inputs = { row("piles", { 1, 100 }, { 1, 100 }) },
  example = { { 2, 4, 3 } },

  scoring = "last_move",
  -- A position is the size of the pile just used, or 0, and then the other piles in rising order.
  start = function(piles)
    local open = { table.unpack(piles) }
    table.sort(open)
    return { 0, table.unpack(open) }
  end,
  moves = function(position)
    local used = position[1]
    for i = 2, #position do
      local size = position[i]
      if size ~= position[i + 1] then
        local open = { table.unpack(position, 2) }
        table.remove(open, i - 1)
        if used > 0 then table.insert(open, used) end
        table.sort(open)
        move("from" .. size, { size - 1, table.unpack(open) })
      end
    end
  end,
  show = function(position)
    local used, open = position[1], { table.unpack(position, 2) }
    return used > 0 and { open, { used } } or { open }
  end,

  layout = { "#piles", "piles" },
  cases = { 1, 100 },
  output = function(result) return result.winner == "first" and "T" or "HL" end,

  idea = "If one pile has more stones than all the others together, T takes from it every time and outlasts HL. "
    .. "Otherwise either player can keep any pile from getting that far ahead, by taking from the largest that is "
    .. "allowed. Then every stone is taken, and T wins if their number is odd.",
  shortcut = function(piles)
    local total = 0
    for _, size in ipairs(piles) do
      total = total + size
    end
    local largest = math.max(table.unpack(piles))
    return (largest > total - largest or total % 2 == 1) and "T" or "HL"
  end,
}
