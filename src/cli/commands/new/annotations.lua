---@meta
-- The keys and functions of a stonewise game file, for an editor that runs lua-language-server.

---@alias Range [integer, integer] The least and the most.
---@alias Position integer[] All that the rest of the game depends on, except whose turn it is.
---@alias Answer integer|boolean|string

---@class Input

---The end of a game under best play.
---@class Result
---@field value integer The first player's total less the second's, or the one player's score.
---@field scores integer[] A total for each player.
---@field winner? "first"|"second"|"draw" Not set for one player.
---@field case integer Which case of its input this is, from 1.

---What a game file returns. Each function gets the inputs after its own argument.
---@class (exact) GameFile
---@field title string The game's name, for people.
---@field rules? string The rules in plain words. Only a file with `game` may leave them out.
---@field inputs Input[] What a game starts from, each made by `number`, `row` or `rows`.
---@field example (integer|integer[]|integer[][])[] A value for each input.
---@field valid? fun(...: any): boolean Whether inputs within their ranges are a legal start.
---@field players? 1|2 Default 2.
---@field scoring? "points"|"last_move"|"misere" Default "points".
---@field start? fun(...: any): Position The first position. Default: the first input.
---@field moves? fun(position: Position, ...: any) Calls `move` for each legal move, in tie order.
---@field pile_moves? fun(size: integer, ...: any) In place of `moves`, for independent piles where the last move wins.
---@field show? fun(position: Position, ...: any): integer[][] The rows that people see.
---@field game? fun(...: any): string, integer[]|integer, table? Or a built-in game's name, row and options.
---@field method? string|string[] The method of a solution's class that takes the inputs.
---@field class? string That class. Default "Solution".
---@field layout? string[] Or the lines of a case on standard input, such as { "#a", "a" }.
---@field cases? Range|"until_end"|"until_zero" How many cases an input has, or where they end.
---@field total_length? integer The most that the cases' lengths may sum to.
---@field files? string With "name", a solution may use the files name.in and name.out.
---@field each_pile? boolean Whether each pile that `game` returns is played alone.
---@field output? fun(result: Result, ...: any): Answer The judge's answer. Default: the value.
---@field asks? string What the answer is, in words.
---@field promise? string What `valid` asks, in words.
---@field assumed? string[] The ranges that the problem's site does not state, such as "#a".
---@field avoid_draws? boolean Whether tests leave out drawn games.
---@field traps? (integer|integer[]|integer[][])[][] Cases of your own for `check` and `tests`, each like `example`.
---@field shortcut? fun(...: any): Answer The same answer without search.
---@field idea? string Why the shortcut is right.

---Declares an input that is one integer.
---@param name string
---@param values Range
---@return Input
function number(name, values) end

---Declares an input that is a list of integers.
---@param name string
---@param lengths Range
---@param values Range
---@return Input
function row(name, lengths, values) end

---Declares an input that is a list of rows.
---@param name string
---@param counts Range
---@param lengths Range
---@param values Range
---@return Input
function rows(name, counts, lengths, values) end

---Lists one legal move. Call it from `moves` or `pile_moves`.
---@param name string|integer 1 to 32 letters, digits and +-_.:=, unique in its position.
---@param position Position Where it leads. In `pile_moves`, the piles that replace this one.
---@param gain? integer What it scores. Default 0.
function move(name, position, gain) end
