//! The tables for house rules on long rows: their values, their cost and their refusals.

use stonewise::{Budget, Error, ExplainOptions, Game, Kind, Reason, Ruleset};

use crate::common::rows::row;
use crate::common::textbook::house;

fn game(options: &str, len: usize) -> Game {
    Game::with_rules(house::ruleset(options), row("signed", len, 1)).unwrap()
}

#[test]
fn each_shape_agrees_with_a_table_written_for_it_alone() {
    for case in house::cases() {
        for len in [1, 2, 7, 401, 1_500] {
            let values = row(case.family, len, len as u64);
            let game = Game::with_rules(case.ruleset.clone(), values.clone()).unwrap();
            let outcome = game.solve(&mut Budget::default()).unwrap().outcome;
            assert_eq!(outcome.value, (case.table)(&values), "{} on {len} stones", case.name);
            let last = game.replay(Budget::default()).unwrap().last().map(Result::unwrap);
            assert_eq!(last.as_ref().map_or(&[0, 0][..], |round| round.after.scores()), outcome.scores);
        }
    }
}

#[test]
fn rules_that_equal_a_fixed_game_cost_what_it_does() {
    for (kind, options) in [
        (Kind::TakeLeft, "max_take=2"),
        (Kind::TakeLeft, "counts=1,2 next_max=5"),
        (Kind::TakeEnds, "ends=either max_take=1"),
        (Kind::TrimEnds, "ends=either counts=1 scoring=remaining"),
    ] {
        let solve = |ruleset| {
            let (game, mut budget) = (Game::with_rules(ruleset, row("signed", 20_000, 1)).unwrap(), Budget::default());
            let solution = game.solve(&mut budget).unwrap();
            (solution.outcome, solution.best_move, budget.steps_used())
        };
        let (fixed, stated) = (solve(Ruleset::new(kind)), solve(house::ruleset(options)));
        assert_eq!((fixed.0, fixed.1), (stated.0, stated.1));
        assert!(stated.2 <= fixed.2 + 1_000, "{options}: {} steps against {}", stated.2, fixed.2);
    }
}

#[test]
fn fixed_limits_at_either_end_keep_a_small_part_of_their_table() {
    const LEN: u64 = 3_000;
    for options in ["ends=either", "ends=either max_take=3", "ends=own counts=1,2", "ring ends=either max_take=1"] {
        let mut budget = Budget::new(u64::MAX, LEN * LEN / 2);
        assert!(game(options, LEN as usize).explain(&ExplainOptions::default(), &mut budget).is_ok(), "{options}");
    }
}

#[test]
fn a_line_from_the_left_is_linear_however_many_moves_are_on_offer() {
    const LEN: usize = 50_000;
    for options in ["min_take=2", "greedy_second", "greedy_first greedy_second", "ring scoring=last-move misere"] {
        let game = Game::with_rules(house::ruleset(options), (0..LEN as i64).map(|index| -1 - index % 2).collect());
        let explained = game.unwrap().explain(&ExplainOptions::default(), &mut Budget::new(400 * LEN as u64, u64::MAX));
        assert!(explained.is_ok(), "{options}: {explained:?}");
    }
}

#[test]
fn the_widest_rules_are_served_at_100_stones() {
    let mut options = ExplainOptions::default();
    options.include_greedy = true;
    for greed in ["", "greedy_first", "greedy_second", "greedy_first greedy_second"] {
        for limits in ["", "next_max=k+50", "next_min=k-40 next_max=3k"] {
            let game = game(&format!("ring ends=either {limits} {greed}"), 100);
            game.explain(&options, &mut Budget::new(300_000_000, 32 << 20)).unwrap();
        }
    }
}

fn allowed_length(refusal: &Error) -> usize {
    let text = refusal.to_string();
    text.split_once("about ").and_then(|(_, rest)| rest.split(' ').next()?.parse().ok()).expect(&text)
}

/// One set of rules for each solver.
const SHAPES: [&str; 9] = [
    "counts=2,3,5,7,11,13,17,19,23,29",
    "counts=2,3,5,7,11,13,17,19,23,29 scoring=last-move",
    "max_take=2 next_max=2k greedy_second",
    "ends=either",
    "ends=either max_take=4 greedy_first",
    "ends=own max_take=2 next_min=k next_max=k+1",
    "ring ends=either next_max=2k",
    "ring max_take=2",
    "ends=either max_take=9 greedy_first greedy_second",
];

#[test]
fn a_hopeless_row_is_refused_cheaply_with_a_length_that_is_about_right() {
    const STEPS: u64 = 3_000_000;
    for options in SHAPES {
        for (steps, bytes, reason) in [(STEPS, u64::MAX, Reason::WorkLimit), (u64::MAX, 300_000, Reason::MemoryLimit)] {
            let mut budget = Budget::new(steps, bytes);
            let refusal = game(options, 600_000).analyst(Budget::new(steps, bytes)).unwrap_err();
            assert_eq!(refusal.reason(), reason, "{options}");
            let allowed = allowed_length(&refusal);
            assert!(game(options, allowed).analyst(Budget::new(steps, bytes)).is_ok(), "{options}: {refusal}");
            // The length leaves room for the longest line that any stones give, which outweighs these two solvers.
            let line_costs_most = options.contains("last-move") || options.contains("greedy_first greedy_second");
            let too_long = allowed * if line_costs_most { 10 } else { 2 };
            assert!(game(options, too_long).analyst(Budget::new(steps, bytes)).is_err(), "{options}: {refusal}");
            if reason == Reason::WorkLimit {
                game(options, 600_000).solve(&mut budget).unwrap_err();
                assert!(budget.steps_used() < STEPS / 3, "{options}: {budget:?}");
            }
        }
    }
}
