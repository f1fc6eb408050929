//! Solve beside the shortest quick programs for the two founding games. They check no input and find no move.

use std::cell::Cell;

use stonewise::{Budget, Game, Kind};

use crate::Section;
use crate::clock::thread_nanos;
use crate::common::rows::{STANDARD, row};
use crate::common::textbook;
use crate::timing::header;

pub const SECTIONS: &[Section] = &[("recursion", against_the_recursion), ("loop", against_the_loop)];

const LENGTHS: [usize; 5] = [10, 20, 50, 500, 10_000];
/// One row repeated would train the branch predictor, so each length has as many rows as make so many stones.
const STONES: usize = 100_000;
const ROUNDS: usize = 7;
/// On rows that need more calls than this, about a second's worth, the recursion is not timed.
const MAX_CALLS: u64 = 30_000_000;

/// Stone Game V: cuts from the balance point outward, until twice the gain is too little or `may_go_on` says no.
fn pruned_recursion(prefix: &[i64], floor: i64, may_go_on: &impl Fn() -> bool) -> i64 {
    let (first, last) = (prefix[0], prefix[prefix.len() - 1]);
    let mut left = prefix.partition_point(|&sum| 2 * sum <= first + last) - 1;
    let (mut right, mut best) = (left + usize::from(2 * prefix[left] < first + last), 0);
    loop {
        let (left_gain, right_gain) = (prefix[left] - first, last - prefix[right]);
        let gain = left_gain.max(right_gain);
        if 2 * gain <= best.max(floor) || !may_go_on() {
            return best;
        }
        let kept = if left_gain >= right_gain { &prefix[..=left] } else { &prefix[right..] };
        (left, right) = if left_gain >= right_gain { (left - 1, right) } else { (left, right + 1) };
        best = best.max(gain + pruned_recursion(kept, best.max(floor) - gain, may_go_on));
    }
}

/// Coins in a Line II, on values that are not negative.
fn bare_take_left(values: Vec<i64>) -> i64 {
    let step = |(net, later_net, next): (i64, i64, i64), value| (value + (-net).max(next - later_net), net, value);
    values.into_iter().rev().fold((0, 0, 0), step).0
}

fn rows(family: &str, length: usize) -> Vec<Vec<i64>> {
    (0..STONES.div_ceil(length) as u64).map(|seed| row(family, length, seed)).collect()
}

/// Solve's speed ÷ the rival's, and Solve's nanoseconds a row. They take turns, and each frees its rows.
fn race(kind: Kind, rows: &[Vec<i64>], rival: impl Fn(Vec<i64>) -> i64) -> (f64, f64) {
    let ours = |values| Game::new(kind, values).unwrap().solve(&mut Budget::default()).unwrap().outcome.value;
    let time = |work: &dyn Fn(Vec<i64>) -> i64| {
        let (rows, began) = (rows.to_vec(), thread_nanos());
        let sum: i64 = rows.into_iter().map(work).sum();
        (thread_nanos() - began, sum)
    };
    let mut fastest = [f64::MAX; 2];
    for _ in 0..ROUNDS {
        let [(our_time, value), (their_time, expected)] = [time(&ours), time(&rival)];
        assert_eq!(value, expected);
        fastest = [fastest[0].min(our_time), fastest[1].min(their_time)];
    }
    (fastest[1] / fastest[0], fastest[0] / rows.len() as f64)
}

fn against_the_recursion() {
    header(&["Solve's speed ÷ the recursion's (Solve's ns)", "10 stones", "20", "50", "500", "10,000"]);
    for (family, _) in STANDARD {
        let cells = LENGTHS.map(|length| {
            let (rows, calls) = (rows(family, length), Cell::new(0));
            let count_call = || calls.replace(calls.get() + 1) < MAX_CALLS;
            rows.iter().for_each(|values| _ = pruned_recursion(&textbook::prefix_sums(values), 0, &count_call));
            if calls.get() > MAX_CALLS {
                return "the recursion gives up".into();
            }
            let recursion = |values: Vec<i64>| pruned_recursion(&textbook::prefix_sums(&values), 0, &|| true);
            let (ratio, nanos) = race(Kind::SplitRow, &rows, recursion);
            format!("{ratio:.2} ({nanos:.0})")
        });
        println!("| {family} | {} |", cells.join(" | "));
    }
}

fn against_the_loop() {
    header(&["stones", "Solve of take_left, ns", "its speed ÷ the bare loop's"]);
    for length in [100, 10_000, 10_000_000] {
        let (ratio, nanos) = race(Kind::TakeLeft, &rows("uniform", length), bare_take_left);
        println!("| {length} | {nanos:.0} | {ratio:.2} |");
    }
}
