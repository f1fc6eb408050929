//! Reading, checking and dealing inputs.

use super::*;
use crate::analysis::Random;

const A: &str = "row('a', { 0, 9 }, { -9, 99 })";
const B: &str = "row('b', { 1, 9 }, { 1, 9 })";
const K: &str = "number('k', { 1, 3 })";
const N: &str = "number('n', { 20, 30 })";
const PILES: &str = "rows('piles', { 1, 3 }, { 0, 9 }, { 1, 9 })";

fn with_inputs(inputs: &[&str]) -> Arc<Script> {
    let example = inputs.iter().map(|&input| match input {
        K => "1",
        N => "20",
        PILES => "{ { 1 } }",
        _ => "{ 1 }",
    });
    let (inputs, example) = (inputs.join(", "), example.collect::<Vec<_>>().join(", "));
    let keys = "start = function() return { 1 } end, valid = function(a) return a ~= 3 end";
    load(&format!("inputs = {{ {inputs} }}, example = {{ {example} }}, {keys}")).unwrap()
}

#[test]
fn rows_that_do_not_fit_are_refused_by_name() {
    type Rows = &'static [&'static [i64]];
    let cases: [(&[&str], Rows, &str); 9] = [
        (&[A, K], &[&[1]], "1 input given; give a (a row) and k (a number)"),
        (&[A], &[&[1], &[1]], "2 inputs given; give a (a row)"),
        (&[A, K], &[&[1], &[1, 2]], "k has 2 values; give one number"),
        (&[A, K], &[&[1], &[4]], "k is 4; use 1 to 3"),
        (&[B], &[&[]], "b has 0 values; give 1 to 9"),
        (&[B], &[&[1, 0]], "b has 0 as value 2; use 1 to 9"),
        (&[PILES, K], &[&[1]], "piles has 0 rows; give 1 to 3"),
        (&[K, PILES], &[&[1], &[1], &[10]], "row 2 of piles has 10 as value 1; use 1 to 9"),
        (&[K], &[&[3]], "these inputs are no legal start; give some that `valid` accepts at mine.lua:7, such as k = 1"),
    ];
    for (inputs, rows, expected) in cases {
        let script = with_inputs(inputs);
        let inputs = script.inputs_from_rows(rows.iter().map(|row| row.to_vec()).collect());
        let error = inputs.and_then(|inputs| script.game(&inputs, &mut Budget::default())).unwrap_err();
        assert_eq!(
            (error.reason(), error.to_string()),
            (Reason::InvalidOption, format!("game.scripted.rows: {expected}"))
        );
    }
}

#[test]
fn inputs_are_read_however_they_are_written() {
    let cases: [(&[&str], &str, &[&str]); 7] = [
        (&[A], "a = [1,-2]", &["1 -2", "[1, -2]", "Input: nums = [1,-2]", "1\n-2\n", "{1,-2}", "arr[] = {1, -2}"]),
        (
            &[A, B],
            "a = [1,2], b = [5]",
            &["1 2 / 5", "1,2/5", "b=[5] a=[1,2]", "[1,2] [5]", "1 2\r\n5\r\n", "[1,2],[5]"],
        ),
        (&[A, K], "a = [], k = 2", &["/ 2", "[] 2", "input: a = [], k = 2"]),
        (&[K, N], "k = 2, n = 20", &["2 20", "2, 20", "2\n20", "n = 20; k = 2"]),
        (&[PILES], "piles = [[1,2],[3]]", &["[[1,2],[3]]", "1 2\n3", "[1,2] [3]"]),
        (&[PILES, K], "piles = [[1,2],[3]], k = 2", &["1 2 / 3 / 2", "[[1,2],[3]]\n2", "[[1, 2], [3]] / 2"]),
        (&[K, PILES], "k = 2, piles = [[1,2]]", &["2 / 1 2", "2 [[1,2]]"]),
    ];
    for (inputs, expected, spellings) in cases {
        let script = with_inputs(inputs);
        let arguments = script.write_arguments(&script.read_inputs(expected).unwrap());
        for text in spellings.iter().chain([&expected, &arguments.as_str()]) {
            assert_eq!(
                script.read_inputs(text).map(|inputs| script.write_inputs(&inputs)).as_deref(),
                Ok(expected),
                "{text}"
            );
        }
    }
}

#[test]
fn unclear_inputs_are_refused() {
    let script = with_inputs(&[A, K]);
    for (text, expected) in [
        ("1 2 3", "1 input given; give a (a row) and k (a number), as in 1 / 1"),
        ("1 / 2 / 3", "3 inputs given"),
        ("a = [1]", "k is missing"),
        ("a = [1], a = [2], k = 1", "a is given twice"),
        ("x = [1], k = 1", "there is no input called \"x\""),
        ("1 2.5 / 1", "in a, "),
        ("a = [1, k = 1", "in a, "),
    ] {
        let error = script.read_inputs(text).unwrap_err();
        assert!(error.message().starts_with(expected), "{text}: {error}");
    }
}

#[test]
fn dealt_inputs_never_change() {
    let deal = |inputs: &[&str], length, values| {
        let script = with_inputs(inputs);
        let dealt = script.deal(length, &values, &mut Random::new(7, 0), &mut Budget::default());
        dealt.map(|inputs| script.write_inputs(&inputs)).map_err(|error| error.to_string())
    };
    // The stream's first stones from 1 to 9 are 8, 5, 5, 4, 2, 9, and 3 divides 9.
    assert_eq!(deal(&[B], 6, 1..=9).unwrap(), "b = [8,5,5,4,2,9]");
    assert_eq!(deal(&[A, K, B], 2, 1..=9).unwrap(), "a = [8,5], k = 2, b = [4,2]");
    assert_eq!(deal(&[PILES], 2, 1..=9).unwrap(), "piles = [[8,5],[5,4]]");
    assert_eq!(deal(&[PILES], 4, 1..=1).unwrap(), "piles = [[1,1,1,1],[1,1,1,1],[1,1,1,1]]");
    assert_eq!(deal(&[N], 0, 1..=9), deal(&[N], 5, 20..=30));
    assert_eq!(deal(&[B], 10, 1..=9).unwrap_err(), "length: b cannot have 10 values; use 1 to 9");
    assert_eq!(deal(&[A, B], 1, 0..=9).unwrap_err(), "min_value: b cannot hold 0; use 1 to 9");
}
