return {
  title = "Divisor Game",
  rules = "Two players take turns to subtract from n one of its divisors, other than n itself. Whoever cannot move "
    .. "loses.",
  inputs = { number("n", { 1, 1000 }) },
  example = { 12 },

  scoring = "last_move",
  moves = function(position)
    local n = position[1]
    for divisor = 1, n // 2 do
      if n % divisor == 0 then move(divisor, { n - divisor }) end
    end
  end,

  method = "divisorGame",
  output = function(result) return result.winner == "first" end,

  idea = "An odd number has only odd divisors, so every move from it leaves an even number. From an even number, "
    .. "subtract 1 and hand back an odd one. The game stops at 1, which is odd, so even numbers win.",
  shortcut = function(n) return n % 2 == 0 end,
}
