//! A seeded search for work that the budget does not count. `docs/algorithms.md` says how to read it.
//!
//! `cargo bench --bench budget -- [GAME]... [FIRST..END]` tries the cases with those numbers in the named games.
//! Given one case alone, it also shows where each method's longest stretch ends.

mod clock;
#[path = "../../tests/common"]
#[allow(dead_code, reason = "only the random rules and rows are needed")]
mod common {
    pub mod oracle;
    pub mod rows;
}
#[cfg(feature = "script")]
mod game_files;
mod games;
mod methods;
mod searched;
mod stopwatch;

use std::ops::Range;
use std::process::ExitCode;

use stonewise::Kind;

use self::common::rows::Random;
use self::games::{Case, GAMES};
use self::methods::{METHODS, Method};
use self::stopwatch::Timing;

/// What the service lets a call spend on an async thread, and enough for long loops to show.
const STEP_LIMITS: [u64; 2] = [200_000, 50_000_000];
/// A shorter call harms nobody, however few steps it is charged.
const MIN_RATED_NANOS: f64 = 500_000.0;
/// A time that would be the worst so far is the least of so many runs.
const RUNS: usize = 3;

/// A column's title, and its figure for one call.
type Measure = (&'static str, fn(&Timing) -> f64);

const MEASURES: [Measure; 3] = [
    ("longest stretch between polls, ms", |timing| timing.longest_stretch / 1e6),
    ("longest call within 200,000 steps, ms", |timing| {
        if timing.max_steps == STEP_LIMITS[0] { timing.total / 1e6 } else { 0.0 }
    }),
    ("most time for a step, ns", |timing| match timing.steps {
        Some(steps) if timing.total >= MIN_RATED_NANOS => timing.total / steps.max(1) as f64,
        _ => 0.0,
    }),
];

/// A measure's largest figure, and the case that gave it.
#[derive(Clone, Default)]
struct Worst {
    figure: f64,
    number: u64,
    description: String,
}

fn main() -> ExitCode {
    let (mut names, mut numbers) = (Vec::new(), None);
    for argument in std::env::args().skip(1).filter(|argument| !argument.starts_with('-')) {
        if let Some(range) = parse_range(&argument) {
            numbers = Some(range);
        } else if GAMES.iter().any(|(name, ..)| *name == argument) {
            names.push(argument);
        } else {
            let games = GAMES.iter().map(|(name, ..)| *name).collect::<Vec<_>>().join(", ");
            eprintln!("{argument:?} is no game and no range of cases; use {games}, or a range such as 0..500");
            return ExitCode::from(2);
        }
    }
    for kind in Kind::ALL {
        assert!(GAMES.iter().any(|(name, ..)| *name == kind.name()), "{kind} needs an entry in GAMES");
    }
    for (name, count, draw) in
        GAMES.iter().filter(|(name, ..)| names.is_empty() || names.iter().any(|each| each == name))
    {
        println!("\n## {name}\n");
        let numbers = numbers.clone().unwrap_or(0..*count);
        let cases = numbers.clone().map(|number| (number, draw(&mut Random(number))));
        if numbers.count() == 1 {
            cases.for_each(|(_, case)| locate(&case));
        } else {
            print_table(&sweep(cases));
        }
    }
    ExitCode::SUCCESS
}

/// From `0..500`, or `7` for that case alone.
fn parse_range(text: &str) -> Option<Range<u64>> {
    match text.split_once("..") {
        Some((first, end)) => Some(first.parse().ok()?..end.parse().ok()?),
        None => text.parse().ok().map(|number: u64| number..number.saturating_add(1)),
    }
}

/// For each method, the worst of each measure.
fn sweep(cases: impl Iterator<Item = (u64, Case)>) -> Vec<[Worst; 3]> {
    let mut table = vec![<[Worst; 3]>::default(); METHODS.len()];
    for (number, case) in cases {
        for (&(_, method), line) in METHODS.iter().zip(&mut table) {
            for max_steps in STEP_LIMITS {
                let figures = measure(&case, method, max_steps, line);
                for (worst, figure) in line.iter_mut().zip(figures).filter(|(worst, figure)| *figure > worst.figure) {
                    *worst = Worst { figure, number, description: case.description.clone() };
                }
            }
        }
    }
    table
}

fn measure(case: &Case, method: Method, max_steps: u64, so_far: &[Worst; 3]) -> [f64; 3] {
    let mut figures = [f64::MAX; 3];
    for _ in 0..RUNS {
        let timing = stopwatch::time(max_steps, None, |budget| method(case, budget));
        figures = std::array::from_fn(|column| figures[column].min(MEASURES[column].1(&timing)));
        if figures.iter().zip(so_far).all(|(figure, worst)| *figure <= worst.figure) {
            break;
        }
    }
    figures
}

fn print_table(table: &[[Worst; 3]]) {
    println!("| method | {} |\n|---|--:|--:|--:|", MEASURES.map(|(title, _)| title).join(" | "));
    for ((name, _), line) in METHODS.iter().zip(table) {
        let cell = |worst: &Worst| {
            if worst.figure > 0.0 { format!("{:.1} (#{})", worst.figure, worst.number) } else { "".into() }
        };
        println!("| {name} | {} |", line.each_ref().map(cell).join(" | "));
    }
    let mut named: Vec<_> = table.iter().flatten().filter(|worst| worst.figure > 0.0).collect();
    named.sort_by_key(|worst| worst.number);
    named.dedup_by_key(|worst| worst.number);
    println!();
    named.iter().for_each(|worst| println!("- #{}: {}", worst.number, worst.description));
}

/// Polls fall alike in every run, so a second run can take a backtrace at the one that ended the longest stretch.
fn locate(case: &Case) {
    println!("{}", case.description);
    for (name, method) in METHODS {
        for max_steps in STEP_LIMITS {
            let time = |traced_poll| stopwatch::time(max_steps, traced_poll, |budget| method(case, budget));
            let Timing { total, steps, longest_stretch, polls_before_longest, .. } = time(None);
            let place = time(Some(polls_before_longest)).trace.unwrap_or_else(|| "the end of the call".into());
            let steps = steps.map_or(format!("up to {max_steps}"), |steps| steps.to_string());
            let (total, longest_stretch) = (total / 1e6, longest_stretch / 1e6);
            println!("- {name}: {total:.2} ms, {steps} steps; {longest_stretch:.2} ms before {place}");
        }
    }
}
