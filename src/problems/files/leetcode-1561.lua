local function sorted(piles)
  local copy = { table.unpack(piles) }
  table.sort(copy)
  return copy
end

return {
  title = "Maximum Number of Coins You Can Get",
  rules = "Playing alone, remove any three piles and score the middle one by size, until no pile is left. The move "
    .. "1-4-6 removes piles of 1, 4 and 6 coins.",
  inputs = { row("piles", { 3, 100000 }, { 1, 10000 }) },
  valid = function(piles) return #piles % 3 == 0 end,
  promise = "the length is a multiple of 3",
  example = { { 6, 1, 9, 4, 3, 7 } },

  players = 1,
  start = sorted,
  moves = function(piles)
    local offered = {}
    for low = 1, #piles do
      for middle = low + 1, #piles do
        for high = middle + 1, #piles do
          local after = { table.unpack(piles) }
          for _, place in ipairs({ high, middle, low }) do
            table.remove(after, place)
          end
          local name = piles[low] .. "-" .. piles[middle] .. "-" .. piles[high]
          if not offered[name] then move(name, after, piles[middle]) end
          offered[name] = true
        end
      end
    end
  end,

  method = "maxCoins",

  idea = "Each pile that you score costs you one that is at least as large and one that is no larger. So group the "
    .. "two largest piles with the smallest, and repeat. In sorted order, you skip the lowest third and score every "
    .. "other pile of the rest.",
  shortcut = function(piles)
    local rising, total = sorted(piles), 0
    for i = #piles // 3 + 1, #piles, 2 do
      total = total + rising[i]
    end
    return total
  end,
}
