//! Timing, and printing times.

use std::hint::black_box;
use std::time::{Duration, Instant};

const MIN_RUNS: usize = 3;
const MIN_TIME: Duration = Duration::from_millis(150);
const MAX_TIME: Duration = Duration::from_secs(3);

/// The fastest of several runs in seconds, and the result. Making the input is not timed.
pub fn best<I, T>(mut input: impl FnMut() -> I, mut work: impl FnMut(I) -> T) -> (f64, T) {
    let (began, mut fastest, mut runs) = (Instant::now(), f64::MAX, 0);
    loop {
        let input = black_box(input());
        let start = Instant::now();
        let result = black_box(work(input));
        fastest = fastest.min(start.elapsed().as_secs_f64());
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
