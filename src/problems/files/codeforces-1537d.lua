return {
  title = "Deleting Divisors",
  rules = "Alice and Bob take turns to subtract from n one of its divisors, other than 1 and n itself. Alice starts, "
    .. "and whoever cannot move loses.",
  inputs = { number("n", { 1, 1000000000 }) },
  example = { 18 },

  scoring = "last_move",
  moves = function(position)
    local n = position[1]
    for divisor = 2, n // 2 do
      if n % divisor == 0 then move(divisor, { n - divisor }) end
    end
  end,

  -- The largest powers of 2, on which a table of the losing ones may fall short.
  traps = { { 1 << 27 }, { 1 << 28 }, { 1 << 29 } },
  layout = { "n" },
  cases = { 1, 10000 },
  output = function(result) return result.winner == "first" and "Alice" or "Bob" end,

  idea = "Any move from an odd number leaves an even one with an odd divisor, and subtracting that divisor hands back "
    .. "an odd number. So odd numbers lose, and even ones with an odd divisor above 1 win. From a power of 2 the only "
    .. "move that does not give the opponent such a number is to halve it. Since 2 loses, so do 8, 32, 128 and so on.",
  shortcut = function(n)
    if n % 2 == 1 then return "Bob" end
    while n % 4 == 0 do
      n = n // 4
    end
    return n == 2 and "Bob" or "Alice"
  end,
}
