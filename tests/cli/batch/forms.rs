//! The ways in which requests can be written, and the methods that they can be for.

use serde_json::{Value, json};

use super::{digest, request};
use crate::common::Server;
use crate::run::{assert_has, stonewise};

fn results(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_form_of_a_request_gets_the_same_answer() {
    let expected = stonewise("solve take-left 1 2 4 8 9 --max-take 3 --moves 1,2").json();
    let lines = [
        r#"{"game": {"takeLeft": {"values": [1.0, "2", 4e0, 8, 9], "maxTake": 3}, "split_row": null},
            "moves": [{"take": {"count": 1}}, {"take": {"count": "2", "side": null}}]}"#,
        r#"{"game": {"take_left": {"values": [1, 2, 4, 8, 9], "max_take": 3}}, "moves": ["1", "2"]}"#,
        r#"{"moves": [1, 2], "values": [1, 2, 4, 8, 9.0], "game": "Stone Game III"}"#,
        r#"{"game": "leetcode-1406", "values": [1, 2, 4, 8, 9], "moves": [{"take": {"count": 1}}, {"take": {"count": 2}}]}"#,
        r#"{"values": [1, 2, 4, 8, 9], "moves": "1, 2", "game": null}"#,
    ];
    let input = lines.map(|line| line.replace('\n', "")).join("\n");
    let answered = results(&stonewise("batch --game take-left --max-take 3").feed(input).success());
    assert_eq!(answered.iter().map(|result| &result["solution"]).collect::<Vec<_>>(), [&expected; 5]);
}

#[test]
fn an_id_is_copied_as_written_even_to_an_error() {
    for id in [r#""b\u001b-2""#, "18446744073709551616", "1.50", "null", r#"{"run": [1, "}"]}"#] {
        for members in [r#""game": "take-left", "values": [1]"#, r#""game": "chess", "values": []"#, r#""gmae": 1"#] {
            let input = format!("{{\"id\": {id}, {members}}}\n{{{members}, \"id\": {id}}}");
            let output = stonewise("batch").feed(input).stdout;
            assert_eq!(output.matches(&format!(",\"id\":{id},\"")).count(), 2, "{output}");
        }
    }
}

#[test]
fn json_cannot_steer_the_terminal() {
    let id = "é\u{7f}\u{85}\u{9b}2J\u{202e}\u{2028}";
    let batch = stonewise("batch").feed(json!({"id": id, "game": "take-left", "values": [1]}).to_string()).success();
    let check = stonewise("check leetcode-292 --json -- printf").args(&["\u{9b}2J"]).end().stdout;
    assert_has(&batch, r#""id":"é\u007f\u0085\u009b2J\u202e\u2028""#);
    assert_eq!(results(&batch)[0]["id"], id);
    assert_has(&check, r#""got": "\u009b2J""#);
}

#[test]
fn numbers_are_the_values_taken_where_a_number_is_no_move() {
    let review = |row: &str, moves: &str, flag: &str| {
        let line = format!(r#"{{"game": "take-ends", "values": {row}, "moves": {moves}}}"#);
        let ended = stonewise(&format!("batch --method review {flag}")).feed(line);
        (results(&ended.stdout).remove(0), ended.stderr)
    };
    let expected = review("[3, 9, 1, -2]", r#""L R L""#, "");
    for moves in ["[3, -2, 9]", r#"["3", "-2", "9"]"#, r#""3, −2, 9""#] {
        assert_eq!(review("[3, 9, 1, -2]", moves, ""), expected);
    }
    let stopped = &review("[3, 9, 1, -2]", "[3, 1, 9]", "--stop-at-illegal").0["review"];
    assert_eq!(stopped["rounds"].as_array().unwrap().len(), 1);
    assert_has(stopped["illegalMove"]["message"].as_str().unwrap(), "moves[1]: no move takes 1 here");
    assert_eq!(review("[3, 9, 1, -2]", "[3, 1, 9]", "").0["error"], stopped["illegalMove"]);
    assert_has(&review("[3, 9, 3]", "[3]", "").1, "note: line 1: moves[0] can take 3 in more than one way");
}

#[test]
fn a_faulty_short_form_names_its_fault() {
    let cases = [
        (r#"{"game": "stone-gaem-v", "values": [1]}"#, "UNKNOWN_GAME", "did you mean stone-game-v?"),
        (r#"{"values": [1]}"#, "UNKNOWN_GAME", "--game"),
        (r#"{"game": "take-left"}"#, "MALFORMED_REQUEST", "the row is missing"),
        (r#"{"game": {"take_left": {}}, "values": [1]}"#, "MALFORMED_REQUEST", "holds its own values"),
        (r#"{"game": "take-left", "values": [1], "values": [2]}"#, "MALFORMED_REQUEST", "values is given twice"),
        (r#"{"game": "take-left", "values": [1, 2.5]}"#, "MALFORMED_REQUEST", "column 37: \"2.5\" has a fraction"),
        (r#"{"game": "take-ends", "values": [1, 2], "moves": ["L", "up"]}"#, "ILLEGAL_MOVE", "moves[1]"),
        ("7 3 4", "MALFORMED_REQUEST", "pass --game"),
    ];
    let answered = results(&stonewise("batch").feed(cases.map(|case| case.0).join("\n")).stdout);
    assert_eq!(answered.len(), cases.len());
    for (result, (line, reason, message)) in answered.iter().zip(cases) {
        assert_eq!(result["error"]["reason"], reason, "{line}");
        assert_has(result["error"]["message"].as_str().unwrap(), message);
    }
}

#[test]
fn bare_rows_need_a_game() {
    let ended = stonewise("batch --game stone-game-v").feed("[7,3,4,5,6,6]\n\n1 2\n{7, 3, 4}\n7 x\n[]\n8315");
    assert_eq!(digest(&ended.stdout), ["1:24", "3:1", "4:10", "5:MALFORMED_REQUEST", "6:0", "7:0"]);
    assert_has(&ended.stderr, "note: line 7: column 1: 8315 is read as one stone");
    assert_eq!(digest(&stonewise("batch --game split-row --count-first").feed("3 7 3 4").success()), ["1:10"]);
    assert_eq!(digest(&stonewise("batch --game split-row").feed("[[7,3,4], [1,2]]").success()), ["1:10", "2:1"]);
}

#[test]
fn a_problem_on_a_pile_takes_the_piles_size() {
    let input = "2\n[4]\n17\n{\"game\": \"lintcode-394\", \"values\": [3]}\n1 2";
    let ended = stonewise("batch --game leetcode-1510").feed(input);
    assert_eq!(digest(&ended.stdout), ["1:-1", "2:1", "3:-1", "4:-1", "5:INVALID_OPTION"]);
    assert!(!ended.stderr.contains("note"), "{}", ended.stderr);

    let output = stonewise("batch --game lintcode-394").feed("600000\n600001\nx\n600002\n3").stdout;
    assert_eq!(digest(&output), ["1:-1", "2:1", "3:MALFORMED_REQUEST", "4:1", "5:-1"]);
}

#[test]
fn arrays_and_any_line_ends_are_read() {
    let requests: Vec<Value> = (5..8).map(|value| serde_json::from_str(&request(value)).unwrap()).collect();
    let lines: String = (5..8).map(request).collect();
    let spread = requests.iter().map(|request| format!("{request:#}\n")).collect();
    let ends = ["\r", "\r\n", "\r\r\n"].map(|end| lines.replace('\n', end));
    for input in [json!(requests).to_string(), format!("\n{:#}\n", json!(requests)), spread].into_iter().chain(ends) {
        assert_eq!(digest(&stonewise("batch").feed(&input).success()), ["1:5", "2:6", "3:7"], "{input:?}");
    }
    assert_eq!(stonewise("batch").feed("[ ]").success(), "");

    let odd = format!(r#"[{{"id": "]\"}}", "gmae": [{{}}]}}, 7, {}, null]"#, request(5));
    let expected = ["1:MALFORMED_REQUEST", "2:MALFORMED_REQUEST", "3:5", "4:MALFORMED_REQUEST"];
    assert_eq!(digest(&stonewise("batch").feed(odd).stdout), expected);
    let cut = stonewise("batch").feed(format!("[{}, {{", request(5)));
    assert_eq!((cut.status, digest(&cut.stdout)), (Some(2), vec!["1:5".into()]));
    assert_has(&cut.stderr, "the JSON array is cut short");
}

#[test]
fn a_stray_line_between_spread_requests_fails_alone() {
    let [first, last] = [5, 7].map(|value| format!("{:#}", serde_json::from_str::<Value>(&request(value)).unwrap()));
    for stray in ["# note", "// 6\" long", "see {this", "}", "7", "{\n\"game: 1\n}"] {
        for input in [format!("{first}\n{stray}\n{last}"), format!("[{first},\n{stray}\n{last}]")] {
            assert_eq!(
                digest(&stonewise("batch").feed(&input).stdout),
                ["1:5", "2:MALFORMED_REQUEST", "3:7"],
                "{input}"
            );
        }
    }
    assert_eq!(digest(&stonewise("batch").feed(format!("{first}\n\u{feff}{last}")).success()), ["1:5", "2:7"]);
}

#[test]
fn a_long_array_on_one_line_keeps_its_order() {
    let input = format!("[{}]", (1..=20_000).map(request).collect::<Vec<_>>().join(",").replace('\n', ""));
    let output = stonewise("batch").feed(input).success();
    assert!(digest(&output).into_iter().eq((1..=20_000).map(|place| format!("{place}:{place}"))));
}

#[test]
fn explanations_and_reviews_are_those_of_the_single_commands() {
    let (server, line) = (Server::start(&[]), r#"{"game": "take-ends", "values": [3, 9, 1, 2], "moves": ["L"]}"#);
    for (method, key) in [("explain", "explanation"), ("review", "review")] {
        let expected = stonewise(&format!("{method} take-ends 3 9 1 2 --moves L")).json();
        for target in [String::new(), format!("--server {}", server.url())] {
            let output = stonewise(&format!("batch --method {method} {target}")).feed([line; 300].join("\n")).success();
            assert!(results(&output).into_iter().eq((1..=300).map(|line| json!({"line": line, key: expected}))));
        }
    }
}

#[test]
fn flags_set_what_a_request_does_not() {
    let input = "1 2 3 4\n{\"values\": [1, 2, 3, 4], \"maxMoves\": 2, \"omit_text\": false}";
    let command = "batch --game split-row --method explain --omit-text --max-moves 1 --max-rounds 0";
    let shape = |result: Value| {
        let reply = &result["explanation"];
        (reply["moves"].as_array().unwrap().len(), reply["summary"].is_string(), reply["line"].is_array())
    };
    let shapes: Vec<_> = results(&stonewise(command).feed(input).success()).into_iter().map(shape).collect();
    assert_eq!(shapes, [(1, false, false), (2, true, false)]);
    stonewise("batch --omit-text").end().assert_fails(2, "--omit-text needs --method explain or review");
    stonewise("batch --max-take 3").end().assert_fails(2, "--game");
}

#[test]
fn a_review_can_stop_at_a_move_that_is_illegal_or_cannot_be_read() {
    let input =
        ["1 3 1", "1 pass 1", "1 3 pass"].map(|moves| format!(r#"{{"values": [2,2,1,1], "moves": "{moves}"}}"#));
    let output = stonewise("batch --game take-left --method review --stop-at-illegal").feed(input.join("\n")).success();
    let reviews = results(&output);
    for (index, cause) in ["3 stones", "\"pass\"", "3 stones"].into_iter().enumerate() {
        let review = &reviews[index]["review"];
        assert_eq!((review["rounds"].as_array().unwrap().len(), &review["rounds"][0]["regret"]), (1, &json!("2")));
        assert_has(review["illegalMove"]["message"].as_str().unwrap(), cause);
    }
}

#[test]
fn each_element_of_a_list_is_one_move() {
    let review = |moves: &str, flag: &str| {
        let line = format!(r#"{{"game": "take-left", "values": [2,2,1,1], "moves": [{moves}]}}"#);
        results(&stonewise(&format!("batch --method review {flag}")).feed(line).stdout).remove(0)
    };
    assert_eq!(review(r#"" 1\n", 2.0"#, "")["review"]["rounds"].as_array().unwrap().len(), 2);
    for bad in [r#""""#, r#""1 stone""#, r#""1,1""#, "null", "1.5", "true", "[1]", "1e99"] {
        for (before, index) in [("", 0), ("1, ", 1)] {
            let (moves, blame) =
                (format!("{before}{bad}, 1"), format!("moves[{index}]: \"{}\"", bad.trim_matches('"')));
            let stopped = &review(&moves, "--stop-at-illegal")["review"];
            assert_eq!(stopped["rounds"].as_array().map_or(0, Vec::len), index, "{moves}");
            assert_has(stopped["illegalMove"]["message"].as_str().unwrap(), &blame);
            assert_eq!(review(&moves, "")["error"], stopped["illegalMove"]);
        }
    }
}
