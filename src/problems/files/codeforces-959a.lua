return {
  title = "Mahmoud and Ehab and the even-odd game",
  rules = "Mahmoud and Ehab take turns to take stones from one pile, Mahmoud first. He must take a positive even "
    .. "number, and Ehab an odd number. Whoever cannot move loses.",
  inputs = { number("n", { 1, 1000000000 }) },
  example = { 7 },

  scoring = "last_move",
  -- A position is the pile, and the least that the player to move may take.
  start = function(n) return { n, 2 } end,
  moves = function(position)
    local stones, least = table.unpack(position)
    for count = least, stones, 2 do
      move(count, { stones - count, least == 2 and 1 or 2 })
    end
  end,
  show = function(position) return { { position[1] } } end,

  layout = { "n" },
  output = function(result) return result.winner == "first" and "Mahmoud" or "Ehab" end,

  idea = "Mahmoud takes an even pile whole. An odd pile is still odd after his move, if he has one, and Ehab takes "
    .. "all that is left.",
  shortcut = function(n) return n % 2 == 0 and "Mahmoud" or "Ehab" end,
}
