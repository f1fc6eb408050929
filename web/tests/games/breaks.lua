return {
  title = "Breaks",
  rules = "Break one or two squares off a bar, keeping both pieces in play. Whoever makes the last break wins.",
  inputs = { row("bars", { 1, 20 }, { 1, 99 }) },
  example = { { 7, 4 } },
  pile_moves = function(size)
    for piece = 1, math.min(2, size // 2) do
      move(piece, { piece, size - piece })
    end
  end,
}
