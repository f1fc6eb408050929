return {
  title = "Maximum Value of K Coins From Piles",
  rules = "Playing alone, take exactly k coins, each from the top of any pile, and score them. Each row is a pile "
    .. "with its top on the left, and the move pile2 takes from the second.",
  inputs = { rows("piles", { 1, 1000 }, { 1, 2000 }, { 1, 100000 }), number("k", { 1, 2000 }) },
  valid = function(piles, k)
    local coins = 0
    for _, pile in ipairs(piles) do
      coins = coins + #pile
    end
    return k <= coins and coins <= 2000
  end,
  promise = "there are at least k coins in all, and at most 2000",
  example = { { { 2, 9, 1 }, { 5, 3 }, { 4, 4 } }, 3 },

  players = 1,
  -- A position is how many coins have gone from each pile.
  start = function(piles)
    local gone = {}
    for i = 1, #piles do
      gone[i] = 0
    end
    return gone
  end,
  moves = function(gone, piles, k)
    local taken = 0
    for _, count in ipairs(gone) do
      taken = taken + count
    end
    if taken == k then return end
    for i, pile in ipairs(piles) do
      if gone[i] < #pile then
        local after = { table.unpack(gone) }
        after[i] = gone[i] + 1
        move("pile" .. i, after, pile[after[i]])
      end
    end
  end,
  show = function(gone, piles)
    local left = {}
    for i, pile in ipairs(piles) do
      left[i] = { table.unpack(pile, gone[i] + 1) }
    end
    return left
  end,

  method = "maxValueOfCoins",

  idea = "Only how many coins come from each pile matters, which makes this a knapsack. Keep the best score for each "
    .. "number of coins, and add one pile at a time by trying every depth in it. The work is k times the number of "
    .. "coins.",
  shortcut = function(piles, k)
    -- best[count] is the most that up to that many coins can score. Going down uses each pile once.
    local best = {}
    for count = 0, k do
      best[count] = 0
    end
    for _, pile in ipairs(piles) do
      for count = k, 1, -1 do
        local sum = 0
        for depth = 1, math.min(#pile, count) do
          sum = sum + pile[depth]
          local score = best[count - depth] + sum
          if score > best[count] then best[count] = score end
        end
      end
    end
    return best[k]
  end,
}
