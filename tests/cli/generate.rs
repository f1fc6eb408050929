//! Puzzles in any number, and as datasets.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::common::Server;
use crate::run::{assert_has, games, stonewise};

fn records(command: &str) -> Vec<Value> {
    let output = stonewise(&format!("generate {command} --format jsonl")).text();
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn any_count_is_one_sequence() {
    let puzzles = |flags: &str| {
        stonewise(&format!("generate take-left --length 3 {flags}")).json_beside_notes()["puzzles"].take()
    };
    let all = puzzles("--count 10050");
    assert_eq!(all.as_array().unwrap().len(), 10_050);
    assert_eq!(json!(all.as_array().unwrap()[9_990..]), puzzles("--start-index 9990 --count 60"));
    assert_eq!(stonewise("generate take-left --count 0").json(), json!({}));

    let last = format!("generate take-left --start-index {}", u64::MAX - 1);
    assert_eq!(stonewise(&format!("{last} --count 2 --requests")).text().lines().count(), 2);
    stonewise(&format!("{last} --count 3")).end().assert_fails(2, "would pass the last index");
}

#[test]
fn pages_shrink_to_a_servers_limits() {
    let (server, command) = (Server::start(&["--work-budget", "50000", "--max-batch", "7"]), "take-ends --count 500");
    assert_eq!(records(&format!("{command} --server {}", server.url())), records(command));
}

#[test]
fn a_record_agrees_with_explain_and_review() {
    for game in games() {
        for record in records(&format!("{game} --count 4 --length 5 --min-value -3 --max-value 3")) {
            let reply = stonewise(&format!("explain {game} {}", record["row"])).json();
            let number = |text: &Value| text.as_str().map(|text| text.parse::<i64>().unwrap());
            let (outcome, moves) = (&reply["outcome"], reply["moves"].as_array().unwrap());
            let totals = [&outcome["value"], &outcome["scores"][0], &outcome["scores"][1]].map(number);
            assert_eq!(json!([record["value"], record["first_total"], record["second_total"]]), json!(totals));
            let winner = record["winner"].as_str().map(|winner| format!("WINNER_{}", winner.to_uppercase()));
            assert_eq!(json!(winner), outcome["winner"]);

            let largest = moves.iter().map(|valued| number(&valued["gain"])).max().unwrap();
            let greedy = moves.iter().filter(|valued| number(&valued["gain"]) == largest);
            assert_eq!(record["greedy_regret"].as_i64(), greedy.map(|valued| number(&valued["regret"])).min().unwrap());
            let best_moves = record["best_moves"].as_array().unwrap();
            assert_eq!(json!(best_moves.len()), reply["optimalMoveCount"]);
            for best in best_moves {
                let review = stonewise(&format!("review {game} {} --moves {}", record["row"], best.as_str().unwrap()));
                assert_eq!(review.json()["rounds"][0]["regret"], "0");
            }
        }
    }
}

#[test]
fn csv_holds_the_same_records_under_one_heading() {
    let command = "split-row --count 10001 --length 3 --min-value -2";
    let output = stonewise(&format!("generate {command} --format csv")).text();
    let mut table = csv::Reader::from_reader(output.as_bytes());
    let names = table.headers().unwrap().clone();
    let as_json = |cells: csv::Result<csv::StringRecord>| {
        let cell = |text| serde_json::from_str(text).unwrap_or(Value::Null);
        Value::from_iter(names.iter().zip(cells.unwrap().iter().map(cell)))
    };
    assert!(table.records().map(as_json).eq(records(command)));
}

#[test]
fn the_filter_and_the_column_mean_the_same_regret() {
    let found = records("split-row --count 200 --max-value 4 --min-greedy-regret 2");
    assert_eq!(found.iter().map(|record| record["greedy_regret"].as_i64()).min(), Some(Some(2)));
}

#[test]
fn distinct_rows_are_the_first_of_their_kind_or_too_few() {
    let (small, mut seen) = ("take-ends --length 3 --max-value 3", HashSet::new());
    let mut firsts = records(&format!("{small} --count 1000"));
    firsts.retain(|record| seen.insert(record["row"].to_string()));
    assert_eq!(records(&format!("{small} --count 27 --distinct")), firsts);
    stonewise(&format!("generate {small} --count 28 --distinct")).end().assert_fails(2, "only 27 different rows");

    let draws = firsts.iter().filter(|record| record["winner"] == "draw").count();
    let ended = stonewise(&format!("generate {small} --count 27 --distinct --winner draw --requests")).end();
    assert_eq!((ended.status, ended.stdout.lines().count()), (Some(2), draws));
    assert_has(&ended.stderr, &format!("only {draws} different rows pass the filters"));
}

#[test]
fn an_even_row_of_stone_game_is_never_won_by_the_second_player() {
    stonewise("generate stone-game --winner second").end().assert_fails(2, "--winner: there is no such puzzle");
}

#[test]
fn a_problem_on_a_pile_is_pointed_to_the_commands_that_take_sizes() {
    stonewise("generate leetcode-292").end().assert_fails(2, "`seq 100 | stonewise batch --game leetcode-292`");
}

#[test]
fn the_filters_about_winning_hold() {
    let winning_openings = |flag: &str| {
        let puzzles = records(&format!("stone-game-iii --count 12 --min-value -9 {flag}"));
        let explain = |puzzle: &Value| stonewise(&format!("explain stone-game-iii {}", puzzle["row"])).json();
        let openings =
            |reply: Value| {
                let moves = reply["moves"].as_array().unwrap().iter();
                Vec::from_iter(moves.map(|each| {
                    (each["gain"].as_str().unwrap().parse::<i64>().unwrap(), each["winner"] == "WINNER_FIRST")
                }))
            };
        Vec::from_iter(puzzles.iter().map(explain).map(openings))
    };
    for openings in winning_openings("--one-winning-move") {
        assert_eq!(openings.iter().filter(|(_, wins)| *wins).count(), 1, "{openings:?}");
    }
    for openings in winning_openings("--greedy-loses") {
        let largest = openings.iter().map(|&(gain, _)| gain).max().unwrap();
        assert!(openings.iter().any(|&(_, wins)| wins) && !openings.contains(&(largest, true)), "{openings:?}");
    }
    stonewise("generate split-row --greedy-loses").end().assert_fails(2, "--greedy-loses: ");
}

#[test]
fn puzzles_with_one_answer_or_outside_their_problem_are_noted() {
    let alike = stonewise("generate stone-game-viii --count 50").end();
    assert_has(&alike.stderr, "all 50 puzzles have the same best move, 8; for more variety, allow negative values");
    stonewise("generate stone-game-viii --count 50 --min-value -9").text();

    let forbidden = stonewise("generate leetcode-877 --length 7 --count 3").end();
    assert_eq!((forbidden.status, forbidden.stdout.lines().count()), (Some(0), 4));
    assert_has(
        &forbidden.stderr,
        "does not allow 3 of these 3 rows, since the problem promises that the length is even",
    );
    stonewise("generate leetcode-486 --count 3").text();
}
