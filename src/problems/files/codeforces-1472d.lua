return {
  title = "Even-Odd Game",
  rules = "Alice and Bob take turns to take any number, Alice first, until none is left. Alice scores only the even "
    .. "numbers that she takes, and Bob only the odd ones. The higher total wins.",
  inputs = { row("numbers", { 1, 200000 }, { 1, 1000000000 }) },
  example = { { 4, 9, 6, 3, 2 } },

  moves = function(left, numbers)
    -- The count of moves so far is even for Alice and odd for Bob, like the numbers that they score.
    local parity = (#numbers - #left) % 2
    local offered = {}
    for i, value in ipairs(left) do
      local after = { table.unpack(left) }
      table.remove(after, i)
      if not offered[value] then move(value, after, value % 2 == parity and value or 0) end
      offered[value] = true
    end
  end,

  layout = { "#numbers", "numbers" },
  cases = { 1, 10000 },
  total_length = 200000,
  output = function(result) return ({ first = "Alice", second = "Bob", draw = "Tie" })[result.winner] end,

  idea = "Taking a number either scores it or keeps the opponent from scoring it, and both help your lead by as much. "
    .. "So each player takes the largest number that is left, even or odd.",
  shortcut = function(numbers)
    local rising, lead = { table.unpack(numbers) }, 0
    table.sort(rising)
    for played = 0, #rising - 1 do
      local value = rising[#rising - played]
      if value % 2 == played % 2 then lead = lead + (played % 2 == 0 and value or -value) end
    end
    return lead > 0 and "Alice" or lead < 0 and "Bob" or "Tie"
  end,
}
