//! The two-player games against the textbook algorithms.

use stonewise::{Budget, ExplainOptions, Game, Kind, Ruleset};

use crate::Section;
use crate::common::rows::{AWKWARD, STANDARD, row};
use crate::common::textbook::{self, ends, house};
use crate::solvers::{race, solve};
use crate::timing::{best, header, rounded, show};

const LONG: usize = 10_000_000;

pub const SECTIONS: &[Section] = &[("games", other_games), ("ends", end_games), ("house", house_rules)];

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
    header(&["game", "family", "Solve", "a loop with no array", "times faster"]);
    for (kind, family) in [(Kind::MergeLeft, "uniform"), (Kind::MergeLeft, "signed")] {
        let values = row(family, LONG, 1);
        let ((ours, answer), (theirs, expected)) = (solve(kind, &values), best(|| values.clone(), bare_merge_left));
        assert_eq!(answer.0, expected);
        println!("| {} | {family} | {} | {} | {} |", kind.name(), show(ours), show(theirs), rounded(theirs / ours));
    }
}

fn end_games() {
    header(&["stones", "Solve of trim_ends", "the vectorised table, for the value alone", "times faster"]);
    for length in [1_000, 10_000, 100_000] {
        let (ours, theirs) = race(Kind::TrimEnds, &row("uniform", length, 1), ends::vectorised_trim_ends);
        println!("| {length} | {} | {} | {} |", show(ours), show(theirs), rounded(theirs / ours));
    }

    println!();
    header(&["family", "stones", "Solve of trim_ends", "Explain of take_ends"]);
    let line = |family: &str, values: &[i64]| {
        let (solving, explaining) = (solve(Kind::TrimEnds, values).0, explain(&Ruleset::new(Kind::TakeEnds), values));
        println!("| {family} | {} | {} | {} |", values.len(), show(solving), show(explaining));
    };
    line("signed", &row("signed", LONG / 10, 1));
    line("signed", &row("signed", LONG, 1));
    // The stones are made smaller, so that the totals fit.
    let small = |family, length| row(family, length, 1).iter().map(|stone| stone % 1_000_003).collect::<Vec<_>>();
    let families = STANDARD.iter().chain(AWKWARD).map(|&(family, _)| family);
    let costliest = families.max_by_key(|family| solve(Kind::TrimEnds, &small(family, LONG / 100)).1.1).unwrap();
    line(&format!("{costliest}, which takes the most steps"), &small(costliest, LONG / 10));
}

fn house_rules() {
    header(&["rules", "stones", "Solve", "Explain", "a table for these rules alone", "Solve / table"]);
    for case in house::cases() {
        let values = row(case.family, case.length, 1);
        let ((ours, value), (theirs, expected)) =
            (solve_under(&case.ruleset, &values), best(|| &values[..], case.table));
        assert_eq!(value, expected);
        let times = [ours, explain(&case.ruleset, &values), theirs].map(show).join(" | ");
        println!("| {} | {} | {times} | {} |", case.name, case.length, rounded(ours / theirs));
    }

    println!();
    header(&["game", "Solve", "as house rules", "Explain", "as house rules"]);
    let values = row("signed", LONG / 10, 1);
    for (kind, options) in [
        (Kind::TakeLeft, "max_take=2"),
        (Kind::TakeEnds, "ends=either max_take=1"),
        (Kind::TrimEnds, "ends=either max_take=1 scoring=remaining"),
    ] {
        let rulesets = [Ruleset::new(kind), house::ruleset(options)];
        let [fixed, stated] = rulesets.each_ref().map(|ruleset| solve_under(ruleset, &values));
        assert_eq!(fixed.1, stated.1);
        let times = [fixed.0, stated.0, explain(&rulesets[0], &values), explain(&rulesets[1], &values)];
        println!("| {} | {} |", kind.name(), times.map(show).join(" | "));
    }
}

/// The time and the value.
fn solve_under(ruleset: &Ruleset, values: &[i64]) -> (f64, i64) {
    let solve = |values| Game::with_rules(ruleset.clone(), values).unwrap().solve(&mut Budget::default()).unwrap();
    best(|| values.to_vec(), |values| solve(values).outcome.value)
}

fn explain(ruleset: &Ruleset, values: &[i64]) -> f64 {
    let explain = |game: Game| game.explain(&ExplainOptions::default(), &mut Budget::default()).unwrap();
    best(|| values.to_vec(), |values| explain(Game::with_rules(ruleset.clone(), values).unwrap())).0
}

/// Checks nothing, and finds no move.
fn bare_merge_left(values: Vec<i64>) -> i64 {
    let sum: i64 = values.iter().sum();
    let step = |(net, gain): (i64, i64), value: &i64| (net.max(gain - value - net), gain - value);
    values[2..].iter().rev().fold((sum, sum), step).0
}
