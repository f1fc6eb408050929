//! Games at the prompt.

use crate::run::{assert_has, games, stonewise};

#[test]
fn a_game_has_hints_and_ends_with_a_review() {
    let ended = stonewise("play take-ends 3 9 1 2").feed("hint\nright\nL\n");
    assert_eq!(ended.status, Some(0));
    for part in [
        "Hint: R. With best play the first player wins 11 to 4",
        "you R          3  9  1 [2]  +2\ncomputer L    [3] 9  1      +3\n",
        "you 2, computer 3\n",
        "First player: 2 of 2 moves optimal",
    ] {
        assert_has(&ended.stdout, part);
    }
    assert!(ended.stdout.ends_with("The first player wins 11 to 4, a margin of 7.\n"));
}

#[test]
fn a_typo_or_an_illegal_move_asks_again() {
    let play = || stonewise("play split-row 7 3 4 5 6 6");
    let stumbling = play().feed(b"three\n\xff\n9\n3R\n1 2\nundo\n\n3\n1\n1 r\n1\n");
    assert_eq!(stumbling.stdout, play().feed("3L\n1R\n1L\n").stdout);
    assert_has(&stumbling.stdout, "The final score is 24.");
    for part in ["\"three\" is not a move", "cannot cut after 9 stones", "no move to undo", "say which to keep"] {
        assert_has(&stumbling.stderr, part);
    }
}

#[test]
fn undo_takes_back_the_reply_too() {
    let text = stonewise("play take-ends 3 9 1 2 5 --second").feed("L\nundo\nquit\n").stdout;
    assert_eq!(text.matches("you 0, computer").count(), 2);
    assert_has(&text, "Second player: 0 of 0 moves");
    assert_has(&text, "The game is not over.");
}

#[test]
fn strength_and_seed_decide_the_computers_moves() {
    let play =
        |flags: &str| stonewise(&format!("play take-ends 3 9 1 2 8 1 7 2 9 1 4 6 {flags}")).feed("L\n".repeat(6));
    assert_has(&play("").stdout, "Second player: 6 of 6 moves optimal");
    let weak = play("--strength 0 --seed 3");
    assert!(!weak.stdout.contains("Second player: 6 of 6"), "{}", weak.stdout);
    assert_eq!(weak, play("--strength 0 --seed 3"));
}

#[test]
fn a_dealt_row_can_be_dealt_again() {
    for game in games() {
        let first = stonewise(&format!("play {game}")).end();
        assert_has(&first.stdout, ": 10 stones");
        let seed = first.stderr.split_whitespace().nth(2).unwrap();
        assert_eq!(stonewise(&format!("play {game} --seed {seed}")).end().stdout, first.stdout);
    }
}

#[test]
fn what_cannot_be_played_is_refused() {
    stonewise("play split-row 1 2 --second").end().assert_fails(2, "one player");
    stonewise("play take-ends --file -").end().assert_fails(2, "standard input is for your moves");
    stonewise("play take-ends --strength 101").end().assert_fails(2, "0..=100");
    let runaway = stonewise("play take-ends 1 2").feed("y\n".repeat(1000));
    assert_eq!(runaway.status, Some(2));
    assert_has(&runaway.stderr, "100 lines held no legal move");
}
