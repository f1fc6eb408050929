return {
  title = "Stair Game",
  rules = "Two players take turns to move one or more balls from a single stair to the one below it. Whoever cannot "
    .. "move loses. The row starts with stair 1, the lowest, and the move 2from4 brings two balls from stair 4 down "
    .. "to stair 3.",
  inputs = { row("balls", { 1, 200000 }, { 0, 1000000000 }) },
  example = { { 1, 1, 2, 3 } },

  scoring = "last_move",
  moves = function(balls)
    for stair = 2, #balls do
      for count = 1, balls[stair] do
        local after = { table.unpack(balls) }
        after[stair], after[stair - 1] = balls[stair] - count, balls[stair - 1] + count
        move(count .. "from" .. stair, after)
      end
    end
  end,

  layout = { "#balls", "balls" },
  cases = { 1, 200000 },
  total_length = 200000,
  output = function(result) return result.winner == "first" and "first" or "second" end,

  idea = "Balls on odd stairs do not count: if the opponent moves some to an even stair, move the same balls on "
    .. "again. Moving balls off an even stair is then like taking them away. So this is Nim on stairs 2, 4, 6 and so "
    .. "on, and the first player wins unless their xor is 0.",
  shortcut = function(balls)
    local xor = 0
    for stair = 2, #balls, 2 do
      xor = xor ~ balls[stair]
    end
    return xor ~= 0 and "first" or "second"
  end,
}
