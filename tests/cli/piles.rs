//! Nim and its family.

use std::fs;
use std::io::Read;

use serde_json::json;
use tempfile::TempDir;

use crate::run::{assert_has, stonewise, wait};

#[test]
fn solve_names_the_pile() {
    assert_eq!(
        stonewise("solve nim 3 4 5 --moves 1@2").text(),
        "The second player wins.\nBest move for the second player: 3@0 (take 3 stones from pile 0)\n"
    );
    assert_eq!(stonewise("solve nim --pile 7 --counts 1,3,4").json()["outcome"]["winner"], "WINNER_SECOND");
    assert_eq!(stonewise("solve nim 9 --max-take 3 --taken 2").json()["bestMove"]["reduce"]["count"], "3");
    stonewise("solve nim 3 -4").end().assert_fails(2, "the piles: pile 1 has -4 stones");
    stonewise("solve nim 3 4 --moves 2").end().assert_fails(2, "add the pile's index");
}

#[test]
fn explain_adds_in_binary_columns() {
    assert_has(
        &stonewise("explain nim 3 4 5").text(),
        "pile     size         nim-value  in binary  after 2@0\n\
         0           3  ●●●            3        011        001\n\
         1           4  ●●●●           4        100        100\n\
         2           5  ●●●●●          5        101        101\n\
         nim-sum                       2        010        000\n",
    );
    // The winning move leaves one stone, and so a nim-sum of 1.
    assert!(!stonewise("explain nim 0 5 --misere").text().contains("after"));
    assert_has(&stonewise("explain nim 9000000000 1").text(), "… and billions more");
}

#[test]
fn a_problem_on_a_pile_has_any_size_and_a_table_by_size() {
    let text = stonewise("explain leetcode-292 1000000000000 --table").env("COLUMNS", "50").text();
    assert_has(&text.replace('\n', " "), "the mover loses exactly on multiples of 4");
    assert_has(&text, "size         8   9  10  11  12  13  14  15\nnim-value    0   1   2   3   0   1   2   3\n");
}

#[test]
fn programs_still_get_a_row_of_ones() {
    let as_released = json!({"take": {"count": 1, "side": "SIDE_LEFT"}});
    assert_eq!(stonewise("solve leetcode-292 5").json()["bestMove"], as_released);
    assert_has(&stonewise("batch --game leetcode-292").feed("5\n").success(), r#""take":{"count":1"#);
    assert_eq!(stonewise("solve leetcode-292 1000000001").json()["bestMove"]["reduce"]["count"], "1");
}

#[test]
fn house_rules_that_ignore_the_values_point_to_nim() {
    assert_has(&stonewise("solve house-rules --scoring last-move 1 2 3").end().stderr, "the game is `nim`");
    stonewise("solve house-rules --scoring last-move 1 1 1").text();
}

#[test]
fn piles_are_drawn_with_their_sizes() {
    assert_has(
        &stonewise("replay nim 1 2").text(),
        "#  player  move   @0   @1\n                  1 ●  2 ●●\n1  first   1@1    1 ●  1 ●○\n",
    );
    assert_has(&stonewise("review nim 300 4000 --moves 3700@1").text(), "1  first   3700@1   300 [300]\n");
    let many: Vec<String> = (1..=200).map(|size| size.to_string()).collect();
    let text = stonewise(&format!("review nim {} --moves 1@99", many.join(" "))).env("COLUMNS", "60").text();
    assert_has(&text, " 99 [99] 101 ");
    assert!(text.lines().all(|line| line.chars().count() <= 60), "{text}");
}

#[test]
fn a_game_too_long_to_finish_streams_and_has_a_figure() {
    let folder = TempDir::new().unwrap();
    let mut child = stonewise("replay nim 100000000000000000 --max-take 3 --svg long.svg").within(&folder).spawn();
    child.stdout.take().unwrap().read_exact(&mut [0; 1000]).unwrap();
    wait(child).success();
    let figure = fs::read_to_string(folder.path().join("long.svg")).unwrap();
    for part in [">99999999999999996<", "… and later rounds", "The second player wins."] {
        assert_has(&figure, part);
    }
}

#[test]
fn a_person_can_win_a_dealt_or_a_given_game() {
    let played = stonewise("play nim 1 2").feed("1@1\n1@1\n").stdout;
    assert_has(&played, "index          @0   @1\npiles          1 ●  2 ●●\n");
    assert!(played.ends_with("The first player wins.\n"), "{played}");
    assert_has(&stonewise("play nim --seed 1").end().stdout, "Nim: 4 piles");
}
