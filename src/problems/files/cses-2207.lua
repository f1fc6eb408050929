local LAST_LOSING_PILE = 1222

-- The nim-values of piles of 1, 2, 3 and so on, as far as a case has needed them.
local values = {}

local function nim_value(n)
  for size = #values + 1, n do
    local reached, value = {}, 0
    for smaller = 1, (size - 1) // 2 do
      reached[values[smaller] ~ values[size - smaller]] = true
    end
    while reached[value] do
      value = value + 1
    end
    values[size] = value
  end
  return values[n]
end

return {
  title = "Grundy's Game",
  rules = "There is one pile of coins at first. Two players take turns to split any pile into two of different sizes, "
    .. "and whoever makes the last split wins. The move 2+7@0 splits the first pile into 2 and 7.",
  inputs = { number("n", { 1, 1000000 }) },
  example = { 9 },

  pile_moves = function(size)
    for smaller = 1, (size - 1) // 2 do
      move(smaller .. "+" .. size - smaller, { smaller, size - smaller })
    end
  end,

  layout = { "n" },
  cases = { 1, 100000 },
  output = function(result) return result.winner == "first" and "first" or "second" end,

  idea = "Give each pile a nim-value: the least number that is not the xor of the two parts' values for any split. A "
    .. "pile loses exactly when its value is 0. Computing them shows that no pile from 1,223 to 1,000,000 has the "
    .. "value 0, so only small piles need the table.",
  shortcut = function(n) return (n > LAST_LOSING_PILE or nim_value(n) ~= 0) and "first" or "second" end,
}
