return {
  title = "Stone Game IX",
  rules = "Alice and Bob take turns to take any stone and add it to one shared sum, Alice first. Whoever makes the "
    .. "sum a multiple of 3 loses at once. If the stones run out before that, Bob wins. The first row shows the sum, "
    .. "and the second the stones that are left.",
  inputs = { row("stones", { 1, 100000 }, { 1, 10000 }) },
  example = { { 4, 6, 8, 5, 9 } },

  -- A position is the sum, and then the stones that are left.
  start = function(stones) return { 0, table.unpack(stones) } end,
  moves = function(position, stones)
    local sum, left = position[1], #position - 1
    if sum > 0 and sum % 3 == 0 then return end
    local is_alice = (#stones - left) % 2 == 0
    local offered = {}
    for i = 2, #position do
      local stone = position[i]
      local after, gain = { sum + stone, table.unpack(position, 2) }, 0
      table.remove(after, i)
      if (sum + stone) % 3 == 0 then
        gain = -1
      elseif left == 1 then
        gain = is_alice and -1 or 1
      end
      if not offered[stone] then move(stone, after, gain) end
      offered[stone] = true
    end
  end,
  show = function(position) return { { position[1] }, { table.unpack(position, 2) } } end,

  method = "stoneGameIX",
  output = function(result) return result.winner == "first" end,

  idea = "Only remainders by 3 matter. The safe order is 1, 1, 2, 1, 2, ... or 2, 2, 1, 2, 1, ..., and a stone of "
    .. "remainder 0 just passes the turn. With an even number of those, Alice starts with the rarer of 1 and 2 and "
    .. "Bob runs out of it, so she wins if both occur. With an odd number the roles swap, and she needs at least "
    .. "three more of one than of the other.",
  shortcut = function(stones)
    local count = { [0] = 0, 0, 0 }
    for _, stone in ipairs(stones) do
      count[stone % 3] = count[stone % 3] + 1
    end
    if count[0] % 2 == 0 then return count[1] > 0 and count[2] > 0 end
    return math.abs(count[1] - count[2]) >= 3
  end,
}
