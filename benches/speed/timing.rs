//! Timing, and printing times.

use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::clock::thread_nanos;

const MIN_RUNS: usize = 3;
const MIN_TIME: Duration = Duration::from_millis(150);
const MAX_TIME: Duration = Duration::from_secs(3);

/// The fastest of several runs in seconds, and the result. Making the input is not timed.
pub fn best<I, T>(input: impl FnMut() -> I, work: impl FnMut(I) -> T) -> (f64, T) {
    let epoch = Instant::now();
    best_by(|| epoch.elapsed().as_secs_f64(), input, work)
}

/// The same by processor time, for work on this thread that takes far longer than reading that clock does.
pub fn best_on_this_thread<I, T>(input: impl FnMut() -> I, work: impl FnMut(I) -> T) -> (f64, T) {
    best_by(|| thread_nanos() / 1e9, input, work)
}

fn best_by<I, T>(seconds: impl Fn() -> f64, mut input: impl FnMut() -> I, mut work: impl FnMut(I) -> T) -> (f64, T) {
    let (began, mut fastest, mut runs) = (Instant::now(), f64::MAX, 0);
    loop {
        let input = black_box(input());
        let start = seconds();
        let result = black_box(work(input));
        fastest = fastest.min(seconds() - start);
        runs += 1;
        if began.elapsed() > if runs < MIN_RUNS { MAX_TIME } else { MIN_TIME } {
            return (fastest, result);
        }
    }
}

pub fn show(seconds: f64) -> String {
    let (number, unit) = match seconds {
        ..1e-3 => (seconds * 1e6, "µs"),
        ..1.0 => (seconds * 1e3, "ms"),
        _ => (seconds, "s"),
    };
    format!("{} {unit}", rounded(number))
}

pub fn rounded(number: f64) -> String {
    format!("{number:.*}", usize::from(number < 10.0))
}

/// The head of a Markdown table.
pub fn header(columns: &[&str]) {
    println!("| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}
