//! Large inputs under `ulimit -v`: the answer or a clear error, and never an abort.

use std::fs;
use std::process::{Command, Stdio};

use tempfile::NamedTempFile;

use crate::common;
use crate::run::{Ended, assert_has, wait};

const STEP_MIB: usize = 12;

fn run_capped(cap_mib: usize, command: &str, input: &NamedTempFile) -> Ended {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit -v {} && exec \"$0\" {command}", cap_mib << 10)]);
    shell.arg(common::stonewise().get_program()).stdin(input.reopen().unwrap());
    wait(shell.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
}

fn file_of(text: impl AsRef<[u8]>) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    file
}

/// Raises the cap from the least at which the program runs, until the output has `answer`.
fn is_refused_until_it_fits(command: &str, input: impl AsRef<[u8]>, answer: &str) {
    let (input, nothing) = (file_of(input), file_of(""));
    let caps = (STEP_MIB..2_000).step_by(STEP_MIB);
    let caps = caps.skip_while(|&cap| run_capped(cap, "solve take-ends 1", &nothing).status != Some(0));
    for (refusals, cap) in caps.enumerate() {
        let ended = run_capped(cap, command, &input);
        if ended.status == Some(0) {
            assert!(refusals > 0, "{command} needs a larger input");
            return assert_has(&ended.stdout, answer);
        }
        assert_eq!(ended.status, Some(4), "{command} in {cap} MiB: {}", ended.stderr);
        assert_has(&(ended.stdout + &ended.stderr), "the system refused");
    }
    panic!("{command} never had enough memory");
}

#[test]
fn judge_reads_a_long_row_or_many_cases() {
    is_refused_until_it_fits("judge leetcode-1406", format!("[{}1]", "0,".repeat(3_000_000)), "Alice");
    is_refused_until_it_fits("judge leetcode-292", "5\n".repeat(400_000), "true");
}

#[test]
fn solve_reads_a_long_row() {
    is_refused_until_it_fits("solve take-left --json", "0\n".repeat(4_000_000), r#""value": "0""#);
}

#[test]
fn batch_reads_a_long_line_in_any_form() {
    let row = format!("[{}1]", "0,".repeat(2_000_000));
    for line in [format!(r#"{{"values": {row}}}"#), format!(r#"{{"game": {{"take_left": {{"values": {row}}}}}}}"#)] {
        is_refused_until_it_fits("batch --game take-left", line, r#""outcome":{"value":"-1""#);
    }
}
