//! The standard functions that a file gets.

use super::*;

#[track_caller]
fn assert_returns(body: &str, expected: &str) {
    assert_eq!(evaluate(body, &mut Budget::default()).unwrap(), expected, "{body}");
}

#[test]
fn these_are_all_the_names() {
    let names = |table: &str| {
        format!("local t = {{}} for k in pairs({table}) do t[#t + 1] = k end return table.concat(t, ' ')")
    };
    let globals = "_G _VERSION assert error ipairs math move number pairs print row rows select string table tonumber \
                   tostring type";
    assert_returns(&names("_ENV"), globals);
    assert_returns(&names("string"), "byte char find format gmatch gsub len lower match rep reverse sub upper");
    assert_returns("return math.random == nil and ('').dump == nil", "true");
}

#[test]
fn counted_functions_answer_as_luas_own_do() {
    for (expression, expected) in [
        ("table.concat({ 1, 2, 3 }, '-', 2)", "2-3"),
        ("table.move({ 1, 2, 3 }, 2, 3, 1, {})", "{2, 3}"),
        ("table.move({ 1, 2, 3 }, 1, 2, 2)", "{1, 1, 2}"),
        ("{ table.unpack({ 1, 2, 3 }, 2) }", "{2, 3}"),
        ("{ table.remove({ 1, 2, 3 }), (table.remove({ 4, 5 }, 1)), table.remove({}) }", "{3, 4}"),
        ("{ ('abc'):byte(2, -1) }", "{98, 99}"),
        ("('%5.1f|%s|%%p|%d'):format(1.25, 'x', 3)", "  1.2|x|%p|3"),
        ("('ab'):rep(2, ',')", "ab,ab"),
        ("{ ('a.b'):find('.', 1, true) }", "{2, 2}"),
        ("{ ('12:7'):match('(%d+):(%d+)') }", "{12, 7}"),
        ("{ ('aXbX'):gsub('X', '-', 1) }", "{a-bX, 1}"),
        ("('1 22'):gmatch('%d+', 2)()", "22"),
        ("{ tonumber('10'), tonumber('10', 2), tonumber('x') }", "{10, 2}"),
    ] {
        assert_returns(&format!("return tostring(({expression}))"), expected);
    }
    assert_returns("local t = { 1 } table.insert(t, 3) table.insert(t, 2, 2) return tostring(t)", "{1, 2, 3}");
}

#[test]
fn sorting_is_stable_at_every_length() {
    for length in (0..40).chain([255, 256, 257, 1000]) {
        let mut expected: Vec<i64> = (1..=length).map(|index| index * 7919 % 1009).collect();
        expected.sort_by_key(|value| value % 5);
        let body = format!(
            "local t = {{}} for i = 1, {length} do t[i] = i * 7919 % 1009 end
             table.sort(t, function(a, b) return a % 5 < b % 5 end) return '[' .. table.concat(t, ', ') .. ']'"
        );
        assert_returns(&body, &format!("{expected:?}"));
    }
}

#[test]
fn nothing_depends_on_an_address() {
    let mixed = "{ z = 1, a = print, [true] = 0, [false] = 0, [-1] = 2, [2.5] = { 3 } }";
    let expected = "{-1 = 2, 2.5 = {3}, a = function, z = 1, false = 0, true = 0}";
    assert_returns(&format!("return tostring({mixed})"), expected);
    assert_returns("return ('%s %s'):format({ 1 }, print)", "{1} function");
    for body in ["return ('%p'):format('x')", "return ('%-20p'):format('x')", "pairs({ [{}] = 1 })"] {
        let error = evaluate(body, &mut Budget::default()).unwrap_err();
        assert!(error.message().starts_with("mine.lua:7: ") && error.message().contains("; use "), "{error}");
    }
}
