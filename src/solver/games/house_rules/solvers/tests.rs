//! Each table against the general solver, on boards asked about in no useful order.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::{option, sample};

use super::general::General;
use super::{choose, solve_directly};
use crate::solver::games::house_rules::HouseRules;
use crate::solver::games::house_rules::options::{Ends, Formula, HouseOptions, HouseScoring, TakeCounts};
use crate::solver::{Board, Budget, Kind, Row, Rules, Solved, Solver};

fn formula(chance: f64) -> impl Strategy<Value = Option<Formula>> {
    option::weighted(chance, (0..4u32, -2..4).prop_map(|(times, plus)| Formula { times, plus }))
}

/// `follows` is the chance of each formula.
fn rules(follows: f64) -> impl Strategy<Value = HouseOptions> {
    let limits = (option::weighted(0.3, 1..5u32), option::weighted(0.7, sample::select(&[0, 0, 1, 2, 5][..])));
    let counts = option::weighted(0.25, prop::collection::vec(1..9u32, 1..5));
    let ends = sample::select(&[Ends::Left, Ends::Either, Ends::Either, Ends::Own][..]);
    let scoring = sample::select(
        &[HouseScoring::Taken, HouseScoring::Taken, HouseScoring::Remaining, HouseScoring::LastMove][..],
    );
    let switches = [prop::bool::weighted(0.25); 4];
    (limits, [formula(follows), formula(follows)], counts, ends, scoring, switches).prop_map(
        |((min_take, spread), [next_min, next_max], counts, ends, scoring, [ring, misere, first, second])| {
            HouseOptions {
                ends: Some(ends),
                min_take,
                max_take: spread.map(|spread| min_take.unwrap_or(1) + spread),
                next_min,
                next_max,
                counts: TakeCounts::new(counts.unwrap_or_default()),
                ring,
                scoring: Some(scoring),
                misere,
                greedy: [first, second],
            }
        },
    )
}

/// Equal stones, ties, or the largest values that a row may have.
fn rows(lens: std::ops::Range<usize>) -> impl Strategy<Value = Vec<i64>> {
    let huge = (Row::MAX_MAGNITUDE / lens.end as u64) as i64;
    sample::select(vec![-3..=-3, 0..=1, -2..=2, 1..=1_000, -1_000..=1_000, -huge..=huge, huge - 1..=huge])
        .prop_flat_map(move |stones| prop::collection::vec(stones, lens.clone()))
}

/// Plays from `board` by `choices`, and returns every unfinished board on the way.
fn walk(rules: &dyn Rules, mut board: Board, choices: impl Iterator<Item = usize>) -> Vec<Board> {
    let mut boards = Vec::new();
    for choice in choices {
        if rules.is_over(board) {
            break;
        }
        boards.push(board);
        let legal: Vec<_> = rules.legal(board, &mut Budget::default()).unwrap().collect();
        board = legal[choice % legal.len()].after;
    }
    boards
}

fn check(options: HouseOptions, stones: Vec<i64>, played: usize, choices: &[usize]) {
    let game = HouseRules { row: Row::new(Kind::HouseRules, stones).unwrap(), options: Arc::new(options) };
    let opening = game.opening(0..game.row.len());
    let Some(&root) = walk(&game, opening, choices.iter().copied().take(played + 1)).last() else { return };
    let budget = &mut Budget::new(u64::MAX, u64::MAX);
    let (mut table, mut general) = (choose(&game, root, budget).unwrap(), General::new(game.clone()));
    if let Some(solved) = solve_directly(&game, root, budget) {
        let Solved { best, total } = solved.unwrap();
        assert_eq!(best, general.best(&game, root, budget).unwrap());
        assert_eq!(Some(total), game.fixed_total(root).map(i128::from));
    }

    // Small takes, so that the line is long; then another line, and the first one backwards.
    let first = walk(&game, root, choices.iter().cycle().map(|choice| choice % 5));
    let second = walk(&game, root, choices.iter().rev().cycle().copied());
    for (index, &board) in first.iter().chain(&second).chain(first.iter().rev().step_by(3)).enumerate() {
        let ask = |solver: &mut dyn Solver, budget: &mut Budget| {
            let best = solver.best(&game, board, budget).unwrap();
            let ranking = (index % 4 == 0).then(|| solver.rank(&game, board, 5, budget).unwrap());
            let ranked = ranking.map(|each| (each.best, each.greedy, each.legal_count, each.optimal_count));
            (best, ranked, solver.net(board, budget).unwrap())
        };
        assert_eq!(ask(&mut *table, budget), ask(&mut general, budget), "{board:?} from {root:?}");
    }
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() }
}

fn choices() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(any::<usize>(), 20)
}

proptest! {
    #![proptest_config(config(3_000))]

    #[test]
    fn any_rules_on_short_rows(options in rules(0.35), stones in rows(1..36), played in 0..4usize, choices in choices()) {
        check(options, stones, played, &choices);
    }
}

proptest! {
    #![proptest_config(config(200))]

    /// Long enough that layers are dropped, and made again as patches.
    #[test]
    fn fixed_limits_on_longer_rows(
        options in rules(0.05).prop_filter("the general solver must be quick", |options| options.max_take.is_some()),
        stones in rows(101..150),
        played in 0..3usize,
        choices in choices(),
    ) {
        check(options, stones, played, &choices);
    }
}

#[test]
fn any_count_on_a_longer_row() {
    let choices: Vec<usize> = (0..20).map(|index| index * index * 7 + 3).collect();
    for (ends, min_take, ring, len) in
        [(Ends::Either, 1, false, 130), (Ends::Own, 3, false, 150), (Ends::Either, 2, true, 105)]
    {
        let options = HouseOptions { ends: Some(ends), min_take: Some(min_take), ring, ..HouseOptions::default() };
        check(options, (0..len).map(|index| index * index % 23 - 14).collect(), 0, &choices);
    }
}

#[test]
fn one_table_answers_for_every_smaller_pile() {
    for (counts, max_take, misere) in
        [(vec![2, 5, 6], None, false), (vec![2, 5, 6], None, true), (vec![], Some(3), false)]
    {
        let scoring = Some(HouseScoring::LastMove);
        let options =
            HouseOptions { counts: TakeCounts::new(counts), max_take, scoring, misere, ..HouseOptions::default() };
        let game = HouseRules { row: Row::new(Kind::HouseRules, vec![1; 200]).unwrap(), options: Arc::new(options) };
        let budget = &mut Budget::default();
        let (mut table, mut general) =
            (choose(&game, game.opening(0..200), budget).unwrap(), General::new(game.clone()));
        for pile in (0..=200).map(|start| game.opening(start..200)) {
            assert_eq!(table.net(pile, &mut Budget::new(0, 0)), general.net(pile, budget));
        }
    }
}
