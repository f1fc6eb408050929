use super::*;
use crate::solver::Reason;

pub(super) fn problem(name: &str) -> Problem {
    catalogue::problem(name).unwrap()
}

/// A file with these keys, whose game is one move that scores the sum of all its inputs.
pub(super) fn own(keys: &str) -> Result<Problem> {
    let text = format!(
        r#"local function sum(value)
          if type(value) == "number" then return value end
          local total = 0
          for _, item in ipairs(value) do total = total + sum(item) end
          return total
        end
        return {{
          title = "Sum", rules = "Score all.", players = 1, start = function() return {{ 0 }} end,
          moves = function(position, ...) if position[1] == 0 then move("all", {{ 1 }}, sum({{ ... }})) end end,
          {keys}
        }}"#
    );
    Problem::new(Script::load("mine", "mine.lua", &text)?, &mut Budget::default())
}

fn judged(problem: &Problem, input: &str) -> Result<Vec<String>> {
    let read = problem.read(input).unwrap_or_else(|error| panic!("{input:?}: {error:?}"));
    let judged = problem.judge(&read, &mut Budget::default(), |_| {}).map_err(|(_, error)| error)?;
    Ok(judged.output.lines().map(Into::into).collect())
}

fn judge(name: &str, input: &str) -> Vec<String> {
    judged(&problem(name), input).unwrap()
}

#[test]
fn every_file_is_a_whole_problem() {
    for problem in catalogue::problems() {
        let (name, keys) = (problem.name(), problem.keys());
        assert!(keys.idea.is_some() && (keys.layout.is_some() || !keys.method.is_empty()), "{name}");
        assert!(
            problem.script.has("shortcut") || problem.ruleset().is_some(),
            "{name} cannot answer its largest input"
        );
        assert!(*problem.question() != Question::Other || keys.asks.is_some(), "{name} does not say what it asks");
        assert_eq!(problem.script.has("valid"), keys.promise.is_some(), "{name}");
        assert_eq!(judge(name, &problem.write_for_people(&problem.example())).len(), 1);
    }
    assert!(released::NAMES.iter().all(|name| catalogue::script(name).is_some()));
}

#[test]
fn piles_that_share_a_table_end_as_each_does_alone() {
    let many_counts = joined(&(1..=120).map(|root| root * root + 1).collect::<Vec<_>>(), ",");
    let misere = [("max_take", "3"), ("misere", "true")];
    for options in
        [&[("counts", "2,5,7")][..], &[("counts", &many_counts)], &misere, &misere[1..], &[("min_take", "4")]]
    {
        let (ruleset, mut shared) = (Ruleset::new(Kind::Piles).with_options(options).unwrap(), LonePiles::default());
        for pile in (0..300).chain([5_000, 17]) {
            let game = crate::Game::with_rules(ruleset.clone(), vec![pile]).unwrap();
            let alone = answer::best_totals(&game, &mut Budget::default()).unwrap();
            assert_eq!(
                shared.totals(&ruleset, &[pile], &mut Budget::default()).unwrap(),
                [alone],
                "{options:?} {pile}"
            );
        }
    }
}

#[test]
fn piles_are_answered_at_and_past_their_limits() {
    assert_eq!(
        judge("leetcode-292", "2147483647\n2147483644\n0\n9223372036854775807"),
        ["true", "false", "false", "true"]
    );
    assert_eq!(judge("lintcode-394", "5\n3000000000\n6"), ["true", "false", "false"]);
    // No count fits, or there is none: neither means that any take is allowed.
    assert_eq!(judge("atcoder-dp-k", "1 5\n99999999999"), ["Second"]);
    assert_eq!(judge("atcoder-dp-k", "0 5"), ["Second"]);
    assert_eq!(judge("atcoder-abc270-d", "5 1\n99999999999"), ["0"]);
    assert_eq!(judge("atcoder-dp-k", "2 5000\n1 5000"), ["First"]);
}

#[test]
fn a_files_own_code_never_runs_outside_its_limits() {
    for (name, input) in [("leetcode-1423", "[1,2]\n3"), ("leetcode-1025", "1001"), ("cses-1729", "5 2\n1 0")] {
        assert_eq!(judged(&problem(name), input).unwrap_err().reason(), Reason::InvalidOption, "{name}");
    }
}

#[test]
fn a_case_is_read_as_the_sites_print_it() {
    for input in [
        "[4,1,9,2]\n2\n",
        "[4, 1, 9, 2], 2",
        "Input: cardPoints = [4,1,9,2], k = 2",
        "k = 2, card_points = {4,1,9,2}",
        "cardPoints =\r\n[4,1,\r\n9,2]\r\nk =\r\n2",
        "Example 1:\n\nInput: cardPoints = [4,1,9,2], k = 2\nOutput: 11\nExplanation: take 2, then 9.\nThat is 11.",
    ] {
        assert_eq!(judge("leetcode-1423", input), ["11"], "{input:?}");
    }
    assert_eq!(judge("leetcode-486", "Input: piles = [1,5,2]\nOutput: false\nInput: [1,5]"), ["false", "true"]);
    assert_eq!(judge("leetcode-2218", "piles = [[1,9],\n[4]], k = 2"), ["10"]);
}

#[test]
fn every_kind_of_layout_is_read() {
    let inputs = r#"inputs = { number("k", { 0, 9 }), row("a", { 1, 9 }, { 0, 9 }), rows("s", { 1, 3 }, { 1, 3 }, { 0, 9 }) },
        example = { 1, { 2 }, { { 3 } } }"#;
    for (keys, input, sums) in [
        (r##"layout = { "#s #a k", "each a", "each #s s" }"##, "2 2 1\n3\n4\n1 5\n2 6 7", &["26"][..]),
        (r##"layout = { "k a", "#s", "each s" }, cases = "until_end""##, "1 2 3\n2\n4\n5 6\n0 1\n1\n1", &["21", "2"]),
        (r##"layout = { "#a k #s", "a", "each s" }, cases = "until_zero""##, "2 1 1 3\n4\n5 6\n0", &["19"]),
    ] {
        let problem = own(&format!("{inputs}, {keys}")).unwrap();
        assert_eq!(judged(&problem, input).unwrap(), sums, "{keys}");
        #[cfg(feature = "cli")]
        trials::tests::sizes_in_a_pack(&problem.for_trials());
    }
}

#[test]
fn a_layout_that_cannot_be_read_back_is_refused() {
    let inputs = r#"inputs = { row("a", { 1, 9 }, { 0, 9 }), number("k", { 0, 9 }) }, example = { { 2 }, 1 }"#;
    for (lines, message) in [
        (r##""#a", "a""##, "k must stand in it once"),
        (r##""a", "#a k""##, "a must stand in it once, after any #a"),
        (r#""a k""#, "nothing shows where a ends"),
        (r#""k", "each a""#, "nothing shows where a ends"),
        (r##""#k", "a""##, "k is a number"),
        (r##""#a n", "a""##, "\"n\" is no input"),
    ] {
        let error = own(&format!("{inputs},\nlayout = {{ {lines} }}")).err().unwrap();
        assert!(error.message().starts_with("mine.lua:") && error.message().contains(message), "{error:?}");
    }
}

#[test]
fn a_broken_input_names_its_line() {
    for (name, input, line, message) in [
        ("cses-1097", "", 1, "empty"),
        ("cses-1097", "3\n\n1 2\n\n", 3, "ends after 2 of 3 values"),
        ("cses-1097", "1\r\n1\r\n2", 3, "\"2\" follows the end"),
        ("cses-1097", "2\r1\r1.0", 3, "\"1.0\" is not an integer"),
        ("cses-1097", "-1", 1, "-1 is not a length"),
        ("uva-10891", "1\n5\n", 2, "closing 0"),
        ("gfg-optimal-strategy", "2\n2\n1 2\n", 3, "ends before a length"),
        ("leetcode-486", "[1]\n\n[1,,2]", 3, "a value is missing"),
        ("leetcode-486", "[1,2,]", 1, "a value is missing"),
        ("leetcode-486", "[1] [2]", 1, "follows the end of a case"),
        ("leetcode-486", "[12\n3]", 2, "where a comma or ] belongs"),
        ("leetcode-486", "[1,2", 1, "ends before the closing ]"),
        ("leetcode-486", "7", 1, "not a list"),
        ("leetcode-292", "4 5", 1, "follows the end of a case"),
        ("leetcode-1423", "[1,2]", 1, "ends before k"),
        ("leetcode-1423", "nums = [1,2], k = 1", 1, "use cardPoints and k"),
        ("leetcode-1423", "k = 1\nk = 2", 2, "given again"),
    ] {
        let error = problem(name).read(input).err().unwrap();
        assert!(error.line == line && error.message.contains(message) && !error.is_too_large, "{input:?}: {error:?}");
    }
}
