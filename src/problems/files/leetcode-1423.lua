return {
  title = "Maximum Points You Can Obtain from Cards",
  rules = "Playing alone, take exactly k cards, each from the left end (L) or the right end (R) of the row, and score "
    .. "them.",
  inputs = { row("cardPoints", { 1, 100000 }, { 1, 10000 }), number("k", { 1, 100000 }) },
  valid = function(cards, k) return k <= #cards end,
  promise = "k is at most the number of cards",
  example = { { 2, 9, 1, 1, 3, 4 }, 3 },

  players = 1,
  -- A position is how many cards have gone from the left and from the right.
  start = function() return { 0, 0 } end,
  moves = function(position, cards, k)
    local left, right = table.unpack(position)
    if left + right == k then return end
    move("L", { left + 1, right }, cards[left + 1])
    move("R", { left, right + 1 }, cards[#cards - right])
  end,
  show = function(position, cards) return { { table.unpack(cards, position[1] + 1, #cards - position[2]) } } end,

  method = "maxScore",

  idea = "The order of the moves does not matter, only which cards stay: n - k neighbours. Slide a window of that "
    .. "length along the row, and leave the one with the least sum.",
  shortcut = function(cards, k)
    local sums = { [0] = 0 }
    for i, card in ipairs(cards) do
      sums[i] = sums[i - 1] + card
    end
    local staying, least = #cards - k, math.maxinteger
    for left = 0, k do
      least = math.min(least, sums[left + staying] - sums[left])
    end
    return sums[#cards] - least
  end,
}
