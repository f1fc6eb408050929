//! The problems, as a front end finds, reads and deals them.

use std::fs;

use serde_json::{Value, json};
use stonewise::proto::{GenerateRequest, ListGamesRequest, ReadGameRequest, SolveRequest};
use tempfile::TempDir;
use tonic::{Code, Status};

use crate::calls::{Client, assert_falls_idle, assert_refused, from_json, start, to_json};

const DOUBLED: &str = r##"return {
  title = "Doubled",
  inputs = { row("a", { 2, 9 }, { 5, 50 }) }, example = { { 5, 9 } },
  valid = function(a) while a[1] == 49 do end return true end,
  game = function(a) return "take_ends", a end,
  layout = { "#a", "a" },
  output = function(result) return 2 * result.value end,
}"##;

async fn read(client: &mut Client, request: Value) -> Result<Value, Status> {
    client.read_game(from_json::<ReadGameRequest>(request)).await.map(to_json)
}

/// Each problem's name and example input.
async fn listed(client: &mut Client) -> Vec<(String, String)> {
    let listed = client.list_games(ListGamesRequest {}).await.unwrap().into_inner();
    let problems = listed.problems.into_iter().map(|problem| (problem.name, problem.example_input));
    problems.chain(listed.scripts.into_iter().map(|script| (script.name, script.example_input))).collect()
}

#[tokio::test]
async fn every_problem_is_listed_once_and_its_example_and_deals_are_read_and_solved() {
    let (_server, mut client) = start(&[]).await;
    let problems = listed(&mut client).await;
    let mut names: Vec<_> = problems.iter().map(|(name, _)| format!("{name}.lua")).collect();
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/problems/files")).unwrap();
    let mut files: Vec<_> = files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    files.sort();
    assert_eq!(names, files);

    for (name, input) in problems {
        let example = read(&mut client, json!({"problem": name, "row": input})).await.unwrap();
        assert_eq!(read(&mut client, json!({"problem": name})).await.unwrap(), example);
        client.solve(from_json::<SolveRequest>(json!({"game": example["game"]}))).await.unwrap();

        let request = json!({"problem": name, "length": 4, "minValue": 1, "maxValue": 6, "count": 2});
        let dealt = to_json(client.generate(from_json::<GenerateRequest>(request)).await.unwrap());
        for puzzle in dealt["puzzles"].as_array().unwrap() {
            let again = read(&mut client, json!({"problem": name, "row": puzzle["input"]})).await.unwrap();
            assert_eq!((&again["game"], &again["notes"]), (&puzzle["game"], &Value::Null), "{name}");
        }
    }
}

#[tokio::test]
async fn an_input_gives_the_judges_output_and_its_first_game() {
    let (_server, mut client) = start(&[]).await;
    let merging =
        json!({"scripted": {"name": "leetcode-1000", "rows": [{"values": ["3", "2", "4", "1"]}, {"values": ["2"]}]}});
    for (problem, row, output, game) in [
        ("cses-1097", "4\n4 5 1 3", "8\n", json!({"takeEnds": {"values": ["4", "5", "1", "3"]}})),
        ("CSES_1730", "2 2 1 1 1 7", "second\nfirst\n", json!({"piles": {"values": ["1", "1"], "rules": {}}})),
        ("leetcode-1000", "Input: stones = [3,2,4,1], k = 2", "20\n", merging.clone()),
    ] {
        let reply = read(&mut client, json!({"problem": problem, "row": row})).await.unwrap();
        assert_eq!((reply["judgeOutput"].as_str().unwrap(), &reply["game"]), (output, &game));
    }
    let alone = read(&mut client, json!({"problem": "spoj-mcoins", "row": "2 3 2\n4 5", "moves": "2"})).await.unwrap();
    assert_eq!((&alone["judgeOutput"], &alone["game"]["piles"]["values"]), (&json!("BA\n"), &json!(["4"])));
    let outside = read(&mut client, json!({"problem": "leetcode-877", "row": "[1,5,2]"})).await.unwrap();
    assert!(outside["notes"][0].as_str().unwrap().starts_with("line 1 is outside the limits"), "{outside}");

    let by_name = read(&mut client, json!({"name": "leetcode-1000", "row": "3 2 4 1 / 2"})).await.unwrap();
    assert_eq!(by_name["game"], merging);
    let alias = read(&mut client, json!({"name": "leetcode-1563", "row": "0 0"})).await.unwrap();
    assert_eq!(alias["game"], json!({"splitRow": {"values": ["0", "0"]}}));
}

#[tokio::test]
async fn a_refusal_names_the_field_and_the_line() {
    let (_server, mut client) = start(&["--max-values", "5"]).await;
    for (request, reason, start) in [
        (json!({"problem": "cses-1"}), "UNKNOWN_GAME", "problem: "),
        (json!({"problem": "cses-1097", "name": "take-ends"}), "INVALID_OPTION", "name: "),
        (json!({"problem": "cses-1097", "row": "2\n1 x"}), "INVALID_OPTION", "row: line 2: "),
        (json!({"problem": "cses-1730", "row": "0"}), "INVALID_OPTION", "row: line 1: the input has no case"),
        (json!({"problem": "leetcode-1025", "row": "3\n1001"}), "INVALID_OPTION", "row: line 2: n is 1001"),
        (json!({"problem": "leetcode-486", "row": "[1]\n[1,2,3,4,5,6]"}), "ROW_TOO_LONG", "row: "),
        (json!({"name": "cses-1729", "row": "2 / 1"}), "INVALID_OPTION", "row: each of the 2 piles"),
    ] {
        let status = read(&mut client, request).await.unwrap_err();
        let code = if reason == "ROW_TOO_LONG" { Code::ResourceExhausted } else { Code::InvalidArgument };
        assert_refused(&status, code, reason);
        assert!(status.message().starts_with(start), "{status:?}");
    }
}

#[tokio::test]
async fn all_the_cases_of_an_input_share_the_calls_budget() {
    let (_server, mut client) = start(&["--work-budget", "20000000"]).await;
    let case = format!("{:?}\n", [1; 500]);
    read(&mut client, json!({"problem": "leetcode-1690", "row": case})).await.unwrap();
    let status = read(&mut client, json!({"problem": "leetcode-1690", "row": case.repeat(200)})).await.unwrap_err();
    assert_refused(&status, Code::ResourceExhausted, "WORK_LIMIT");
}

#[tokio::test]
async fn a_deal_is_cut_to_what_search_answers_and_keeps_the_filters() {
    let (_server, mut client) = start(&[]).await;
    let request = json!({"problem": "cses-2208", "length": 8, "minValue": 1, "maxValue": 9, "winner": "WINNER_SECOND"});
    let puzzle = &to_json(client.generate(from_json::<GenerateRequest>(request)).await.unwrap())["puzzles"][0];
    let reply = read(&mut client, json!({"problem": "cses-2208", "row": puzzle["input"]})).await.unwrap();
    assert_eq!(reply["judgeOutput"], "second\n");

    let request = json!({"kind": "scripted", "name": "luogu-p1775", "length": 2, "minValue": 4, "maxValue": 4});
    let puzzle = &to_json(client.generate(from_json::<GenerateRequest>(request)).await.unwrap())["puzzles"][0];
    assert_eq!(puzzle["game"], json!({"scripted": {"name": "luogu-p1775", "rows": [{"values": ["4", "4"]}]}}));
}

#[tokio::test]
async fn an_operators_problem_is_offered_too_and_its_code_spends_the_budget() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("doubled.lua"), DOUBLED).unwrap();
    let (server, mut client) = start(&["--games", folder.path().to_str().unwrap(), "--work-budget", "50000000"]).await;
    assert!(listed(&mut client).await.contains(&("doubled".into(), "2\n5 9\n".into())));
    assert_eq!(read(&mut client, json!({"problem": "doubled"})).await.unwrap()["judgeOutput"], "8\n");

    let deal = |value: i64| {
        from_json::<GenerateRequest>(json!({"problem": "doubled", "length": 1, "minValue": value, "maxValue": value}))
    };
    assert_eq!(client.generate(deal(1)).await.unwrap().into_inner().puzzles[0].input, "2\n5 5\n");
    assert_refused(&client.generate(deal(49)).await.unwrap_err(), Code::ResourceExhausted, "WORK_LIMIT");
    assert_falls_idle(&server).await;
}
