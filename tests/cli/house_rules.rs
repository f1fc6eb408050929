//! House rules in every command.

use serde_json::json;
use tempfile::TempDir;

use crate::common::oracle::{Oracle, house::House};
use crate::common::rows::{Random, row};
use crate::run::{assert_has, long_row, stonewise};

const CAKE: &str = "house-rules --ring --ends either --max-take 2 --greedy-second";
const NIM: &str = "house-rules --pile 8 --counts 1,3,4 --scoring last-move";

#[test]
fn every_mix_of_flags_is_solved_drawn_and_typed_back() {
    let mut random = Random(3);
    for seed in 0..40 {
        let oracle = Oracle::with_house_rules(House::random(&mut random), row("signed", 7, seed));
        let flags = oracle.house.as_ref().unwrap().options().into_iter().map(|(name, value)| {
            let flag = format!("--{}", name.replace('_', "-"));
            if value == "true" { flag } else { format!("{flag}={}", value.replace(' ', "")) }
        });
        let game = format!("house-rules {:?} {}", oracle.values, flags.collect::<Vec<_>>().join(" "));
        let outcome = stonewise(&format!("solve {game}")).json_beside_notes()["outcome"].take();
        assert_eq!(outcome["value"], json!(oracle.value().to_string()), "{game}");

        let explained = stonewise(&format!("explain {game} --table --greedy")).text_beside_notes();
        let Some(line) = explained.lines().find_map(|line| line.strip_prefix("Best play: ")?.split_once(" (")) else {
            assert!(oracle.line().is_empty(), "{explained}");
            continue;
        };
        let review = stonewise(&format!("review {game} --moves {}", line.0)).json_beside_notes();
        assert_eq!((&review["outcome"], &review["position"]["over"]), (&outcome, &json!(true)), "{game}");
        let picture = stonewise(&format!("replay {game}")).text_beside_notes();
        let numbers = picture.lines().filter_map(|line| line.split_once("  ")?.0.parse::<usize>().ok());
        assert!(numbers.eq(1..=oracle.line().len()), "{picture}");
    }
}

#[test]
fn a_ring_is_seen_to_wrap() {
    let folder = TempDir::new().unwrap();
    let text = stonewise(&format!("replay {CAKE} 2 8 1 10 9 3 --moves 2@5 --svg ring.svg")).within(&folder).text();
    assert_has(&text, "2@5   ↪  2] 8  1  10  9 [3  ↩    +5");
    assert_has(&text, "2R          8  1 [10  9]        +19");
    assert_has(&stonewise(&format!("replay {CAKE} 2 8 1 10 9 3 --moves 1@2")).text(), "↪  2  8    [10  9] 3  ↩");
    // Only the opening has stones on both sides of the join.
    assert_eq!(std::fs::read_to_string(folder.path().join("ring.svg")).unwrap().matches("<path").count(), 1);

    let long = stonewise(&format!("replay {CAKE}")).env("COLUMNS", "80").feed(long_row(150, 0)).success();
    assert!(long.lines().all(|line| line.chars().count() <= 80), "{long}");
    assert_has(&long, "↪ [");
}

#[test]
fn a_last_move_game_shows_no_points() {
    let played = stonewise(&format!("play {NIM}")).feed("2\nhint\n1\n4\n1\n");
    assert_has(&played.stderr, "here a move takes 1, 3 or 4 stones");
    let commands = ["solve", "explain --table --greedy", "replay --narrate", "review --moves 3"];
    let texts = commands.map(|command| {
        let (name, flags) = command.split_once(' ').unwrap_or((command, ""));
        stonewise(&format!("{name} {NIM} {flags}")).text()
    });
    for text in texts.iter().chain([&played.stdout]) {
        assert_has(text, "player wins.");
        assert!(!["score", "regret", "margin", "+1"].iter().any(|word| text.contains(word)), "{text}");
    }
    assert_has(&texts[1], "0   win (1)\n1  loss (1)\n");
}

#[test]
fn a_ring_can_be_played_and_generated() {
    let played = stonewise(&format!("play {CAKE} 2 8 1 10")).feed("L\n1@3\n1\n");
    assert_has(&played.stderr, "the ring must be opened first");
    assert!(played.stdout.ends_with("wins 11 to 10, a margin of 1.\n"), "{}", played.stdout);
    let rules = stonewise(&format!("generate {CAKE}")).json()["puzzles"][0]["game"]["houseRules"]["rules"].take();
    assert_eq!(rules, json!({"ends": "ENDS_EITHER", "maxTake": 2, "ring": true, "greedySecond": true}));
}

#[test]
fn a_pile_has_a_limit_and_no_row() {
    stonewise("solve house-rules --pile 10000001")
        .end()
        .assert_fails(4, "--pile: the pile has 10000001 stones, and the limit is 10000000");
    stonewise("solve house-rules 1 2 --pile 2").end().assert_fails(2, "cannot be used with");
}

#[test]
fn what_could_surprise_is_said() {
    assert_has(&stonewise("solve house-rules --counts 1 3 4").end().stderr, "--counts has one entry");
    assert_has(&stonewise("solve house-rules --greedy-first --max-take 2 1 2 9 4").text(), "Forced move for the first");
    assert_has(&stonewise(&format!("review {CAKE} 2 8 1 10 --moves 1@3,2L")).text(), "greedy, with 1 move forced");
    assert_has(&stonewise("replay house-rules --min-take 2 --max-take 2 1 2 9").text(), "any more, with 1 stone left");
    assert_has(&stonewise("play house-rules --min-take 3 --max-take 4 --pile 9").end().stdout, "min 3 max 4");
    let ring = stonewise(&format!("play {CAKE} 2 8 1 10")).end().stdout;
    assert_has(&ring, "index            0  1  2   3\ntake up to 2  ↪  2  8  1  10  ↩");
    stonewise("solve house-rules --ring --pile 100000 --moves 5").end().assert_fails(2, "must be opened first");
}
