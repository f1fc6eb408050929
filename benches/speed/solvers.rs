//! The library against the textbook algorithms. Our times run from the raw values to the answer.

use std::hint::black_box;

use stonewise::{Budget, ExplainOptions, Game, Kind};

use crate::Section;
use crate::common::rows::{AWKWARD, Random, SIGNED, STANDARD, row, with_negatives};
use crate::common::textbook;
use crate::timing::{best, header, rounded, show};

pub const SECTIONS: &[Section] = &[
    ("table", split_row_against_table),
    ("long", long_standard_rows),
    ("awkward", long_awkward_rows),
    ("explain", explain_and_replay),
    ("negative", rows_with_negative_values),
    ("ties", rows_with_many_ties),
    ("listing", long_listing),
    ("plot", crate::plot::write),
];

const MILLION: usize = 1_000_000;
const LONG: usize = 10_000_000;
/// Short rows differ a lot from seed to seed, so their times are summed over this many.
const SEEDS: u64 = 5;

fn value_and_steps(kind: Kind, values: Vec<i64>) -> (i64, u64) {
    let mut budget = Budget::default();
    (Game::new(kind, values).unwrap().solve(&mut budget).unwrap().outcome.value, budget.steps_used())
}

/// The time, and the value with its steps.
pub fn solve(kind: Kind, values: &[i64]) -> (f64, (i64, u64)) {
    best(|| values.to_vec(), |values| value_and_steps(kind, values))
}

/// Our time and the baseline's, once their answers are seen to agree.
pub fn race(kind: Kind, values: &[i64], baseline: impl Fn(&[i64]) -> i64) -> (f64, f64) {
    let ((ours, answer), (theirs, expected)) = (solve(kind, values), best(|| values, baseline));
    assert_eq!(answer.0, expected);
    (ours, theirs)
}

pub fn split_row_against_table() {
    header(&["family", "500 stones", "table", "times faster", "10,000 stones", "table", "times faster"]);
    for (family, _) in STANDARD {
        let cells = [500, 10_000].map(|length| {
            let races = (1..=SEEDS).map(|seed| race(Kind::SplitRow, &row(family, length, seed), textbook::split_row));
            let (ours, theirs) = races.fold((0.0, 0.0), |sums, race| (sums.0 + race.0, sums.1 + race.1));
            format!("{} | {} | {}", show(ours / SEEDS as f64), show(theirs / SEEDS as f64), rounded(theirs / ours))
        });
        println!("| {family} | {} |", cells.join(" | "));
    }
}

pub fn long_standard_rows() {
    long_rows(STANDARD.iter().map(|(family, _)| *family), LONG);
}

pub fn long_awkward_rows() {
    long_rows(AWKWARD.iter().map(|(family, _)| *family), LONG);
}

fn rows_with_negative_values() {
    header(&["family", "million steps", "Solve", "Solve / sums", "Explain / Solve"]);
    let signed = SIGNED.iter().map(|(family, _)| (family.to_string(), row(family, MILLION, 1)));
    let negated = STANDARD.iter().chain(AWKWARD).map(|(family, _)| {
        (format!("{family}, 5 negated"), with_negatives(row(family, MILLION, 1), 5, &mut Random(1)))
    });
    for (name, values) in signed.chain(negated) {
        let ((time, (_, steps)), sums) =
            (solve(Kind::SplitRow, &values), best(|| values.clone(), accumulate_in_place).0);
        let ratios = [time / sums, explain(&values, 10) / time].map(rounded).join(" | ");
        println!("| {name} | {} | {} | {ratios} |", rounded(steps as f64 / 1e6), show(time));
    }
}

/// At these lengths both halves are almost equally good at every cut.
fn rows_with_many_ties() {
    header(&["family", "stones", "million steps", "Solve", "Solve / that of uniform"]);
    let rulers =
        ["nearly-equal", "ruler", "noisy-ruler"].map(|family| [20, 23].map(|power| (family, (1 << power) - 1)));
    let others = [("noisy-sawtooth", 1_024_000), ("noisy-sawtooth", 8_192_000), ("rare-boulders", MILLION)];
    for (family, length) in rulers.into_iter().flatten().chain(others) {
        let [(time, (_, steps)), (uniform, _)] =
            [family, "uniform"].map(|it| solve(Kind::SplitRow, &row(it, length, 1)));
        let cells = [rounded(steps as f64 / 1e6), show(time), rounded(time / uniform)];
        println!("| {family} | {length} | {} |", cells.join(" | "));
    }
}

/// Each listed move needs the exact value of about half the row.
fn long_listing() {
    header(&["max_moves", "Explain", "per move / Solve"]);
    let values = row("uniform", MILLION, 1);
    let (solve, _) = solve(Kind::SplitRow, &values);
    for moves in [100, 1_000, 10_000] {
        let time = explain(&values, moves);
        println!("| {moves} | {} | {:.2} |", show(time), time / moves as f64 / solve);
    }
}

fn explain(values: &[i64], max_moves: usize) -> f64 {
    let mut options = ExplainOptions::default();
    options.max_moves = max_moves;
    let work = |values| Game::new(Kind::SplitRow, values).unwrap().explain(&options, &mut Budget::default()).unwrap();
    best(|| values.to_vec(), work).0
}

fn accumulate_in_place(mut values: Vec<i64>) {
    let mut sum = 0;
    for value in &mut values {
        sum += *value;
        *value = sum;
    }
    black_box(values);
}

/// New memory costs far more than summing does, so there are two races: in one both sides reuse the
/// row's memory, and in the other both must leave the row as it is. Every side frees what it used.
fn long_rows(families: impl Iterator<Item = &'static str>, length: usize) {
    header(&["family", "million steps", "in place: Solve", "sums", "ratio", "copying: Solve", "sums", "ratio"]);
    for family in families {
        let values = row(family, length, 1);
        let (in_place, answer) = solve(Kind::SplitRow, &values);
        let (copying, _) = best(|| &values[..], |values| value_and_steps(Kind::SplitRow, values.to_vec()));
        let races = [
            (in_place, best(|| values.clone(), accumulate_in_place).0),
            (copying, best(|| &values[..], |values| drop(black_box(textbook::prefix_sums(values)))).0),
        ];
        let cells = races.map(|(ours, sums)| format!("{} | {} | {}", show(ours), show(sums), rounded(ours / sums)));
        println!("| {family} | {} | {} |", rounded(answer.1 as f64 / 1e6), cells.join(" | "));
    }
}

pub fn explain_and_replay() {
    header(&["family", "Solve", "Explain / Solve", "Replay / Solve"]);
    for (family, _) in STANDARD {
        let values = row(family, MILLION, 1);
        let game = |values| Game::new(Kind::SplitRow, values).unwrap();
        let (solve, _) = solve(Kind::SplitRow, &values);
        let explain = explain(&values, 10);
        let rounds = |values| game(values).replay(Budget::default()).unwrap().map(Result::unwrap).count();
        let (replay, _) = best(|| values.clone(), rounds);
        println!("| {family} | {} | {} | {} |", show(solve), rounded(explain / solve), rounded(replay / solve));
    }
}
