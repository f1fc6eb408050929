return {
  title = "Prices",
  rules = "Buy the next lot or the next two, and score their prices.",
  inputs = { row("lots", { 6, 6 }, { 100, 200 }) },
  example = { { 100, 120, 200, 110, 150, 130 } },
  start = function() return { 1 } end,
  moves = function(position, lots)
    local first, sum = position[1], 0
    for last = first, math.min(first + 1, #lots) do
      sum = sum + lots[last]
      move(last - first + 1, { last + 1 }, sum)
    end
  end,
}
