//! Names, moves, JSON, help and exit statuses.

use serde_json::json;

use crate::run::{assert_has, games, long_row, stonewise, wait};

#[test]
fn solve_gives_the_result_and_a_move() {
    assert_eq!(
        stonewise("solve split-row 7 3 4 5 6 6").text(),
        "The final score is 24.\nBest move: 3L (cut after 3 stones and keep the left)\n"
    );
    assert_eq!(
        stonewise("solve take-left 1 2 4 --moves 1").text(),
        "The second player wins 6 to 1, a margin of 5.\nBest move for the second player: 2 (take 2 stones from the left)\n"
    );
    assert_eq!(stonewise("solve take-left 1 2 3 -m 2 -m 1").text(), "It is a draw, 3 each.\nThe game is over.\n");
}

#[test]
fn json_is_canonical() {
    let expected = json!({
        "position": {"remaining": {"start": 0, "end": 3}, "scores": ["0", "0"], "toMove": "PLAYER_FIRST",
                     "over": false, "maxTake": 2},
        "outcome": {"value": "0", "scores": ["3", "3"], "winner": "WINNER_DRAW"},
        "bestMove": {"take": {"count": 2, "side": "SIDE_LEFT"}},
    });
    assert_eq!(stonewise("solve take-left 1 2 3").json(), expected);

    let stream = stonewise("replay split-row 7 3 4 5 6 6 --json --start-round 2").text();
    let messages = serde_json::Deserializer::from_str(&stream).into_iter().map(Result::unwrap);
    let messages: Vec<serde_json::Value> = messages.collect();
    assert_eq!(messages.len(), 3);
    assert_eq!((&messages[0]["rounds"][0]["number"], &messages[2]["outcome"]["value"]), (&json!(2), &json!("24")));
}

#[test]
fn every_listed_name_works_in_any_case() {
    let listed = stonewise("games").json();
    assert_eq!(listed["games"].as_array().unwrap().len(), stonewise::Kind::ALL.len());
    let text = stonewise("games").text();
    assert_has(&text, "lintcode-395, stone-game-iii (--max-take 3)");
    for game in listed["games"].as_array().unwrap() {
        for alias in game["aliases"].as_array().into_iter().flatten().map(|alias| alias.as_str().unwrap()) {
            let variant = game["variants"].as_array().into_iter().flatten().find(|variant| variant["alias"] == alias);
            let option = variant.map(|variant| format!("--max-take {}", variant["maxTake"])).unwrap_or_default();
            let by_kind = stonewise(&format!("replay {} 3 9 1 2 8 {option}", game["kind"].as_str().unwrap()));
            assert_eq!(stonewise(&format!("replay {} 3 9 1 2 8", alias.to_uppercase())).text(), by_kind.text());
            assert_has(&text, alias);
        }
    }
}

#[test]
fn a_problems_name_stands_for_its_rules() {
    for (problem, game) in [
        ("uva-10891 4 -10 -20 7", "house-rules --ends either 4 -10 -20 7"),
        ("Hackerrank-Bricks-Game 1 2 3 4 5", "take-left --max-take 3 1 2 3 4 5"),
        ("leetcode-292 8", "house-rules --max-take 3 --scoring last-move --pile 8"),
        ("leetcode-1510 --pile 7", "house-rules --counts 1,4 --scoring last-move --pile 7"),
    ] {
        assert_eq!(stonewise(&format!("solve {problem}")).json(), stonewise(&format!("solve {game}")).json());
    }
}

#[test]
fn moves_separated_by_spaces_never_join_the_row() {
    for command in ["solve", "explain", "replay", "review"] {
        let with = |moves: &str| stonewise(&format!("{command} take-left 1 2 4 --moves {moves}")).text();
        assert_eq!(with("1 1"), with("1,1"));
        assert_has(&with("1 1"), "5 to 2");
    }
}

#[test]
fn the_moves_that_are_printed_can_be_typed() {
    for game in games() {
        let row = format!("{game} 3 -9 1 2 8 -4 4 -6");
        let explained = stonewise(&format!("explain {row}")).text();
        let line = explained.lines().find_map(|line| line.strip_prefix("Best play: ")).unwrap();
        let (line, _caption) = line.split_once(" (").unwrap();
        let review = stonewise(&format!("review {row} --moves")).args(&[&line.to_lowercase()]).json();
        assert_eq!((&review["position"]["over"], review.get("firstError")), (&json!(true), None), "{game}");
    }
}

#[test]
fn explain_ranks_moves_and_draws_the_table() {
    let text = stonewise("explain take-ends 3 9 1 2 --table").text();
    assert_has(&text, "R       +2    best  first wins by 7\nL       +3      12  second wins by 5\n");
    assert_has(
        &text,
        "i    j=1    j=2     j=3    j=4\n0  3 (L)  6 (R)  -5 (L)  7 (R)\n1         9 (L)   8 (L)  8 (L)\n",
    );
    assert_has(
        &stonewise("explain take-growing 2 7 9 4 4 --table").text(),
        "i     M=1     M=2\n0  -6 (1)\n1   8 (2)\n2   9 (2)  17 (3)\n3   8 (2)\n4   4 (1)\n",
    );
    assert_has(&stonewise("explain take-left 1 2 4 --table").text(), "i     net\n0  -1 (2)\n1   6 (2)\n2   4 (1)\n");
    let short = stonewise("explain split-row 7 3 4 5 6 6 --max-moves 1 --max-rounds 1").text();
    assert_has(&short, "… and 4 more moves\n\nBest play: 3L … (the stones left of each cut");
}

#[test]
fn review_marks_errors_and_refutes_the_first() {
    let text = stonewise("review take-ends 3 9 1 2 --moves L,L").text();
    assert_has(&text, "?? Blunder (best: R).");
    assert_has(&text, "First player: 0 of 1 move optimal, total regret 12.\nSecond player: 1 of 1 move optimal");
    assert_has(
        &text,
        "in round 1. Best play after it: L R L (the end that each move takes from)\nThe game is not over.",
    );
    assert_has(&stonewise("review split-row 7 3 4 5 6 6 --moves 2").text(), "? Inaccuracy (best: 3L).");
}

#[test]
fn generated_rows_have_the_stated_result() {
    let flags = "--count 3 --length 6 --min-value -5 --winner second --greedy-fails --seed 4";
    let table = stonewise(&format!("generate stone-game-iii {flags}")).text();
    assert_eq!(table.lines().count(), 4);
    for line in table.lines().skip(1) {
        let words: Vec<&str> = line.split_whitespace().collect();
        let solved = stonewise("solve stone-game-iii").args(&words[6..]).text();
        assert_has(&solved, &format!("a margin of {}.", words[5]));
        assert_has(&solved, &format!("first player: {} (", words[1]));
    }
    let requests = stonewise(&format!("generate stone-game-iii {flags} --requests")).text();
    assert_eq!(stonewise("batch").feed(requests).success().matches("WINNER_SECOND").count(), 3);
}

#[test]
fn bad_usage_names_the_cause_and_the_way_out() {
    for (line, message) in [
        ("solve split-rwo 1", "did you mean split-row?"),
        ("solve stone-game-7 1", "did you mean stone-game-vii?"),
        ("solve stone-game-x 1", "is a problem that stonewise does not have"),
        ("solve leetcode-1687 1", "is a problem that stonewise does not have"),
        ("solve stone-game-iv 1", "did you mean leetcode-1510?"),
        ("solve atcoder-dp-k 1", "give n (a number) and counts (a row)"),
        ("solve cses-1729 5 / 1", "use `stonewise judge cses-1729`"),
        ("solve leetcode-292 4 5", "give one number, its size"),
        ("solve stoneGameX 1", "is a problem that stonewise does not have"),
        ("solve stone-game-i 1", "did you mean stone-game?"),
        ("solve leetcod-1690 1", "did you mean leetcode-1690?"),
        ("generate stone-game --winner second", "--winner: there is no such puzzle: on a row of even length"),
        ("solve take-left --file -1.txt", "cannot read -1.txt"),
        ("solve house-rules 1 2 --min-take 3 --max-take 2", "--max-take: 2 is under the smallest take"),
        ("generate house-rules --counts 0", "--counts: a move takes at least one stone"),
        ("solve house-rules 1 2 --ends both", "--ends: \"both\" cannot be read; use left, either or own"),
        ("solve split-row 1 2 --ring", "--ring: split-row has no such option"),
        ("solve 7 3 4", "use one of split-row, take-left"),
        ("solve take-ends 1 2 --max-take 2", "--max-take: take-ends has no such option"),
        ("solve stone-game-iii 1 2 --max-take 2", "name the game take-left"),
        ("solve take-left 1 2 --max-take 0", "--max-take: 0 allows no move"),
        ("solve take-ends 1 2 --moves L,2", "move 2: \"2\" is not a move; in this game, L takes"),
        ("solve take-left 1 2 4 --moves 1,3", "move 2: cannot take 3 stones"),
        ("solve take-left 1000000000000000000 1", "the row: the absolute values sum to"),
        ("explain take-left 1 --max-moves 10001", "--max-moves: 10001 is out of range"),
        ("generate split-row --winner first", "--winner: "),
        ("review take-left 1 2", "--moves"),
        ("solve take-left --file missing.csv", "cannot read missing.csv"),
        ("solve take-left 1 --timeout 5", "such as 500ms"),
    ] {
        stonewise(line).end().assert_fails(2, message);
    }
}

#[test]
fn limits_and_other_failures_have_their_own_statuses() {
    stonewise("explain take-left --table").feed(long_row(101, 0)).assert_fails(4, "the table: 101 stones remain");
    stonewise("solve take-growing")
        .feed(long_row(15_001, 0))
        .assert_fails(4, "error: the row: 15001 stones are too many");
    stonewise("solve take-growing --timeout 1ms").feed(long_row(15_000, 0)).assert_fails(4, "--timeout");
    let unwritten = stonewise("replay split-row 1 2 --svg missing/game.svg").end();
    assert_eq!(unwritten.status, Some(1));
    assert_has(&unwritten.stderr, "cannot write missing/game.svg");
}

#[test]
fn a_closed_pipe_is_silent() {
    let batch_line = r#"{"game": {"take_left": {"values": [1]}}}"#;
    for (line, input) in [("replay take-left", "1 2"), ("solve take-left --json", "1 2"), ("batch", batch_line)] {
        let mut child = stonewise(line).spawn();
        // Nothing is written until the input has come.
        drop(child.stdout.take());
        std::io::Write::write_all(&mut child.stdin.take().unwrap(), input.as_bytes()).unwrap();
        assert_eq!(wait(child).success(), "");
    }
}

#[test]
fn help_has_examples_and_completions_know_the_games() {
    for command in ["", "solve", "explain", "replay", "review", "play", "generate", "batch", "games", "completions"] {
        let help = stonewise(&format!("{command} --help")).text();
        assert_has(help.split_once("Examples:").unwrap().1, &format!("stonewise {command}"));
    }
    for shell in ["bash", "zsh"] {
        assert_has(&stonewise(&format!("completions {shell}")).text(), "stone-game-v");
    }
}
