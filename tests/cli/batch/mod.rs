//! Streams of requests, and carrying on after an interruption.

mod forms;
mod strain;

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};

use serde_json::Value;
use tempfile::TempDir;

use crate::common::Server;
use crate::run::{Ended, assert_has, stonewise, wait};

/// A line whose solution has the value `value`.
pub fn request(value: usize) -> String {
    format!("{{\"game\": {{\"take_left\": {{\"values\": [{value}]}}}}}}\n")
}

/// Each result as "line:value" or "line:reason".
fn digest(output: &str) -> Vec<String> {
    let one = |result: Value| {
        let value = result["solution"]["outcome"]["value"].as_str();
        format!("{}:{}", result["line"], value.or(result["error"]["reason"].as_str()).unwrap())
    };
    output.lines().map(|line| one(serde_json::from_str(line).unwrap())).collect()
}

#[test]
fn a_bad_line_fails_alone() {
    let illegal = r#"{"game": {"takeEnds": {"values": ["1", 2]}}, "moves": [{"merge": {"count": 2}}]}"#;
    let text = format!("\u{feff}{}\r\n{{\"game\": [\n{{}}\n{illegal}\n{}", request(5), request(6));
    let ended = stonewise("batch").feed([text.as_bytes(), b"\xff\n", request(7).trim().as_bytes()].concat());
    assert_eq!(
        digest(&ended.stdout),
        ["1:5", "3:MALFORMED_REQUEST", "4:UNKNOWN_GAME", "5:ILLEGAL_MOVE", "6:6", "7:MALFORMED_REQUEST", "8:7"]
    );
    assert_eq!(ended.status, Some(2));
    assert_has(&ended.stderr, "4 of 7 requests failed, the first on line 3");
}

#[test]
fn a_bad_number_is_explained() {
    assert_has(&stonewise("batch").feed(request(7).replace('7', "2.5")).stdout, "expected a whole number");
}

#[test]
fn a_long_file_keeps_its_order() {
    let output = stonewise("batch -").feed((1..=20_000).map(request).collect::<String>()).success();
    assert!(digest(&output).into_iter().eq((1..=20_000).map(|line| format!("{line}:{line}"))));
}

#[test]
fn each_line_is_answered_before_the_next_arrives() {
    let mut child = stonewise("batch").spawn();
    let (mut stdin, mut results) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for line in 1..=3 {
        stdin.write_all(request(9).as_bytes()).unwrap();
        assert_eq!(digest(&results.next().unwrap().unwrap()), [format!("{line}:9")]);
    }
    drop(stdin);
    wait(child).success();
}

#[test]
fn calls_shrink_to_a_servers_limits() {
    let server = Server::start(&["--max-batch", "3", "--max-values", "2"]);
    let input = [request(1), request(2), request(3).replace("[3]", "[1,2,3]"), request(4), request(5)].concat();
    let ended = stonewise(&format!("batch --server {}", server.url())).feed(input);
    assert_eq!(digest(&ended.stdout), ["1:1", "2:2", "3:ROW_TOO_LONG", "4:4", "5:5"]);
    assert_eq!(ended.status, Some(4));
}

/// Runs a batch over `input` with an output file that holds `earlier`, and gives what it holds then.
fn run_over(input: &str, earlier: &str, flags: &str) -> (Ended, String) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("in"), input).unwrap();
    fs::write(folder.path().join("out"), earlier).unwrap();
    let ended = stonewise(&format!("batch in --output out {flags}")).within(&folder).end();
    (ended, fs::read_to_string(folder.path().join("out")).unwrap())
}

#[test]
fn resuming_from_any_cut_gives_the_whole_output() {
    let input = [request(1), "\n".into(), "oops\n".into(), request(4), request(5)].concat();
    let whole = run_over(&input, "", "");
    assert_eq!(digest(&whole.1), ["1:1", "3:MALFORMED_REQUEST", "4:4", "5:5"]);
    let near_line_ends = whole.1.match_indices('\n').flat_map(|(at, _)| [at - 40, at, at + 1, at + 4]);
    for cut in near_line_ends.chain([0]).filter(|&cut| cut <= whole.1.len()) {
        assert_eq!(run_over(&input, &whole.1[..cut], "--resume"), whole, "cut at {cut}");
    }
}

#[test]
fn explanations_resume_only_under_the_same_flags() {
    let (input, flags) = ("7 3 4\n1 2 3 4\nx\n5 6\n", "--game split-row --method explain --resume");
    let whole = run_over(input, "", flags);
    let earlier: String = whole.1.split_inclusive('\n').take(3).collect();
    assert_eq!(run_over(input, &earlier, flags), whole);
    for other in
        ["--game split-row --resume", "--game take-ends --method explain --resume", &format!("{flags} --omit-text")]
    {
        run_over(input, &earlier, other).0.assert_fails(2, "out, line 2: this is not the result");
    }
}

#[test]
fn results_that_flags_made_shorter_do_not_resume_without_them() {
    let input = "{\"game\": \"take-ends\", \"values\": [3, 9, 1, 2], \"moves\": \"L\"}\n";
    for (method, flag) in [("explain", "--omit-text"), ("explain", "--max-rounds 0"), ("review", "--omit-text")] {
        let earlier = run_over(input, "", &format!("--method {method} {flag}")).1;
        let (ended, after) = run_over(&input.repeat(2), &earlier, &format!("--method {method} --resume"));
        ended.assert_fails(2, "out, line 1: this is not the result");
        assert_eq!(after, earlier);
    }
}

#[test]
fn results_that_lack_a_later_field_still_resume() {
    let older = "{\"line\":1,\"solution\":{\"outcome\":{\"value\":\"5\"}}}\n";
    let (ended, after) = run_over(&(request(5) + &request(6)), older, "--resume");
    assert_eq!((ended.status, digest(&after)), (Some(0), vec!["1:5".into(), "2:6".into()]));
}

#[test]
fn results_resume_whatever_their_wording_but_not_whatever_their_numbers() {
    let input = "{\"id\": \"a\u{9b}\", \"game\": \"take-ends\", \"values\": [3, 9, 1, 2], \"moves\": \"L pass\"}\n";
    let cases = [
        (input.replace(" pass", ""), "--method explain --resume", "\"summary\":\""),
        (input.into(), "--method review --stop-at-illegal --resume", "\"comment\":\""),
        (input.into(), "--method review --stop-at-illegal --resume", "\"message\":\""),
    ];
    for (input, flags, prose) in cases {
        let first = run_over(&input, "", flags).1;
        let second = first.replace("{\"line\":1,", "{\"line\":2,");
        let reworded = first.replace(prose, &format!("{prose}In other words: "));
        for older in
            [reworded, first.replace("\"over\":false", "").replace(",}", "}"), first.replace("\\u009b", "\u{9b}")]
        {
            assert_ne!(older, first);
            assert_eq!(run_over(&input.repeat(2), &older, flags).1, older + &second);
        }
        for other in [first.replace("\"gain\":\"", "\"gain\":\"1"), first.replace("\"id\":\"a", "\"id\":\"b")] {
            run_over(&input.repeat(2), &other, flags).0.assert_fails(2, "out, line 1: this is not the result");
        }
    }
}

#[test]
fn other_files_are_left_untouched() {
    let input = request(1) + &request(2);
    let results_of = |input: &str| run_over(input, "", "").1;
    for (earlier, flags, message) in [
        (results_of(&input), "", "pass --resume"),
        ("my notes".into(), "--resume", "out, line 1: this is not the result"),
        (r#"{"line":1,"text":"my notes"}"#.into(), "--resume", "out, line 1: this is not the result"),
        (r#"{"line":1,"text":"my no"#.into(), "--resume", "out, line 1: this is not the result"),
        (r#"{"line":7,"solution":{"posi"#.into(), "--resume", "out, line 1: this is not the result"),
        (r#"{"line":1}"#.into(), "--resume", "out, line 1: this is not the result"),
        (r#"{"line":1,"solution":{}}"#.into(), "--resume", "out, line 1: this is not the result"),
        (r#"{"line":1,"error":{"code":404}}"#.into(), "--resume", "out, line 1: this is not the result"),
        (results_of(&request(8)).trim().into(), "--resume", "out, line 1: this is not the result"),
        (input.clone(), "--resume", "out, line 1: this is not the result"),
        (results_of(&request(8)), "--resume", "out, line 1: this is not the result"),
        (results_of(&(input.clone() + &request(3))), "--resume", "out, line 3: this is not the result"),
    ] {
        let (ended, after) = run_over(&input, &earlier, flags);
        ended.assert_fails(2, message);
        assert_eq!(after, earlier);
    }
}

#[test]
fn two_runs_cannot_share_an_output() {
    let folder = TempDir::new().unwrap();
    let held = File::create(folder.path().join("out")).unwrap();
    held.lock().unwrap();
    stonewise("batch --output out --resume").within(&folder).feed(request(1)).assert_fails(1, "another run");
}
