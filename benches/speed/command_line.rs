//! The real binary on long inputs.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use tempfile::{NamedTempFile, TempDir};

use crate::Section;
use crate::common::rows::row;
use crate::common::{Server, stonewise};
use crate::timing::{best, header, rounded, show};

pub const SECTIONS: &[Section] = &[("start", start), ("long-text", long_text), ("datasets", datasets)];

/// Names an older binary to run beside this one.
const BASELINE: &str = "STONEWISE_BASELINE";
const DATASET_ROWS: u64 = 200_000;

fn file_of(lines: impl Iterator<Item = String>) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    let mut writer = BufWriter::new(file.reopen().unwrap());
    lines.for_each(|line| writeln!(writer, "{line}").unwrap());
    writer.flush().unwrap();
    file
}

/// The fastest of several runs, each of which prints into `output`.
fn time(command: &mut Command, output: &Path) -> f64 {
    best(|| File::create(output).unwrap(), |file| assert!(command.stdout(file).status().unwrap().success())).0
}

/// A line of a table. `run` times a binary.
fn beside_baseline(name: &str, run: impl Fn(Command) -> f64) {
    let ours = run(stonewise());
    match env::var_os(BASELINE).map(|binary| run(Command::new(binary))) {
        Some(older) => println!("| {name} | {} | {} | {} |", show(ours), show(older), rounded(older / ours)),
        None => println!("| {name} | {} | | |", show(ours)),
    }
}

/// Commands so small that nearly all their time is the start of the process.
fn start() {
    let output = NamedTempFile::new().unwrap();
    header(&["command", "time", &format!("with {BASELINE}"), "ratio"]);
    for command in ["solve split-row 7 3 4 5 6 6", "explain take-ends 3 9 1 2", "games"] {
        beside_baseline(&format!("`{command}`"), |mut binary| time(binary.args(command.split(' ')), output.path()));
    }
}

fn long_text() {
    let column = |len: u32| file_of((1..=len).map(|value| value.to_string()));
    let list = file_of([format!("{:?}", row("signed", 10_000_000, 1))].into_iter());
    let output = NamedTempFile::new().unwrap();
    header(&["command", "time", &format!("with {BASELINE}"), "ratio"]);
    for (name, arguments, input) in [
        ("`solve take-left` on a column of 10,000,000 values", ["solve", "take-left"], column(10_000_000)),
        ("`solve take-left` on a list of 10,000,000 values", ["solve", "take-left"], list),
        ("`replay take-left --max-take 1` of 1,000,000 rounds", ["replay", "take-left"], column(1_000_000)),
    ] {
        let options = if arguments[0] == "replay" { &["--max-take", "1", "--file"][..] } else { &["--file"] };
        beside_baseline(name, |mut binary| time(binary.args(arguments).args(options).arg(input.path()), output.path()));
    }
}

/// Rows of 8 to 12 stones, a JSON list on each line.
fn short_rows(count: u64) -> NamedTempFile {
    file_of((0..count).map(|seed| format!("{:?}", row("uniform", 8 + seed as usize % 5, seed))))
}

fn value_every_move(game: &str, rows: &Path) -> Command {
    let mut command = stonewise();
    command.args(["batch", "--method", "explain", "--omit-text", "--max-moves", "10000", "--max-rounds", "0"]);
    command.args(["--game", game]).arg(rows);
    command
}

/// The seconds that `label.py` takes, and what it writes.
fn python(game: &str, rows: &Path, flags: &[&str]) -> (f64, String) {
    let values = NamedTempFile::new().unwrap();
    let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/datasets/run"));
    let ended = script.arg(game).args([rows, values.path()]).args(flags).stderr(Stdio::inherit()).output().unwrap();
    let seconds = String::from_utf8_lossy(&ended.stdout).trim().parse().expect("this section needs Python");
    (seconds, fs::read_to_string(values).unwrap())
}

/// The results of `batch`, as `label.py` writes them.
fn move_values(results: &Path) -> String {
    let values = |line: String| {
        let result: serde_json::Value = serde_json::from_str(&line).unwrap();
        let moves = result["explanation"]["moves"].as_array().unwrap().iter();
        format!("[{}]\n", moves.map(|valued| valued["value"].as_str().unwrap()).collect::<Vec<_>>().join(", "))
    };
    BufReader::new(File::open(results).unwrap()).lines().map(Result::unwrap).map(values).collect()
}

/// The last high-water mark that Linux shows before the process ends.
fn peak_mib(mut command: Command) -> f64 {
    let (mut child, mut peak) = (command.stdout(Stdio::null()).spawn().unwrap(), None);
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        peak = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next()?.parse().ok()).or(peak);
        thread::sleep(Duration::from_millis(5));
    }
    assert!(child.wait().unwrap().success());
    peak.map(|kib: f64| kib / 1024.0).expect("this section needs Linux")
}

fn datasets() {
    let (rows, server, folder) = (short_rows(DATASET_ROWS), Server::start(&[]), TempDir::new().unwrap());
    let (rows, results) = (rows.path(), folder.path().join("results.jsonl"));
    header(&["every move of 200,000 rows", "a plain Python table", "`batch`", "ratio", "Python over gRPC", "ratio"]);
    for game in ["split_row", "take_ends"] {
        let (table, expected) = python(game, rows, &[]);
        let batch = time(&mut value_every_move(game, rows), &results);
        let (client, answered) = python(game, rows, &["--server", &server.address]);
        assert!(answered == expected && move_values(&results) == expected, "{game}: the values differ");
        let beside_table = |seconds| format!("{} | {}", show(seconds), rounded(table / seconds));
        println!("| `{game}` | {} | {} | {} |", show(table), beside_table(batch), beside_table(client));
    }

    println!();
    header(&["peak resident MiB", "200,000 rows", "2,000,000 rows", "ratio"]);
    let generate = |count: u64| {
        let mut command = stonewise();
        command.args(["generate", "take-ends", "--length", "10", "--format", "csv", "--count", &count.to_string()]);
        command
    };
    let more_rows = short_rows(10 * DATASET_ROWS);
    for (name, commands) in [
        ("`batch`", [rows, more_rows.path()].map(|rows| value_every_move("split_row", rows))),
        ("`generate --format csv`", [DATASET_ROWS, 10 * DATASET_ROWS].map(generate)),
    ] {
        let [few, many] = commands.map(peak_mib);
        println!("| {name} | {} | {} | {:.2} |", rounded(few), rounded(many), many / few);
    }
}
