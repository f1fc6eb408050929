return {
  title = "Stone Game VI",
  rules = "Alice and Bob take turns to take any stone, Alice first. Each scores a stone at their own value for it, "
    .. "and the higher total wins. The first row has Alice's values and the second Bob's. The move 4:7 takes a stone "
    .. "that is worth 4 to Alice and 7 to Bob.",
  inputs = { row("aliceValues", { 1, 100000 }, { 1, 100 }), row("bobValues", { 1, 100000 }, { 1, 100 }) },
  valid = function(alice, bob) return #alice == #bob end,
  promise = "the rows are equally long",
  example = { { 6, 4, 2, 1 }, { 1, 7, 3, 8 } },

  -- A position lists the places of the stones that are left.
  start = function(alice)
    local places = {}
    for place = 1, #alice do
      places[place] = place
    end
    return places
  end,
  moves = function(places, alice, bob)
    local own = (#alice - #places) % 2 == 0 and alice or bob
    local offered = {}
    for i, place in ipairs(places) do
      local name, after = alice[place] .. ":" .. bob[place], { table.unpack(places) }
      table.remove(after, i)
      if not offered[name] then move(name, after, own[place]) end
      offered[name] = true
    end
  end,
  show = function(places, alice, bob)
    local upper, lower = {}, {}
    for i, place in ipairs(places) do
      upper[i], lower[i] = alice[place], bob[place]
    end
    return { upper, lower }
  end,

  method = "stoneGameVI",
  output = function(result) return ({ first = 1, draw = 0, second = -1 })[result.winner] end,

  idea = "Taking a stone earns your value for it and denies the opponent theirs, so to both players it is worth the "
    .. "sum of the two. Sort the stones by that sum, and let the players take them in turn from the top.",
  shortcut = function(alice, bob)
    -- Bob starts with every stone, and each that Alice takes moves her lead by its two values.
    local worth, lead = {}, 0
    for i = 1, #alice do
      worth[i], lead = alice[i] + bob[i], lead - bob[i]
    end
    table.sort(worth)
    for i = #worth, 1, -2 do
      lead = lead + worth[i]
    end
    return lead > 0 and 1 or lead < 0 and -1 or 0
  end,
}
