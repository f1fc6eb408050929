return {
  title = "Pie Rules",
  rules = "Bob and Alice share out slices of pie in order, each wanting the highest total. Bob starts with a token. "
    .. "Its holder may keep the next slice and hand over the token, or give the slice away and hold on to the token. "
    .. "A given slice is shown in a row of its own, and the other player's only move is to accept it. The answer has "
    .. "Alice's total first.",
  inputs = { row("slices", { 1, 50 }, { 1, 100000 }) },
  example = { { 3, 8, 2, 5 } },

  -- A position is the place of the next slice, and 1 if that slice has been given to the player to move.
  start = function() return { 1, 0 } end,
  moves = function(position, slices)
    local place, given = table.unpack(position)
    if given == 1 then
      move("accept", { place + 1, 0 }, slices[place])
    elseif place <= #slices then
      move("keep", { place + 1, 0 }, slices[place])
      move("give", { place, 1 })
    end
  end,
  show = function(position, slices)
    local place, given = table.unpack(position)
    local rest = { table.unpack(slices, place + given) }
    return given == 1 and { { slices[place] }, rest } or { rest }
  end,

  layout = { "#slices", "slices" },
  output = function(result) return result.scores[2] .. " " .. result.scores[1] end,
  asks = "Alice's total, then Bob's, though Bob is the first player",

  idea = "Work back from the last slice, with the totals that the token's holder and the other player get from there "
    .. "on. The holder chooses between their own total, and the slice plus the other's total. Whichever they decline "
    .. "goes to the other player.",
  shortcut = function(slices)
    local holder, other = 0, 0
    for place = #slices, 1, -1 do
      local keeping = slices[place] + other
      holder, other = math.max(holder, keeping), math.min(holder, keeping)
    end
    return other .. " " .. holder
  end,
}
