return {
  title = "Can I Win",
  rules = "Two players take turns to pick a number from 1 to the maximum that nobody has picked yet, and add it to "
    .. "one shared sum. Whoever brings the sum to the target or past it wins. The first row shows how much is still "
    .. "needed, and the second the numbers that are left.",
  inputs = { number("maxChoosableInteger", { 1, 20 }), number("desiredTotal", { 0, 300 }) },
  example = { 5, 9 },

  -- A position is what is still needed, and then the numbers that are left.
  start = function(maximum, target)
    local position = { target }
    for pick = 1, maximum do
      position[pick + 1] = pick
    end
    return position
  end,
  moves = function(position)
    local needed = position[1]
    for i = 2, #position do
      local pick = position[i]
      if pick >= needed then
        move(pick, { 0 }, 1)
      else
        local after = { needed - pick, table.unpack(position, 2) }
        table.remove(after, i)
        move(pick, after)
      end
    end
  end,
  show = function(position) return { { position[1] }, { table.unpack(position, 2) } } end,

  method = "canIWin",
  output = function(result) return result.winner == "first" end,

  idea = "If all the numbers together fall short of the target, nobody wins. Otherwise the set of used numbers fixes "
    .. "the sum, so remember one result for each set, kept as the bits of an integer. A player wins if some pick "
    .. "reaches the target or leaves a set on which the opponent loses.",
  shortcut = function(maximum, target)
    local known = {}
    local function wins(used, needed)
      if known[used] ~= nil then return known[used] end
      known[used] = false
      for pick = maximum, 1, -1 do
        local bit = 1 << pick
        if used & bit == 0 and (pick >= needed or not wins(used | bit, needed - pick)) then
          known[used] = true
          break
        end
      end
      return known[used]
    end
    return maximum * (maximum + 1) // 2 >= target and wins(0, target)
  end,
}
