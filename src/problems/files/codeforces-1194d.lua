return {
  title = "1-2-K Game",
  rules = "Alice and Bob take turns to take 1, 2 or k stones from one pile, Alice first. Whoever cannot move loses.",
  inputs = { number("n", { 0, 1000000000 }), number("k", { 3, 1000000000 }) },
  example = { 13, 6 },

  game = function(n, k) return "piles", { n }, { counts = { 1, 2, k } } end,

  layout = { "n k" },
  cases = { 1, 100 },
  output = function(result) return result.winner == "first" and "Alice" or "Bob" end,

  idea = "With takes of only 1 and 2, the multiples of 3 lose. A take of k changes that only if it leads from one of "
    .. "them to another, which needs k to be a multiple of 3. Then a pile of k wins, k + 1 loses just as 0 does, and "
    .. "the pattern repeats every k + 1 stones.",
  shortcut = function(n, k)
    if k % 3 == 0 then n = n % (k + 1) end
    return (n % 3 ~= 0 or n == k) and "Alice" or "Bob"
  end,
}
