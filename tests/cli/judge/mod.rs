//! `problems`, `judge`, `tests` and `check`. Solutions in other languages are tried in `.ci/judge`.

#[cfg(unix)]
mod check;
mod files;

use std::fs;

use tempfile::TempDir;

use crate::run::{assert_has, stonewise};

fn built_in_names() -> Vec<String> {
    let listed = stonewise("problems").text();
    listed.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).map(Into::into).collect()
}

#[test]
fn problems_has_a_line_for_each_and_shows_one_in_full() {
    assert_eq!(built_in_names().len(), 68);
    let shown = stonewise("problems leetcode-1406").text();
    for part in ["leetcode-1406: Stone Game III", "take-left, max-take 3", "is 1 to 50000", "stoneGameIII", "Idea: "] {
        assert_has(&shown, part);
    }
    assert_has(&stonewise("problems stone-game-ix").text(), "leetcode-2029");
    stonewise("problems leetcode-1687").end().assert_fails(2, "is not a problem that stonewise knows");
    stonewise("problems stones").end().assert_fails(2, "could be atcoder-abc270-d or atcoder-dp-k");
}

#[test]
fn judge_prints_the_judges_output_and_nothing_else() {
    for (problem, input, output) in [
        ("stone-game-v", "\u{feff}[7,3,4,5,6,6] \r\n\r\n[ 4 ]\r\n", "24\n0\n"),
        ("leetcode-1406", "[1,2,3,6]\n[5]\n[-5]", "\"Tie\"\n\"Alice\"\n\"Bob\"\n"),
        ("usaco-a-game", "4 3 9\n1 2", "11 4\n"),
        ("hackerrank-bricks-game", "2\n1\n7\n4\n1 1 1 9\n", "7\n3\n"),
        ("spoj-twends", "4 3 9 1 2\n0\n", "In game 1, the greedy strategy might lose by as many as 7 points.\n"),
        ("topcoder-bags-of-gold", "{7,2}", "5\n"),
        ("leetcode-877", "Input: piles = [4, 7,\n4, 4]", "true\n"),
        ("cses-1729", "7 2\n2 1\n", "WWLWWLW\n"),
        ("spoj-mcoins", "2 3 4\n4 5 999999 1000000\n", "BAAB\n"),
    ] {
        assert_eq!(stonewise(&format!("judge {problem}")).feed(input).success(), output, "{problem}");
    }
}

#[test]
fn judge_answers_outside_a_problems_limits_and_says_so() {
    let ended = stonewise("judge leetcode-877").feed("[1,2]\n[1,5,1]\n[501,2]\n");
    assert_eq!((ended.status, ended.stdout.as_str()), (Some(0), "true\nfalse\ntrue\n"));
    assert_has(
        &ended.stderr,
        "line 2 is outside the limits of leetcode-877: the problem promises that the length is even",
    );
    assert_has(&ended.stderr, "(and 1 more)");
    // LintCode states none.
    assert_eq!(stonewise("judge lintcode-395").feed("[5000,5000]").success(), "true\n");
}

#[test]
fn judge_prints_nothing_if_any_case_has_no_answer() {
    stonewise("judge leetcode-486").feed("[1]\n[x]\n").assert_fails(2, "line 2");
    stonewise("judge leetcode-1510").feed("4\n99999999999\n").assert_fails(4, "line 2");
    stonewise("judge cses-1097").feed("4000000000\n1\n").assert_fails(4, "line 1");
    stonewise("judge cses-1097").feed("1\n99999999999999999999\n").assert_fails(4, "line 2");
    stonewise("judge cses-1097").feed("2\n9000000000000000000 1\n").assert_fails(4, "10^18");
    stonewise("judge cses-1729").feed("99999999999 1\n1\n").assert_fails(4, "line 1");
}

#[test]
fn a_pack_is_repeated_by_its_seed_and_overwrites_nothing() {
    let folder = TempDir::new().unwrap();
    let pack = |line: &str, name: &str| {
        stonewise(&format!("tests leetcode-486 {name} {line}")).within(&folder).text();
        let mut paths: Vec<_> =
            fs::read_dir(folder.path().join(name)).unwrap().map(|entry| entry.unwrap().path()).collect();
        paths.sort();
        paths.into_iter().map(|path| fs::read_to_string(path).unwrap()).collect::<Vec<_>>()
    };
    let files = pack("--seed 1", "new/one");
    assert_eq!(files, pack("--seed 1", "two"));
    assert_ne!(files, pack("--seed 2", "three"));
    for pair in files.chunks(2) {
        assert_eq!(stonewise("judge leetcode-486").feed(&pair[0]).success(), pair[1]);
    }
    stonewise("tests leetcode-877 two").within(&folder).end().assert_fails(2, "nothing is overwritten");
    assert_eq!(fs::read_to_string(folder.path().join("two/01-smallest.in")).unwrap(), files[0]);
}
