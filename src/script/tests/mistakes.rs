//! Each mistake gets the file, the line and what would be accepted.

use super::*;

#[track_caller]
fn assert_fault(result: Result<impl std::fmt::Debug>, start: &str, parts: &[&str]) {
    let error = result.unwrap_err();
    let message = error.to_string();
    assert_eq!(error.reason(), Reason::ScriptFailed, "{message}");
    assert!(message.starts_with(start) && parts.iter().all(|part| message.contains(part)), "{message}");
}

#[test]
fn a_wrong_key_is_refused_when_the_file_is_loaded() {
    for (keys, expected) in [
        ("titel = 'x'", "\"titel\" is not a key of a game file; did you mean `title`?"),
        ("pileMoves = 1", "did you mean `pile_moves`?"),
        ("colour = 1", "use title, rules, inputs"),
        ("title = 3", "`title` is 3; use a string"),
        ("title = ' '", "use some words"),
        ("title = ('x'):rep(101)", "use at most 100 characters"),
        ("title = false", "`title` is missing"),
        ("rules = false", "`rules` is missing"),
        ("inputs = false", "`inputs` is missing"),
        ("example = false", "`example` is missing"),
        ("moves = false", "`moves` is missing; give it, or else `pile_moves` or `game`"),
        ("moves = {}", "`moves` is a list of 0 items; use a function"),
        ("pile_moves = print", "`pile_moves` stands in place of `moves`"),
        ("players = 3", "`players` is 3; use 1 or 2"),
        ("scoring = 'last-move'", r#"use "points", "last_move" or "misere""#),
        ("scoring = 'misere', players = 1", "only decide a game of two players"),
        ("scoring = 'misere', moves = false, pile_moves = print", "for any other game use `moves`"),
        ("start = print, moves = false, game = print", "decides `start`; leave it out"),
        ("inputs = {}", "use a list of 1 to 16 inputs"),
        ("inputs = number('n', { 0, 9 })", "`inputs` is the input n; use a list"),
        ("inputs = { 'n' }", "item 1 of `inputs` is the string \"n\"; use number(name, values)"),
        ("inputs = { row('a', { 1, 9 }) }", "`row` is given 2 arguments; use row(name, lengths, values)"),
        ("inputs = { row('a b', { 1, 9 }, { 1, 9 }) }", "letters, digits and _"),
        ("inputs = { row('a', { 9, 1 }, { 1, 9 }) }", "the range of lengths of a is { 9, 1 }; use { least, most }"),
        ("inputs = { row('a', { -1, 1 }, { 1, 9 }) }", "from 0 up"),
        ("inputs = { number('a', { 1, 9.5 }) }", "item 2 of the range of values of a is 9.5; use an integer"),
        ("inputs = { number('a', { 1, 9 }), number('a', { 1, 9 }) }", "two inputs are called a"),
        ("inputs = { rows('a', { 1, 9 }, { 1, 9 }, { 1, 9 }) }", "give `start`"),
        ("inputs = { rows('a', {1, 2}, {1, 2}, {1, 2}), rows('b', {1, 2}, {1, 2}, {1, 2}) }", "a file may have one"),
        ("example = { 1, 2 }", "use a list that holds n (a number), in the form { 3 }"),
        ("example = { { 1 } }", "n in `example` is { 1 }; use an integer"),
        ("example = { 10 }", "in `example`, n is 10; use 0 to 9"),
        ("example = { 1 }, valid = function(n) return n > 1 end", "`valid` refuses the example"),
        ("valid = function(n) return n % 2 end", "what `valid` returns is 1; use true or false"),
        ("method = 'two words'", "letters, digits and _"),
        ("layout = 'n'", "use a list of lines"),
        ("cases = { 1, 9 }", "`layout`"),
        ("game = function() return 'chess', {} end, moves = false", "\"chess\" is not a game"),
        ("game = function() return 'take_left' end, moves = false", "the row of what `game` returns is nil"),
        ("game = function() return 'take_left', {}, { most = 1 } end, moves = false", "\"most\""),
        ("title = = 'x'", "unexpected symbol"),
        ("title = move('x', {})", "`move` is called outside `moves`"),
    ] {
        assert_fault(load(keys), "mine.lua:7: ", &[expected]);
    }
}

#[test]
fn a_habit_from_another_language_gets_the_form_that_lua_takes() {
    for (body, expected) in [
        ("if p != 1 then end", "write ~="),
        ("if p && p then end", "write `and`"),
        ("if p || p then end", "`or` for ||"),
        ("// a remark", "with --"),
        ("# a remark", "with --"),
        ("move('x', [0])", "in braces"),
        ("if p = 1 then end", "compare with =="),
        ("if p move() end", "`if ... then ... end`"),
        ("for i in ipairs(p) move() end", "write a loop as"),
        ("p[1] += 1", "no +="),
        ("end show = function()", "put a comma"),
        ("if p then end, show = function()", "has its `end`"),
        ("move('x, p)", "[[ and ]]"),
        ("move(\u{201c}x\u{201d}, p)", "straight quotes"),
        ("move('x',\u{a0}p)", "plain spaces"),
    ] {
        assert_fault(load(&format!("moves = function(p) {body} end")), "mine.lua:7: ", &[expected]);
    }
    assert_fault(Script::load("mine", "mine.lua", "{ title = 'x' }"), "mine.lua:1: ", &["with `return`"]);
}

#[test]
fn a_file_must_return_its_keys() {
    for (text, found) in [("", "nil"), ("return 3", "3"), ("return { 'x', title = 'x' }", "unnamed items")] {
        assert_fault(Script::load("mine", "mine.lua", text), "mine.lua", &["what the file returns is", found]);
    }
    assert_fault(Script::load("mine", "mine.lua", "\x1bLuaT"), "mine.lua", &["binary chunk"]);
    assert_fault(Script::load("mine", "mine.lua", "while true do end"), "mine.lua", &["a loop that never ends"]);
}

#[test]
fn a_mistake_in_moves_names_its_line_and_position() {
    for (body, expected) in [
        ("move('x', { nil + 1 })", "arithmetic on a nil value"),
        ("move('x', { p[2] + 1 })", "runs from 1 to #list"),
        ("move('x', { cuont + 1 })", "(global 'cuont'); check its spelling"),
        ("move('x', { 0 }); move('x', { 0 })", "two moves are named \"x\""),
        ("move('a b', { 0 })", "use 1 to 32 letters"),
        ("move('\\xff', { 0 })", "use 1 to 32 letters"),
        ("move('x', { 0 }); return move('x', { 0 })", "two moves are named \"x\""),
        ("move()", "a move's name is nil"),
        ("move({ 0 }, 1)", "a move's name is { 0 }; use a string or an integer"),
        ("move('x', 0)", "the position of move \"x\" is 0; use a list of integers"),
        ("move('x', { left = 0 })", "is a table with the key \"left\""),
        ("move('x', { 1, left = 0 })", "both unnamed items and the key \"left\""),
        ("move('x', { [0] = 1, 2 })", "the key 0, and lists run from 1"),
        ("move('x', { 1, nil, 2 })", "item 2 of the position of move \"x\" is nil"),
        ("move('x', { '1' })", "is the string \"1\"; use an integer"),
        ("move('x', { p[1] / 2 })", "is 1.5; use an integer (`//`"),
        ("move('x', { 0 }, p[0])", "the gain of move \"x\" is nil; use an integer or no gain at all"),
        ("move('x', { 0 }, 0 / 0)", "the gain of move \"x\" is NaN"),
        ("move('x', { 0 }, 2 ^ 60)", "may have been rounded"),
        ("return { { 'x', { 0 } } }", "call `move` for each move instead"),
        ("return 'x', { 0 }", "`moves` returns a string"),
        ("return 5", "`moves` returns a number"),
        ("move('x' + p[1], { 0 })", "join strings with .."),
        ("move('x', { len(p) })", "is #list"),
        ("move('x', { max(0, 1) })", "math.max"),
        ("for value in p do end", "ipairs(list)"),
        ("if p[2] < 1 then end", "runs from 1 to #list"),
        ("io.open('x')", "a game file has no `io`"),
        ("pcall(print)", "a game file has no `pcall`"),
        ("math.random(3)", "no chance"),
        ("table.insert(nil, 1)", "bad argument #1 to"),
        ("return table.sort({ 1, 'x' })", "attempt to compare"),
        ("error('my \\27[2J words')", "my \\u{1b}[2J words"),
        ("error({})", "give it a message"),
        ("assert(false)", "assertion failed"),
        ("local function f() return 1 + f() end f()", "calls itself too deeply"),
    ] {
        let solved = solve(&format!("moves = function(p) {body} end"), &mut Budget::default());
        assert_fault(solved, "mine.lua:7: ", &[expected, "(at the position { 3 })"]);
    }
}

#[test]
fn mistakes_in_the_other_functions_are_named() {
    let budget = &mut Budget::default();
    assert_fault(solve("start = function(n) return n end", budget), "mine.lua:7: ", &["what `start` returns is 3"]);
    assert_fault(solve("moves = function(p) move('x', p) end", budget), "mine.lua:7: ", &["{ 3 } recurs"]);
    let piles = "moves = false, pile_moves = function(size) move(1, size - 1) end";
    assert_fault(solve(piles, budget), "mine.lua:7: ", &["is 2; use a list", "(at a pile of 3)"]);
    assert_fault(evaluate("return { n }", budget), "mine.lua:7: ", &["use an integer, a boolean or a string"]);
    let no_take = "game = function() return 'take_left', { 1 }, { max_take = 0 } end, moves = false";
    assert_fault(solve(no_take, budget), "mine.lua:7: ", &["max_take"]);
}

#[test]
fn the_line_is_that_of_the_call_in_the_file_however_it_was_saved() {
    let text = file("moves = function()\n-- A remark.\nmove('x', { 0.5 })\nend");
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved.lua");
    let wide = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), marked.into_bytes(), wide] {
        std::fs::write(&path, bytes).unwrap();
        let script = Script::read(&path, Printing::Nowhere).unwrap();
        assert_eq!(script.name(), "saved");
        assert_fault(script.game(script.example(), &mut Budget::default()), "saved.lua:9: ", &[]);
    }
    assert_fault(Script::read(&folder.path().join("no.lua"), Printing::Nowhere), "no.lua: ", &["cannot be read"]);
}

#[test]
fn a_whole_float_is_an_integer() {
    let keys = "moves = function(p) if p[1] > 0 then move(4 / 2, { 0.0 }, 2 ^ 10) end end";
    assert_eq!(solve(keys, &mut Budget::default()), Ok(1024));
    assert_eq!(load("inputs = { number('n', { 0, 1e18 }) }").unwrap().inputs()[0].values, 0..=10_i64.pow(18));
}

#[test]
fn a_move_is_read_alike_however_its_parts_were_made() {
    let keys = "moves = function(p) if #p == 1 then
        move(math.mininteger, { 7, 8 }, 1)
        move('keyed', { [2] = 8, [1] = 7 }, 2)
        move('floats', { 7.0, 8 }, 3.0)
    end end";
    let (script, budget) = (load(keys).unwrap(), &mut Budget::default());
    let game = script.game(script.example(), budget).unwrap();
    for (name, gain) in [("-9223372036854775808", 1), ("keyed", 2), ("floats", 3)] {
        let mut game = game.clone();
        assert_eq!(game.play(game.parse_move(name).unwrap()).unwrap().gain, gain);
        assert_eq!(game.rows(game.position(), budget).unwrap(), [[7, 8]]);
    }
}

#[test]
fn a_files_words_are_one_line_of_plain_text() {
    let script = load("title = 'A\\27[0m', rules = [[\n  Take\n  one. ]]").unwrap();
    assert_eq!((&*script.description().title, &*script.description().rules), ("A\\u{1b}[0m", "Take one."));
}

#[test]
fn moves_may_not_change_an_input_that_start_may_prepare() {
    let keys = |body| {
        format!(
            "inputs = {{ row('a', {{ 0, 9 }}, {{ 0, 9 }}) }}, example = {{ {{ 5, 2 }} }}, \
             start = function(a) table.sort(a) return {{ 1 }} end, \
             moves = function(p, a) if p[1] <= #a then move('x', {{ p[1] + 1 }}, {body}) end end"
        )
    };
    assert_eq!(solve(&keys("a[p[1]]"), &mut Budget::default()), Ok(2 - 5));
    let removing = solve(&keys("table.remove(a)"), &mut Budget::default());
    assert_fault(removing, "mine.lua:7: ", &["`moves` changes the input a", "(at the position { 1 })"]);
}

#[test]
fn a_search_that_is_stopped_says_how_far_it_got_and_what_may_be_wrong() {
    let branching = "if #p < 40 then move('x', { 0, table.unpack(p) }) move('y', { 1, table.unpack(p) }) end";
    for (body, progress, ending) in [
        ("while true do end", "after 1 position and 0 moves, 0 moves deep, at the position { 3 }", "never ends"),
        ("move('x', { p[1] - 1 })", "moves deep, at the position { -", "check that the game has an end"),
        (branching, "moves deep, at the position { ", "raise the work budget"),
    ] {
        let error = solve(&format!("moves = function(p) {body} end"), &mut Budget::new(10_000_000, u64::MAX));
        let error = error.unwrap_err();
        let message = error.message();
        assert_eq!(error.reason(), Reason::WorkLimit);
        assert!(message.starts_with("mine.lua:7: the search stopped after "), "{message}");
        assert!(message.contains(progress) && message.ends_with(ending), "{message}");
    }
}
