//! `check` on shell scripts, in which `$0` is the binary itself.

use std::io::Read;
use std::process::Command;
use std::{fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::run::{Run, assert_has, stonewise, wait};

fn check(line: &str, script: &str) -> Run {
    stonewise(&format!("check {line} -- sh -c")).args(&[script, env!("CARGO_BIN_EXE_stonewise")])
}

#[track_caller]
fn failure(line: &str, script: &str) -> Value {
    let ended = check(&format!("{line} --json"), script).end();
    assert_eq!((ended.status, ended.stderr.as_str()), (Some(6), ""), "{}", ended.stdout);
    serde_json::from_str(&ended.stdout).unwrap()
}

#[test]
fn a_right_program_is_accepted_whatever_its_spacing() {
    let report = check("leetcode-486", r#""$0" judge leetcode-486 | tr '\n' ' '"#).end().stdout;
    assert_has(&report, "passed  the largest size");
    assert_has(&report, "Accepted.");
}

#[test]
fn a_wrong_answer_is_shrunk_named_and_explained() {
    // LintCode's problem is the same game, in which a draw loses.
    let script = r#""$0" judge lintcode-396"#;
    let expected = json!({
        "verdict": "wrong_answer", "seed": 0, "input": "[1,1]\n", "values": [1, 1], "expected": "true", "got": "false",
        "mistake": "counts a draw as a loss for the first player",
    });
    let mut found = failure("leetcode-486", script);
    let cause = found.as_object_mut().unwrap().remove("cause").unwrap();
    assert_eq!(found, expected);
    assert_has(cause.as_str().unwrap(), "answers like one that counts a draw as a loss");
    let report = check("leetcode-486", script).end().stdout;
    assert_has(&report, "The second player takes [1]");
    for terms in ["total", "lead"] {
        let suggested = report.split_once(&format!("Every position's {terms}: stonewise ")).unwrap().1;
        assert_has(&stonewise(suggested.lines().next().unwrap()).text(), "draw");
    }
}

#[test]
fn a_wrong_letter_is_explained_on_its_own_pile() {
    let report = check("cses-1729", r#""$0" judge cses-1729 | tr L W"#).end().stdout;
    assert_has(&report, "Best play on a pile of 2");
    assert_has(&report, "the second player wins");
    let suggested = report.rsplit_once("stonewise ").unwrap().1;
    stonewise(suggested.lines().next().unwrap()).text();
}

#[test]
fn a_long_failure_is_shrunk_within_the_limits() {
    let script = r#"cat >in; awk -F, 'NF > 40 { exit 1 }' in && "$0" judge leetcode-877 in"#;
    let report = failure("leetcode-877", script);
    let values: Vec<i64> = serde_json::from_value(report["values"].clone()).unwrap();
    // The length must be even, and the sum odd.
    assert_eq!((&report["verdict"], values.len(), values.iter().sum::<i64>()), (&json!("crash"), 42, 43));
}

#[test]
fn a_failure_that_needs_an_earlier_case_keeps_it() {
    let script = r#""$0" judge leetcode-1690 | awk 'NR == 1 { first = $0 } { print first }'"#;
    assert_eq!(failure("leetcode-1690", script)["input"].as_str().unwrap().lines().count(), 2);
}

#[test]
fn extra_output_a_flood_and_a_signal_all_fail() {
    assert_eq!(failure("cses-1097", r#""$0" judge cses-1097; echo 0"#)["got"], "1\n0");
    let flood = failure("cses-1097", "yes | head -c 20000000");
    assert!(flood["verdict"] == "wrong_answer" && flood["got"].as_str().unwrap().len() <= 1_000);
    assert_eq!(failure("cses-1097", r#""$0" judge cses-1097; kill -SEGV $$"#)["verdict"], "crash");
}

#[test]
fn what_a_program_prints_cannot_steer_the_terminal() {
    let ended = check("cses-1097", r"printf '\033]0;x\007' | tee /dev/stderr").env("CLICOLOR_FORCE", "1").end();
    assert_has(&ended.stdout, r"\u{1b}]0;x");
    // Without colour the stream strips every escape, so only a coloured report shows that none is the program's.
    let printed = ended.stdout + &ended.stderr;
    assert!(!printed.replace("\u{1b}[", "").contains(['\u{1b}', '\u{7}']), "{printed:?}");
}

/// A script that leaves a child holding a pipe open for a minute, and a reader of that pipe.
fn lingering_child(folder: &TempDir) -> (String, impl FnOnce() -> fs::File + use<>) {
    let pipe = folder.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let script = format!("exec 3>'{}'; (sleep 60; echo survived >&3) & echo started >&3; wait", pipe.display());
    (script, move || fs::File::open(pipe).unwrap())
}

#[test]
fn a_timeout_ends_the_whole_group() {
    let folder = TempDir::new().unwrap();
    let (script, open) = lingering_child(&folder);
    let reader = thread::spawn(|| std::io::read_to_string(open()).unwrap());
    assert_eq!(failure("cses-1097 --time-limit 2", &script)["verdict"], "timeout");
    assert_eq!(reader.join().unwrap(), "started\n");
}

#[test]
fn a_signal_to_stop_ends_the_group_and_removes_the_folder() {
    let (folder, temporary) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (script, open) = lingering_child(&folder);
    let run = check("cses-1097 --time-limit 5m", &script).env("TMPDIR", temporary.path().to_str().unwrap()).spawn();
    let mut pipe = open();
    pipe.read_exact(&mut [0; "started\n".len()]).unwrap();
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 1);
    assert!(Command::new("sh").args(["-c", &format!("kill {}", run.id())]).status().unwrap().success());
    assert_eq!(wait(run).status, None);
    assert_eq!(std::io::read_to_string(pipe).unwrap(), "");
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
}

#[test]
fn the_group_ends_even_if_check_is_killed_outright() {
    let (folder, temporary) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (script, open) = lingering_child(&folder);
    let mut run = check("cses-1097 --time-limit 5m", &script).env("TMPDIR", temporary.path().to_str().unwrap()).spawn();
    let mut pipe = open();
    pipe.read_exact(&mut [0; "started\n".len()]).unwrap();
    run.kill().unwrap();
    run.wait().unwrap();
    assert_eq!(std::io::read_to_string(pipe).unwrap(), "");
}

#[test]
fn answers_may_go_to_the_file_that_output_path_names() {
    let report = failure("hackerrank-bricks-game", r#"echo chatter; echo -7 >"$OUTPUT_PATH""#);
    assert_eq!(report["got"], "-7");
}

#[test]
fn a_usaco_solution_may_use_its_named_files() {
    for (problem, stem) in [("a-game", "game1"), ("treasure-chest", "treasure"), ("a-coin-game", "xoinc")] {
        let report = failure(&format!("usaco-{problem}"), &format!("echo chatter; cp {stem}.in {stem}.out"));
        assert_eq!(report["got"], report["input"].as_str().unwrap().trim_end());
    }
}

#[test]
fn silence_is_called_silence_and_an_unknown_fault_gets_no_cause() {
    assert_has(failure("cses-1097", "true")["cause"].as_str().unwrap(), "printed nothing");
    assert_eq!(failure("cses-1097", "echo 12345").get("cause"), None);
}

#[test]
fn a_command_finds_its_files_but_works_in_another_folder() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("my $(solution).sh"), "echo left >litter; echo 7").unwrap();
    let ended = stonewise("check cses-1097 --json -- sh").args(&["my $(solution).sh"]).within(&folder).end();
    assert_has(&ended.stdout, r#""got": "7""#);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn what_cannot_run_is_a_plain_message() {
    let folder = TempDir::new().unwrap();
    let run = |line: &str| stonewise(line).within(&folder).env("PATH", "").end();
    for (file, compiler) in
        [("a.py", "python3"), ("a.cpp", "g++"), ("a.c", "gcc"), ("a.java", "javac"), ("a.js", "node")]
    {
        fs::write(folder.path().join(file), "").unwrap();
        let without = stonewise(&format!("check cses-1097 {file}")).env("PATH", folder.path().to_str().unwrap());
        without.within(&folder).end().assert_fails(1, &format!("{compiler} was not found"));
    }
    run("check cses-1097 --json -- no-such-program").assert_fails(1, "no-such-program was not found");
    run("check leetcode-1563 a.py").assert_fails(2, "no class Solution with a method stoneGameV");
    run("check cses-1097 a.rs").assert_fails(2, "put its command after --");
    run("check cses-1097 missing.py").assert_fails(2, "cannot read missing.py");
    run("check cses-1097 a.py --time-limit 0").assert_fails(2, "above zero");
}
