return {
  title = "Fox and Card Game",
  rules = "Two players take turns to take a card and score it, until none is left. The first player takes the top "
    .. "card of any stack, and the second the bottom card of any. Each wants the highest total. A row is a stack with "
    .. "its top on the left, and the moves top2 and bottom2 take from the second.",
  inputs = { rows("stacks", { 1, 100 }, { 1, 100 }, { 1, 1000 }) },
  example = { { { 3, 8, 1 }, { 6, 2 }, { 5 } } },

  -- A position has the places of each stack's top and bottom card, and last the player to move.
  start = function(stacks)
    local position = {}
    for i, stack in ipairs(stacks) do
      position[2 * i - 1], position[2 * i] = 1, #stack
    end
    position[#position + 1] = 1
    return position
  end,
  moves = function(position, stacks)
    for i, stack in ipairs(stacks) do
      local top, bottom = position[2 * i - 1], position[2 * i]
      if top <= bottom then
        local after = { table.unpack(position) }
        if position[#position] == 1 then
          after[2 * i - 1], after[#after] = top + 1, 2
          move("top" .. i, after, stack[top])
        else
          after[2 * i], after[#after] = bottom - 1, 1
          move("bottom" .. i, after, stack[bottom])
        end
      end
    end
  end,
  show = function(position, stacks)
    local left = {}
    for i, stack in ipairs(stacks) do
      left[i] = { table.unpack(stack, position[2 * i - 1], position[2 * i]) }
    end
    return left
  end,

  layout = { "#stacks", "each #stacks stacks" },
  output = function(result) return result.scores[1] .. " " .. result.scores[2] end,

  idea = "Either player can keep their own half of every stack, by answering in the stack that the opponent has just "
    .. "used. So only the middle cards of the odd stacks are contested, and the players take those in turn, largest "
    .. "first.",
  shortcut = function(stacks)
    local totals, middles = { 0, 0 }, {}
    for _, stack in ipairs(stacks) do
      for depth = 1, #stack // 2 do
        totals[1], totals[2] = totals[1] + stack[depth], totals[2] + stack[#stack + 1 - depth]
      end
      if #stack % 2 == 1 then table.insert(middles, stack[#stack // 2 + 1]) end
    end
    table.sort(middles, function(a, b) return a > b end)
    for turn, card in ipairs(middles) do
      local player = 2 - turn % 2
      totals[player] = totals[player] + card
    end
    return totals[1] .. " " .. totals[2]
  end,
}
