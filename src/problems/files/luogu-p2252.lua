return {
  title = "Wythoff's Game",
  rules = "Two players take turns to take any number of stones from one of the piles a and b, or the same number from "
    .. "both. Whoever takes the last stone wins. The moves 3a, 3b and 3ab take three stones from a, from b and from "
    .. "both.",
  inputs = { number("a", { 0, 1000000000 }), number("b", { 0, 1000000000 }) },
  example = { 7, 9 },

  scoring = "last_move",
  start = function(a, b) return { a, b } end,
  moves = function(position)
    local a, b = table.unpack(position)
    for count = 1, a do
      move(count .. "a", { a - count, b })
    end
    for count = 1, b do
      move(count .. "b", { a, b - count })
    end
    for count = 1, math.min(a, b) do
      move(count .. "ab", { a - count, b - count })
    end
  end,

  -- Three large losing pairs, and one that a rounded ratio takes for such a pair.
  traps = {
    { 618033988, 999999999 },
    { 267914295, 165580140 },
    { 267914296, 433494437 },
    { 165580141, 267914296 },
  },
  layout = { "a b" },
  output = function(result) return result.winner == "first" and 1 or 0 end,

  idea = "The losing pairs are (0, 0), (1, 2), (3, 5), (4, 7) and so on: one for each gap between the piles, starting "
    .. "at the least number that no earlier pair uses. That number is the gap times the golden ratio, rounded down. A "
    .. "rounded ratio goes wrong on large piles, so compare in integers: x / gap is above the golden ratio exactly "
    .. "when x * x > x * gap + gap * gap.",
  shortcut = function(a, b)
    local smaller, gap = math.min(a, b), math.abs(a - b)
    local function is_above(x) return x * x > x * gap + gap * gap end
    local loses = not is_above(smaller) and is_above(smaller + 1)
    return loses and 0 or 1
  end,
}
