return {
  title = "Euclid's Game",
  rules = "Stan and Ollie take turns to subtract a positive multiple of the smaller of two numbers from the larger, "
    .. "without going below 0. Stan starts, and whoever makes a 0 wins. A move is the amount subtracted.",
  inputs = { number("m", { 1, 2147483647 }), number("n", { 1, 2147483647 }) },
  example = { 31, 9 },

  scoring = "last_move",
  start = function(m, n) return { math.max(m, n), math.min(m, n) } end,
  moves = function(position)
    local larger, smaller = table.unpack(position)
    if smaller == 0 then return end
    for amount = smaller, larger, smaller do
      move(amount, { math.max(larger - amount, smaller), math.min(larger - amount, smaller) })
    end
  end,

  -- A loss in which twice the smaller number passes 32 bits, and the longest game.
  traps = { { 2147483647, 2000000000 }, { 1134903170, 1836311903 } },
  layout = { "m n" },
  cases = { 1, 6 },
  output = function(result) return result.winner == "first" and "Stan wins" or "Ollie wins" end,

  idea = "Equal numbers win at once. So does a larger number of at least twice the smaller: you can go down to the "
    .. "remainder yourself, or stop one step short and force the opponent to, and one of the two must win. Otherwise "
    .. "there is only one move, so follow the game until somebody is in one of those positions.",
  shortcut = function(m, n)
    local larger, smaller, is_stan = math.max(m, n), math.min(m, n), true
    while smaller < larger and larger < 2 * smaller do
      larger, smaller, is_stan = smaller, larger - smaller, not is_stan
    end
    return is_stan and "Stan wins" or "Ollie wins"
  end,
}
