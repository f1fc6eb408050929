use super::*;
use crate::problems::tests::{own, problem};
use crate::problems::{catalogue, released};
use crate::solver::Budget;

/// Checks that every input of a pack is within the limits and reads back, and returns the sizes of the cases.
pub(in crate::problems) fn sizes_in_a_pack(problem: &Problem) -> Bounds {
    let (name, budget) = (problem.name(), &mut Budget::default());
    let inputs: Vec<_> = Stage::ALL.iter().flat_map(|stage| stage.inputs(problem, 1, 1)).collect();
    assert!((5..=60).contains(&inputs.len()), "{name} has {} inputs", inputs.len());
    for cases in &inputs {
        assert_eq!(problem.breach_together(cases), None, "{name}");
        assert!(cases.iter().all(|case| problem.breach(case, budget).unwrap().is_none()), "{name}");
        assert!(problem.read(&problem.write(cases)).unwrap().cases == *cases, "{name}");
    }
    let sizes = || inputs.iter().flatten().map(|case| problem.size_of(case));
    Bounds { least: sizes().min().unwrap(), most: sizes().max().unwrap() }
}

#[test]
fn every_pack_with_a_promise_is_within_the_limits_and_reaches_them() {
    let has_a_promise = |problem: &Problem| problem.script.has("valid") || problem.name() == "codeforces-1382b";
    for problem in catalogue::problems().filter(has_a_promise).map(Problem::for_trials) {
        let mut allowed = problem.main_input().size_bounds();
        // These two promise less than their ranges allow.
        allowed.most = match problem.name() {
            "leetcode-1561" => 99_999,
            "leetcode-2218" => 2_000,
            _ => allowed.most,
        };
        assert_eq!(sizes_in_a_pack(&problem), allowed, "{}", problem.name());
    }
}

#[test]
fn cases_are_mended_to_keep_promises_that_only_valid_knows() {
    let inputs = r#"inputs = { row("a", { 1, 60 }, { -50, 500 }), row("b", { 1, 60 }, { 7, 9 }), number("k", { 0, 60 }) },
        example = { { 1, 2, 3 }, { 7, 8, 9 }, 2 }, method = "f""#;
    for promise in ["#a == #b and k <= #a", "#a % 3 == 0 and k < #a", "sum(a) <= 500 and #b <= #a"] {
        let problem = own(&format!("{inputs}, valid = function(a, b, k) return {promise} end")).unwrap();
        assert_eq!(sizes_in_a_pack(&problem.for_trials()).most, 60, "{promise}");
    }
}

#[test]
fn a_setters_traps_are_tried_and_must_keep_the_limits() {
    let keys = "inputs = { rows('s', { 1, 2 }, { 1, 2 }, { 0, 999 }) }, example = { { { 1 } } },
        valid = function(s) return s[1][1] ~= 7 end";
    let problem = own(&format!("{keys}, traps = {{ {{ {{ {{ 123 }}, {{ 4, 567 }} }} }} }}")).unwrap().for_trials();
    assert_eq!(problem.write(&Stage::Mistakes.inputs(&problem, 0, 1)[0][..1]), "[[123],[4,567]]\n");
    for (value, message) in [("1000", "in case 1 of `traps`, row 1"), ("7", "`valid` refuses case 1")] {
        let error = own(&format!("{keys}, traps = {{ {{ {{ {{ {value} }} }} }} }}")).err().unwrap();
        assert!(error.message().contains(message), "{error:?}");
    }
}

#[test]
fn tiny_cases_stop_where_search_does() {
    let shortcut = "shortcut = function(n) return n end";
    let keys = format!(
        "inputs = {{ number('n', {{ 1, 5000 }}) }}, example = {{ 1 }}, {shortcut},
        start = function(n) while n > 20 and n < 30 do end return {{ 0 }} end"
    );
    let problem = own(&keys).unwrap().for_comparison();
    let sizes = Stage::Exhaustive.inputs(&problem, 0, 1).concat().into_iter().map(|case| problem.size_of(&case));
    assert_eq!(sizes.max(), Some(20));
}

#[test]
fn the_widest_ranges_wrap_nothing_while_cases_are_made() {
    let all = "{ math.mininteger, math.maxinteger }";
    for inputs in [format!("number('n', {all})"), format!("row('a', {{ 0, 9 }}, {all})")] {
        let example = if inputs.starts_with("row") { "{ 1 }" } else { "1" };
        let keys = format!("inputs = {{ {inputs} }}, example = {{ {example} }}, shortcut = function() return 0 end");
        sizes_in_a_pack(&own(&keys).unwrap().for_trials());
    }
}

#[test]
fn long_rows_swing_far_both_ways_and_end_close() {
    // A row swings if its running sum strays far from 0. In the second problem odd numbers count for the opponent.
    for (name, odd_sign) in [("leetcode-1406", 1), ("codeforces-1472d", -1)] {
        let weight = |stone: i64| if stone % 2 == 0 { stone } else { odd_sign * stone };
        let problem = problem(name).for_trials();
        let far = 500 * problem.main_input().values.end();
        let swings = |case: &&Case| {
            let sums = case.numbers().scan(0, |sum, stone| {
                *sum += weight(stone);
                Some(sum.abs())
            });
            sums.max().is_some_and(|sum| sum > far)
        };
        let inputs = Stage::Longer.inputs(&problem, 0, 1);
        // Two rows of one length, which have different winners though they differ in only a few stones.
        let is_close = |pair: &[&Case]| {
            let [one, other] = [0, 1].map(|index| problem.answer(pair[index], 1, &mut Budget::default()).unwrap());
            let changes = pair[0].numbers().zip(pair[1].numbers()).filter(|(one, other)| one != other).count();
            one != other && pair[0].has_the_shape_of(pair[1]) && changes <= 24
        };
        assert!(inputs.iter().flatten().filter(swings).collect::<Vec<_>>().windows(2).any(is_close), "{name}");
    }
}

#[test]
fn the_traps_catch_each_mistake_in_some_problem() {
    let mut caught = std::collections::BTreeMap::new();
    for problem in released::NAMES.map(problem) {
        let traps = Stage::Mistakes.inputs(&problem, 0, 1).concat();
        for mistake in problem.mistakes() {
            let shows = |case: &Case| {
                let right = problem.answer(case, 1, &mut Budget::default()).unwrap();
                mistake.answer(&problem, case, 1).is_some_and(|wrong| wrong != right)
            };
            *caught.entry(mistake.name).or_insert(false) |= traps.iter().any(shows);
        }
    }
    let missed: Vec<_> = caught.into_iter().filter(|&(_, is_caught)| !is_caught).collect();
    assert_eq!(missed, []);
}
