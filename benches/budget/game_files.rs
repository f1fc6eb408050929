//! Game files that spend their time in different ways: in Lua's instructions, its library and its allocator.

use stonewise::{Budget, GameFile};

use crate::common::rows::{Random, row};
use crate::games::{Case, pick};

/// What is done with the row `a` for each position, and again each time that one is shown.
const WORK: &[&str] = &[
    "",
    "local sum = 0 for i = 1, #a do sum = sum + a[i] end",
    "local sum = 0 for i = 1, #a do sum = sum + a[i] // 7 % 5 + a[i] ^ 0.3 end",
    "local sum = 0 for _, value in ipairs(a) do sum = math.max(sum, math.abs(value)) end",
    "for i = 1, #a do local _ = math.fmod(1e300, a[i]) + 1e300 % a[i] end",
    "for _ in pairs(a) do end",
    "local seen = {} for i = 1, #a do seen[a[i] * 7919 + i] = { i } end",
    "table.sort({ table.unpack(a) })",
    "local copy = table.move(a, 1, #a, 1, {}) for _ = 1, 20 do table.insert(copy, 1, table.remove(copy)) end",
    "local _ = table.concat(a, ',')",
    "local _ = tostring(a)",
    "for i = 1, #a do local _ = tonumber(a[i] .. '.5') end",
    "for i = 1, #a do local _ = string.format('%5d %.3f', a[i], i / 3) end",
    "local text = string.rep('ab', #a) for _ = 1, 20 do text = text:upper():reverse():sub(2) end",
    "local one, other = string.rep('a', #a), string.rep('a', #a) for _ = 1, 200 do local _ = one < other end",
    "local _ = string.rep('a', math.min(#a, 300)):find('a-a-b')",
    "local function count(...) return select('#', ...) end for _ = 1, 20 do count(table.unpack(a)) end",
    "print(#a)",
];

const POSITIONS: &str = "start = function() return { DEPTH } end,
    moves = function(p, a) work(a) for k = 1, math.min(p[1], 2) do move(k, { p[1] - k }, a[1]) end end,";
const PILES: &str = "pile_moves = function(size) for k = 1, math.min(size, 3) do move(k, { (size - k) // 2, (size - k) // 3 }) end end,";

pub fn case(random: &mut Random) -> Case {
    let (work, length) = (pick(random, WORK), pick(random, &[3, 300, 20_000, 200_000]));
    let (name, rules) = pick(random, &[("moves", POSITIONS), ("moves", POSITIONS), ("pile_moves", PILES)]);
    let rules = rules.replace("DEPTH", &(3 + 30_000 / length).to_string());
    let text = format!(
        "local function work(a) {work} end
        return {{
          title = 'T', rules = 'R', inputs = {{ row('a', {{ 1, 1e6 }}, {{ 1, 1000 }}) }}, example = {{ {{ 1 }} }},
          show = function(_, a) work(a) return {{ a }} end, {rules}
        }}"
    );
    let file = GameFile::from_text("swept.lua", &text).unwrap();
    let values: Vec<i64> = row("uniform", length, 1).iter().map(|value| value % 1_000 + 1).collect();
    let make = move |budget: &mut Budget| file.game(vec![values.clone()], budget);
    let game = make(&mut Budget::default()).unwrap();
    let case = Case::new(format!("{name} on {length} values, with `{work}`"), game, 10 * length, random);
    Case { make: Some(Box::new(make)), ..case }
}
