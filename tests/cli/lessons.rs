//! What a learner reads: greed beside best play, the textbook's table, and their own moves.

use crate::run::{assert_has, stonewise};

#[test]
fn the_greedy_game_is_set_beside_the_best_one() {
    let text = stonewise("explain take-ends 3 9 1 2 --greedy").text();
    assert_has(&text, "1  first   R       +2  2 to 0   L         +3  3 to 0   ← they part here\n2  second");
    assert_has(&text, "With greed the second player wins 10 to 5, a margin of 5. Greed costs 12.");
    let harmless = stonewise("explain split-row 1 2 4 --greedy").text();
    assert!(harmless.contains("Greed costs nothing here.") && !harmless.contains("they part"), "{harmless}");
}

#[test]
fn the_whole_table_has_spans_that_play_never_reaches() {
    let entries = |flag| stonewise(&format!("explain split-row 7 3 4 5 6 6 {flag}")).json()["table"].take();
    assert_eq!(entries("--whole-table").as_array().unwrap().len(), 15);
    assert!(entries("--table").as_array().unwrap().len() < 15);
}

#[test]
fn rounds_already_played_are_marked_apart() {
    let text = stonewise("replay take-ends 3 9 1 2 --moves L").text();
    assert_has(&text, "Played so far:\n1  first   L     [3] 9  1  2     +3      3       0\nBest play from here:\n2  ");
    assert!(!stonewise("replay take-ends 3 9 1 2 --moves L --start-round 2").text().contains("so far"));
}

#[test]
fn moves_may_be_given_as_the_values_taken() {
    for (row, moves, taken) in [
        ("take-ends 8 3 11 5", "L,R,R,L", "8,5,11,3"),
        ("take-ends 5 1 2 5", "R,R", "5,2"),
        ("take-left -8 3 11 5", "2,1", "-5,11"),
        ("trim-ends 6 2 9", "R", "9"),
        ("split-row 7 3 4 5 6 6", "3L", "14"),
        ("house-rules 2 8 1 9 --ring --max-take 2", "2@3", "11"),
    ] {
        let review = |flag, list| stonewise(&format!("review {row} {flag} {list}")).text();
        assert_eq!(review("--taken", taken), review("--moves", moves), "{row}");
    }
    let bare = stonewise("review take-ends 8 3 11 5 --moves 8,5,11,3").end();
    assert_has(&bare.stdout, "wins 19 to 8");
    assert_has(&bare.stderr, "--moves is read as the values taken");
    assert_has(&stonewise("review take-ends 5 1 2 5 --taken 5").end().stderr, "move 1 can take 5 in more than one way");
    let late = stonewise("solve take-ends 1 2 5 5 3 1 --taken 1,2,1,3,5").end();
    assert_has(&late.stderr, "move 5 can take 5 in more than one way");
}

#[test]
fn greed_is_not_blamed_in_silence_for_a_tie() {
    assert_has(&stonewise("explain take-ends 2 9 1 2 --greedy").text(), "greed cannot tell them apart");
    let cut = stonewise("explain take-ends 300 900 100 200 --greedy --max-rounds 2").env("COLUMNS", "60").text();
    assert!(cut.contains("… and later rounds") && cut.lines().all(|line| line.chars().count() <= 60), "{cut}");
}

#[test]
fn values_given_for_counts_are_pointed_out() {
    stonewise("review take-left 8 3 11 5 --moves 8,14").end().assert_fails(2, "write --taken");
    for value in ["-1", "5000000000"] {
        let ended = stonewise(&format!("solve take-left {value} 2 4 --moves {value}")).end();
        ended.assert_fails(2, &format!("move 1: \"{value}\" is not a move"));
        assert_has(&ended.stderr, "write --taken");
    }
    let neither = stonewise("review take-left 8 3 11 5 --moves 7").end();
    neither.assert_fails(2, "move 1: ");
    assert!(!neither.stderr.contains("--taken"), "{}", neither.stderr);
    stonewise("review take-ends 8 3 11 5 --taken 8,11")
        .end()
        .assert_fails(2, "move 2: no move takes 11 here; the moves take 3, 5");
}

#[test]
fn no_field_name_appears_in_a_sentence() {
    for (line, status) in [
        ("games", 0),
        ("explain take-left 1 2 4 --table", 0),
        ("explain take-growing 1 2 4 --table", 0),
        ("solve split-row 1 2 -m 5", 2),
    ] {
        let ended = stonewise(line).end();
        assert_eq!(ended.status, Some(status), "{line}: {}", ended.stderr);
        assert!(!(ended.stdout + &ended.stderr).contains('_'), "{line}");
    }
}

#[test]
fn a_bad_argument_cannot_steer_the_terminal() {
    for argument in ["--\u{1b}]0;x\u{7}", "--timeout=\u{1b}[2J", "--pile=\u{9b}2J"] {
        let ended = stonewise("solve take-left").args(&[argument]).end();
        ended.assert_fails(2, "\\u{");
        assert!(!ended.stderr.contains(|each: char| each.is_control() && each != '\n'), "{:?}", ended.stderr);
    }
}
