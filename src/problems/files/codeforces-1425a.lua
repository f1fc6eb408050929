return {
  title = "Arena of Greed",
  rules = "Two players take turns to take one coin from a pile or, if the pile is even, half of it. Each wants as "
    .. "many coins as they can get.",
  inputs = { number("n", { 1, 1000000000000000000 }) },
  example = { 12 },

  moves = function(position)
    local coins = position[1]
    if coins == 0 then return end
    move("one", { coins - 1 }, 1)
    if coins % 2 == 0 then move("half", { coins // 2 }, coins // 2) end
  end,

  layout = { "n" },
  cases = { 1, 100000 },
  output = function(result) return result.scores[1] end,

  idea = "An odd pile allows only one coin, so whoever has an even pile keeps handing over odd ones. Take half if "
    .. "that leaves an odd pile. If it would not, take one coin, let the opponent take one, and halve then. The only "
    .. "exception is a pile of 4, where half is better.",
  shortcut = function(n)
    -- This counts the coins of the player who gets the odd piles. Each pass is one halving.
    local coins, singles = n - n % 2, n % 2
    while coins > 4 do
      coins = coins // 2
      local conceded = 2 - coins % 2
      coins, singles = coins - conceded, singles + conceded
    end
    if coins > 0 then singles = singles + 1 end
    return n % 2 == 1 and singles or n - singles
  end,
}
