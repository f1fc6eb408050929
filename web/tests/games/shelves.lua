return {
  title = "Shelves",
  rules = "Take the last jar of either shelf, and score it. Jars of the bottom shelf count bonus times.",
  inputs = { row("top", { 0, 20 }, { 1, 99 }), row("bottom", { 0, 20 }, { 1, 99 }), number("bonus", { 1, 3 }) },
  example = { { 4, 1, 9 }, { 6, 2 }, 2 },
  start = function(top, bottom) return { #top, #bottom } end,
  moves = function(position, top, bottom, bonus)
    local above, below = position[1], position[2]
    if above > 0 then move("top", { above - 1, below }, top[above]) end
    if below > 0 then move("bottom", { above, below - 1 }, bonus * bottom[below]) end
  end,
  show = function(position, top, bottom)
    return { table.move(top, 1, position[1], 1, {}), table.move(bottom, 1, position[2], 1, {}) }
  end,
}
