return {
  title = "Stone Removal Game",
  rules = "Two players take turns to take stones from one pile: exactly 10 on the first move, 9 on the next, then 8, "
    .. "and so on. Whoever cannot move loses.",
  inputs = { number("n", { 1, 50 }) },
  example = { 30 },

  scoring = "last_move",
  start = function(n) return { n, 10 } end,
  moves = function(position)
    local stones, count = table.unpack(position)
    if count <= stones then move(count, { stones - count, count - 1 }) end
  end,
  show = function(position) return { { position[1] } } end,

  method = "canAliceWin",
  output = function(result) return result.winner == "first" end,

  idea = "Nobody ever has a choice, so play the game out. The first player wins if the number of moves is odd.",
  shortcut = function(n)
    local played = 0
    while n >= 10 - played do
      n, played = n - (10 - played), played + 1
    end
    return played % 2 == 1
  end,
}
