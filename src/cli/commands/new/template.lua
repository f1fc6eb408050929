-- A game for stonewise. Change it, and try it with:
--   stonewise explain my-game.lua 4 7 2 9
--   stonewise play my-game.lua 4 7 2 9
-- `stonewise new --annotations` prints the type GameFile, which gives an editor completion.

---@type GameFile
return {
  title = "My game",
  rules = "Two players take turns. Take the stone at either end of the row, and score it.",

  -- What a game starts from: row(name, lengths, values) or number(name, values). Each range is { least, most }.
  -- Every function below gets the inputs, in this order, after its own argument.
  inputs = { row("stones", { 1, 100 }, { 1, 1000 }) },
  example = { { 4, 7, 2, 9 } },

  players = 2, -- Or 1.
  scoring = "points", -- Or "last_move", where the last move wins, or "misere", where it loses.

  -- A position is a list of integers that holds all that the rest of the game depends on.
  -- Here it is the places of the first stone and the last. Lua counts from 1.
  start = function(stones) return { 1, #stones } end,

  -- Call move(name, next position, gain) for each legal move. With no call, the game is over.
  -- print(position) shows what is going on.
  moves = function(position, stones)
    local first, last = position[1], position[2]
    if first <= last then move("L", { first + 1, last }, stones[first]) end
    if first < last then move("R", { first, last - 1 }, stones[last]) end
  end,

  -- The rows that people see.
  show = function(position, stones) return { { table.unpack(stones, position[1], position[2]) } } end,

  -- The rest makes it a problem for `stonewise judge`, `check` and `tests`.
  -- A solution reads these lines. For a method of a class Solution, write method = "name" instead.
  layout = { "#stones", "stones" },
  -- The answer, from result.value, result.scores and result.winner.
  output = function(result) return result.value end,
  -- Your own way to the answer, without search. `stonewise check my-game.lua` holds it to the rules.
  -- shortcut = function(stones) return 0 end,
}
