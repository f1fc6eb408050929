//! The library against the textbook algorithms. Our times run from the raw values to the answer.

use stonewise::{Budget, Error, ExplainOptions, Game, Kind};

use crate::common::rows::{AWKWARD, STANDARD, row};
use crate::common::textbook;
use crate::timing::{best, header, rounded, show};

const LONG: usize = 10_000_000;
/// Short rows differ a lot from seed to seed, so their times are summed over this many.
const SEEDS: u64 = 5;

/// The time, and the value with its steps.
pub fn solve(kind: Kind, values: &[i64]) -> (f64, Result<(i64, u64), Error>) {
    best(
        || values.to_vec(),
        |values| {
            let mut budget = Budget::default();
            Ok((Game::new(kind, values)?.solve(&mut budget)?.outcome.value, budget.steps_used()))
        },
    )
}

/// Our time and the baseline's, once their answers are seen to agree.
pub fn race(kind: Kind, values: &[i64], baseline: impl Fn(&[i64]) -> i64) -> (f64, f64) {
    let ((ours, answer), (theirs, expected)) = (solve(kind, values), best(|| values, baseline));
    assert_eq!(answer.unwrap().0, expected);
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

/// An odd count at every halving makes every one of the 2^22 lines of even cuts almost as good.
pub fn odd_halves() {
    long_rows(["nearly-equal"].into_iter(), (1 << 23) - 1);
}

/// Prefix sums with no new memory to touch, which is most of the cost of making them.
fn accumulate(mut values: Vec<i64>) -> Vec<i64> {
    let mut sum = 0;
    for value in &mut values {
        sum += *value;
        *value = sum;
    }
    values
}

fn long_rows(families: impl Iterator<Item = &'static str>, length: usize) {
    header(&["family", "Solve", "prefix sums", "ratio", "ratio, in place", "million steps"]);
    for family in families {
        let values = row(family, length, 1);
        let (pass, _) = best(|| &values[..], textbook::prefix_sums);
        let (in_place, _) = best(|| values.clone(), accumulate);
        let (ours, answer) = solve(Kind::SplitRow, &values);
        let steps =
            answer.map_or_else(|error| format!("{:?}", error.reason()), |(_, steps)| rounded(steps as f64 / 1e6));
        println!(
            "| {family} | {} | {} | {} | {} | {steps} |",
            show(ours),
            show(pass),
            rounded(ours / pass),
            rounded(ours / in_place)
        );
    }
}

pub fn explain_and_replay() {
    header(&["family", "Solve", "Explain / Solve", "Replay / Solve"]);
    for (family, _) in STANDARD {
        let values = row(family, 1_000_000, 1);
        let game = |values| Game::new(Kind::SplitRow, values).unwrap();
        let options = ExplainOptions::default();
        let (solve, _) = solve(Kind::SplitRow, &values);
        let (explain, _) =
            best(|| values.clone(), |values| game(values).explain(&options, &mut Budget::default()).unwrap());
        let rounds = |values| game(values).replay(Budget::default()).unwrap().map(Result::unwrap).count();
        let (replay, _) = best(|| values.clone(), rounds);
        println!("| {family} | {} | {} | {} |", show(solve), rounded(explain / solve), rounded(replay / solve));
    }
}

pub fn other_games() {
    header(&["game", "stones", "Solve", "textbook", "times faster"]);
    let line = |kind: Kind, length, baseline: fn(&[i64]) -> i64| {
        let (ours, theirs) = race(kind, &row("uniform", length, 1), baseline);
        println!("| {} | {length} | {} | {} | {} |", kind.name(), show(ours), show(theirs), rounded(theirs / ours));
    };
    line(Kind::TakeLeft, LONG, |values| textbook::take_left(values, 2));
    line(Kind::MergeLeft, LONG, textbook::merge_left);
    line(Kind::TakeEnds, 20_000, textbook::take_ends);
    line(Kind::TrimEnds, 20_000, textbook::trim_ends);
    line(Kind::TakeGrowing, 1_000, textbook::take_growing);
}
