return {
  title = "Treats for the Cows",
  rules = "Playing alone, sell one treat a day from the left end (L) or the right end (R) of the row, until none is "
    .. "left. A treat that is sold on day d earns d times its value.",
  inputs = { row("treats", { 1, 2000 }, { 1, 1000 }) },
  example = { { 5, 6, 7, 1, 6 } },

  players = 1,
  -- A position is the places of the first and the last treat that are left.
  start = function(treats) return { 1, #treats } end,
  moves = function(position, treats)
    local first, last = table.unpack(position)
    local day = #treats - (last - first)
    if first <= last then move("L", { first + 1, last }, day * treats[first]) end
    if first < last then move("R", { first, last - 1 }, day * treats[last]) end
  end,
  show = function(position, treats) return { { table.unpack(treats, position[1], position[2]) } } end,

  layout = { "#treats", "each treats" },

  idea = "Selling the cheaper end first can keep you from a still cheaper treat behind the other end. What is left is "
    .. "always a stretch of the row, and its length gives the day. So find the best income for each stretch, shortest "
    .. "first, from the two stretches that are one shorter.",
  shortcut = function(treats)
    -- best[first] is the income from the stretch that starts there and has the length in hand.
    local best = {}
    for first = 1, #treats + 1 do
      best[first] = 0
    end
    for length = 1, #treats do
      local day = #treats - length + 1
      for first = 1, day do
        local left = day * treats[first] + best[first + 1]
        local right = day * treats[first + length - 1] + best[first]
        best[first] = left > right and left or right
      end
    end
    return best[1]
  end,
}
