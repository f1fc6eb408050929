-- Builds the standard names that a game file gets.
--
-- The hook does not see what a function written in C does, so each one that can loop for long is paid for before it is
-- called. Each one whose result can differ from run to run is replaced.

---@type fun(steps: number), fun(line: string)
local spend, write_line = ...

local error, next, select, tonumber, tostring, type = error, next, select, tonumber, tostring, type
local min, tointeger = math.min, math.tointeger
local concat, insert, move, remove, unpack = table.concat, table.insert, table.move, table.remove, table.unpack
local byte, format, gsub, rep = string.byte, string.format, string.gsub, string.rep

local STEPS_PER_ITEM = 15
local MAX_UNPAID_STEPS = 20000
-- Nothing can stop a call once it has begun, so each is kept to a fraction of a second.
local MAX_STEPS_AT_ONCE = 200000000
-- Sorting begins with runs of this length, each sorted by insertion.
local FIRST_RUN = 8

local unpaid = 0

---@param steps number
local function pay(steps)
  if steps > 0 then unpaid = unpaid + steps end
  if unpaid > MAX_UNPAID_STEPS then
    spend(unpaid)
    unpaid = 0
    if steps > MAX_STEPS_AT_ONCE then error("this is too much for one call of the library; do it in smaller parts") end
  end
end

-- Pays for the items from `first` to `last`. Arguments of the wrong type are left for the real function to refuse.
---@param first any
---@param last any
local function pay_for_span(first, last)
  first, last = tointeger(first or 0), tointeger(last or 0)
  if first and last then pay((last + 1.0 - first) * STEPS_PER_ITEM) end
end

---@param value any
---@return integer
local function length(value)
  local kind = type(value)
  return (kind == "table" or kind == "string") and #value or 0
end

-- Tables

---@diagnostic disable: duplicate-set-field

function table.concat(list, separator, first, last)
  pay_for_span(first or 1, last or length(list))
  return concat(list, separator, first, last)
end

function table.insert(list, ...)
  if select("#", ...) > 1 then pay_for_span((...), length(list)) end
  return insert(list, ...)
end

function table.move(from, first, last, at, to)
  pay_for_span(first, last)
  return move(from, first, last, at, to)
end

function table.remove(list, index)
  if index then pay_for_span(index, length(list)) end
  return remove(list, index)
end

function table.unpack(list, first, last)
  pay_for_span(first or 1, last or length(list))
  return unpack(list, first, last)
end

---@param a any
---@param b any
---@return boolean
local function is_less(a, b) return a < b end

-- A stable merge sort. Lua's own picks pivots by the clock, so it would order equal items differently from run to run.
---@param list any[]
---@param precedes? fun(a: any, b: any): boolean
local function sort(list, precedes)
  if type(list) ~= "table" then error("bad argument #1 to 'sort' (table expected, got " .. type(list) .. ")") end
  precedes = precedes or is_less
  local count = #list
  for index = 2, count do
    local item, at, first = list[index], index, index - (index - 1) % FIRST_RUN
    while at > first and precedes(item, list[at - 1]) do
      list[at], at = list[at - 1], at - 1
    end
    list[at] = item
  end
  if count <= FIRST_RUN then return end
  local from, to, run = list, {}, FIRST_RUN
  while run < count do
    for first = 1, count, 2 * run do
      local middle, last = min(first + run - 1, count), min(first + 2 * run - 1, count)
      local left, right = first, middle + 1
      for at = first, last do
        if left > middle or right <= last and precedes(from[right], from[left]) then
          to[at], right = from[right], right + 1
        else
          to[at], left = from[left], left + 1
        end
      end
    end
    from, to, run = to, from, 2 * run
  end
  if from ~= list then
    for index = 1, count do
      list[index] = from[index]
    end
  end
end
table.sort = sort

local KEY_RANKS = { number = 1, string = 2, boolean = 3 }

---@param a number|string|boolean
---@param b number|string|boolean
---@return boolean
local function key_precedes(a, b)
  local kind, other_kind = type(a), type(b)
  if kind ~= other_kind then return KEY_RANKS[kind] < KEY_RANKS[other_kind] end
  if kind == "boolean" then return b and not a end
  return a < b
end

-- Lua's own order of keys differs from run to run.
---@param fields table
---@return fun(): any, any
local function sorted_pairs(fields)
  if type(fields) ~= "table" then error("bad argument #1 to 'pairs' (table expected, got " .. type(fields) .. ")") end
  local keys, index = {}, 0
  for key in next, fields do
    if not KEY_RANKS[type(key)] then error("`pairs` cannot order such keys; use numbers, strings or booleans") end
    keys[#keys + 1] = key
  end
  sort(keys, key_precedes)
  return function()
    repeat
      index = index + 1
      local key = keys[index]
      if key ~= nil and fields[key] ~= nil then return key, fields[key] end
    until key == nil
  end
end

-- Strings

-- A list's items stand in place of its address, which differs from run to run.
---@param value any
---@param depth integer
---@return string
local function as_text(value, depth)
  local kind = type(value)
  if kind == "function" or kind == "userdata" then return kind end
  if kind ~= "table" then return tostring(value) end
  if depth == 0 then return "{...}" end
  local items = {}
  for key, item in sorted_pairs(value) do
    items[#items + 1] = (key == #items + 1 and "" or tostring(key) .. " = ") .. as_text(item, depth - 1)
  end
  return "{" .. concat(items, ", ") .. "}"
end

---@param value any
---@return string
local function to_text(value) return as_text(value, 3) end

function string.byte(text, first, last)
  if last then pay(length(text) * STEPS_PER_ITEM) end
  return byte(text, first, last)
end

function string.format(template, ...)
  pay(length(template) * STEPS_PER_ITEM)
  local count, values = select("#", ...), { ... }
  for index = 1, count do
    local kind = type(values[index])
    if kind == "table" or kind == "function" or kind == "userdata" then values[index] = to_text(values[index]) end
    pay(length(values[index]) + 200)
  end
  if type(template) == "string" and select(2, gsub(gsub(template, "%%%%", ""), "%%%-?%d?%d?p", "")) > 0 then
    error("'%p' gives an address, which differs from run to run; use '%s'")
  end
  return format(template, unpack(values, 1, count))
end

function string.rep(text, count, separator)
  pay_for_span(1, count)
  return rep(text, count, separator)
end

-- A pattern with k parts that repeat may try every way to place k + 1 cuts in the text, so that is what is paid for.
for _, name in ipairs({ "find", "gmatch", "gsub", "match" }) do
  local search = string[name]
  string[name] = function(text, pattern, third, fourth)
    local text_bytes, written = #to_text(text), to_text(pattern)
    pay(#written * STEPS_PER_ITEM)
    local is_plain = name == "find" and fourth
    local parts = is_plain and 0 or select(2, gsub(gsub(written, "%%[b%d]", "*"), "[*+?-]", ""))
    local tries = 1.0
    for cut = 1, parts + 1 do
      tries = tries * (text_bytes + cut) / cut
    end
    pay(tries * (1 + #written + (type(third) == "string" and #third or 0)))
    return search(text, pattern, third, fourth)
  end
end

string.dump, string.pack, string.packsize, string.unpack, math.random, math.randomseed = nil, nil, nil, nil, nil, nil

local globals = {
  _VERSION = _VERSION,
  assert = assert,
  error = error,
  ipairs = ipairs,
  math = math,
  pairs = sorted_pairs,
  select = select,
  string = string,
  table = table,
  tostring = to_text,
  type = type,
}
globals._G = globals

---@param value any
---@param ... integer
---@return number?
function globals.tonumber(value, ...)
  pay(length(value))
  return tonumber(value, ...)
end

---@param ... any
function globals.print(...)
  local texts = { ... }
  for index = 1, select("#", ...) do
    texts[index] = to_text(texts[index])
  end
  write_line(concat(texts, "\t"))
end

return globals
