//! A game file's search beside the same rules memoised in Python. Both are timed once, by processor time.

use std::fs;
use std::process::Command;

use stonewise::{Budget, GameFile};

use crate::Section;
use crate::clock::thread_nanos;
use crate::common::rows::row;
use crate::timing::{header, rounded, show};

pub const SECTIONS: &[Section] = &[("game-files", two_stacks)];

const STONES: usize = 1_000;
const POSITIONS: usize = (STONES + 1) * (STONES + 1);

fn two_stacks() {
    let stack = |seed| row("uniform", STONES, seed).iter().map(|value| value % 1_000 + 1).collect::<Vec<_>>();
    let stacks = vec![stack(1), stack(2)];
    let file = GameFile::from_text("two-stacks.lua", include_str!("../../examples/games/two-stacks.lua")).unwrap();
    let (began, budget) = (thread_nanos(), &mut Budget::default());
    let (value, our_bytes) =
        with_peak_bytes(|| file.game(stacks.clone(), budget).unwrap().solve(budget).unwrap().outcome.value);
    let (ours, steps) = ((thread_nanos() - began) / 1e9, budget.steps_used());

    let mut python = Command::new("python3");
    python.args(["-c", include_str!("two_stacks.py"), &format!("{stacks:?}")]);
    let printed = String::from_utf8(python.output().unwrap().stdout).unwrap();
    let figures: Vec<f64> = printed.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let [their_value, theirs] = figures[..] else { panic!("Python printed {printed:?}") };
    assert_eq!(value as f64, their_value);

    let each = |bytes: f64| rounded(bytes / POSITIONS as f64);
    header(&[&format!("{POSITIONS} positions"), "time", "ratio", "bytes a position", "steps a position"]);
    println!("| game file | {} | 1.0 | {} | {} |", show(ours), our_bytes.map_or("".into(), each), each(steps as f64));
    println!("| memoised in Python | {} | {} | | |", show(theirs), rounded(theirs / ours));
}

/// What `work` returns, and how far it raises the process's resident memory. Only Linux tells.
fn with_peak_bytes<T>(work: impl FnOnce() -> T) -> (T, Option<f64>) {
    let peak = || {
        let status = fs::read_to_string("/proc/self/status").ok()?;
        let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        Some(kib.trim().strip_suffix(" kB")?.parse::<f64>().ok()? * 1024.0)
    };
    // This sets the peak to what is resident now.
    let before = fs::write("/proc/self/clear_refs", "5").ok().and_then(|()| peak());
    (work(), peak().zip(before).map(|(after, before)| after - before))
}
