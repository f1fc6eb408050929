//! Exact, or an error that says why.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use stonewise::{Budget, Error, ExplainOptions, Game, Kind, Move, Reason};

use crate::common::oracle::{Oracle, games_on_a_row};
use crate::common::rows::row;

const LIMIT: i64 = 1_000_000_000_000_000_000;

fn explain(game: &Game, mut budget: Budget) -> Result<i64, Error> {
    Ok(game.explain(&ExplainOptions::default(), &mut budget)?.outcome.value)
}

#[test]
fn every_solver_obeys_its_budget() {
    for kind in games_on_a_row() {
        for family in ["uniform", "signed"] {
            let game = Game::new(kind, row(family, 600, 1)).unwrap();
            let cancelled = || Budget::default().cancelled_by(Arc::new(AtomicBool::new(true)));
            assert_eq!(game.solve(&mut Budget::new(300, u64::MAX)).unwrap_err().reason(), Reason::WorkLimit);
            assert_eq!(game.solve(&mut cancelled()).unwrap_err().reason(), Reason::Cancelled);
            assert_eq!(explain(&game, Budget::new(u64::MAX, 1_000)).unwrap_err().reason(), Reason::MemoryLimit);
        }
    }
}

#[test]
fn a_budget_either_suffices_or_fails() {
    for kind in games_on_a_row() {
        let game = Game::new(kind, row("heavy-tail", 300, 1)).unwrap();
        let exact = explain(&game, Budget::default()).unwrap();
        let answers: Vec<_> = (0..30).map(|bits| explain(&game, Budget::new(1 << bits, u64::MAX))).collect();
        let first_success = answers.iter().position(Result::is_ok).unwrap();
        assert!(first_success > 0 && answers[first_success..].iter().all(|answer| *answer == Ok(exact)));
    }
}

#[test]
fn values_past_the_limit_are_refused() {
    for kind in games_on_a_row() {
        for values in [vec![LIMIT, -1], vec![i64::MIN], vec![i64::MIN, i64::MIN], vec![1 << 62; 4], vec![i64::MAX; 3]] {
            let error = Game::new(kind, values).unwrap_err();
            assert_eq!(error.reason(), Reason::ValuesTooLarge);
            assert_eq!(error.field(), Some(&*format!("game.{}.values", kind.name())));
        }
    }
}

#[test]
fn values_at_the_limit_are_exact() {
    let half = LIMIT / 2;
    let rows = [vec![LIMIT], vec![0, -LIMIT, 0], vec![half, half], vec![-half, 0, half, 0], vec![0, half, 0, -half, 0]];
    for kind in games_on_a_row() {
        for values in &rows {
            let oracle = Oracle::new(kind, values.clone(), 2);
            assert_eq!(explain(&oracle.game(), Budget::default()), Ok(oracle.value()), "{}", oracle.describe());
        }
    }
}

#[test]
fn a_best_line_whose_totals_pass_64_bits_is_refused() {
    let game = Game::new(Kind::TrimEnds, vec![LIMIT / 100; 100]).unwrap();
    assert_eq!(game.solve(&mut Budget::default()).unwrap_err().reason(), Reason::TotalOverflow);
    let mut replay = game.replay(Budget::default()).unwrap();
    assert_eq!(replay.find_map(Result::err).unwrap().reason(), Reason::TotalOverflow);
    assert!(replay.next().is_none());
}

#[test]
fn a_total_that_passes_64_bits_and_comes_back_is_refused_by_solve_too() {
    let mut values = vec![0; 200];
    (values[83], values[103], values[153]) = (LIMIT / 100 * 24, -LIMIT / 100 * 24, LIMIT / 100 * 17);
    let game = Game::new(Kind::TrimEnds, values).unwrap();
    assert_eq!(game.solve(&mut Budget::default()).unwrap_err().reason(), Reason::TotalOverflow);
}

#[test]
fn a_move_whose_total_passes_64_bits_is_refused() {
    let mut game = Game::new(Kind::MergeLeft, [vec![LIMIT], vec![0; 99]].concat()).unwrap();
    let error = (0..99).find_map(|_| game.play(Move::Merge { count: 2 }).err()).unwrap();
    assert_eq!((error.reason(), game.position().scores()), (Reason::TotalOverflow, &[9 * LIMIT; 2][..]));
}

#[test]
fn a_row_over_its_limit_is_refused_before_any_work() {
    let error = Game::new(Kind::TakeGrowing, vec![-1; 15_001]).unwrap_err();
    assert_eq!(error.reason(), Reason::RowTooLong);
    assert!(error.to_string().contains("is 15000"), "{error}");
}

#[test]
fn regrets_that_sum_past_64_bits_are_named_as_the_cause() {
    // Every merge of two scores 0, and passes up the whole row's 10^18.
    let game = Game::new(Kind::MergeLeft, [vec![0; 30], vec![LIMIT]].concat()).unwrap();
    let review =
        |count| game.review(&vec![Move::Merge { count: 2 }; count], &Default::default(), &mut Budget::default());
    assert_eq!(review(8).unwrap().players[0].total_regret, 8 * LIMIT);
    let error = review(9).unwrap_err();
    assert_eq!(error.reason(), Reason::TotalOverflow);
    assert!(error.to_string().contains("by move 9 one player's regrets sum"), "{error}");
}
