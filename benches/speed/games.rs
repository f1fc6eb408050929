//! The two-player games against the textbook algorithms.

use stonewise::Kind;

use crate::Section;
use crate::common::rows::row;
use crate::common::textbook;
use crate::solvers::{race, solve};
use crate::timing::{best, header, rounded, show};

const LONG: usize = 10_000_000;

pub const SECTIONS: &[Section] = &[("games", other_games)];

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

    println!();
    header(&["game", "Solve", "a loop with no array", "times faster"]);
    let values = row("uniform", LONG, 1);
    for (kind, bare) in [(Kind::TakeLeft, bare_take_left as fn(_) -> _), (Kind::MergeLeft, bare_merge_left)] {
        let ((ours, answer), (theirs, expected)) = (solve(kind, &values), best(|| values.clone(), bare));
        assert_eq!(answer.0, expected);
        println!("| {} | {} | {} | {} |", kind.name(), show(ours), show(theirs), rounded(theirs / ours));
    }
}

/// For a `max_take` of 2 and no negative value. Checks nothing, and finds no move.
fn bare_take_left(values: Vec<i64>) -> i64 {
    let step = |(net, later_net, next): (i64, i64, i64), value| (value + (-net).max(next - later_net), net, value);
    values.into_iter().rev().fold((0, 0, 0), step).0
}

/// Checks nothing, and finds no move.
fn bare_merge_left(values: Vec<i64>) -> i64 {
    let sum: i64 = values.iter().sum();
    let step = |(net, gain): (i64, i64), value: &i64| (net.max(gain - value - net), gain - value);
    values[2..].iter().rev().fold((sum, sum), step).0
}
