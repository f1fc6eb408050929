return {
  title = "Game",
  rules = "Two players take turns to take the top item of the stack a or the stack b and score it, until both stacks "
    .. "are empty. Each wants the highest total. A row is a stack with its top on the left.",
  inputs = { row("a", { 1, 1000 }, { 1, 1000 }), row("b", { 1, 1000 }, { 1, 1000 }) },
  example = { { 4, 9, 2 }, { 3, 1 } },

  -- A position is how many items have gone from each stack.
  start = function() return { 0, 0 } end,
  moves = function(position, a, b)
    local from_a, from_b = table.unpack(position)
    if from_a < #a then move("a", { from_a + 1, from_b }, a[from_a + 1]) end
    if from_b < #b then move("b", { from_a, from_b + 1 }, b[from_b + 1]) end
  end,
  show = function(position, a, b)
    local from_a, from_b = table.unpack(position)
    return { { table.unpack(a, from_a + 1) }, { table.unpack(b, from_b + 1) } }
  end,

  layout = { "#a #b", "a", "b" },
  output = function(result) return result.scores[1] end,

  idea = "A position is just how far down each stack is. The player to move gets all that is left, less the "
    .. "opponent's total from the next position, so they choose the stack that makes that total smaller. Fill a table "
    .. "from the bottoms of the stacks up.",
  shortcut = function(a, b)
    -- total[j] is what the player to move collects when the tops are a[i] and b[j].
    local total, left_in_a = {}, 0
    for i = #a + 1, 1, -1 do
      left_in_a = left_in_a + (a[i] or 0)
      local left = left_in_a
      for j = #b + 1, 1, -1 do
        left = left + (b[j] or 0)
        -- An empty stack has no entry. No total is above what is left, so that stands in for one.
        total[j] = left - math.min(total[j] or left, total[j + 1] or left)
      end
    end
    return total[1]
  end,
}
