//! Rows with negative values that are long enough to be searched.

use stonewise::{Budget, ExplainOptions, Game, Kind, Move, Reason, Side};

use super::{non_negative_row, value};
use crate::common::oracle::Oracle;
use crate::common::rows::{Random, SIGNED, row, with_negatives};

fn game(values: Vec<i64>) -> Game {
    Game::new(Kind::SplitRow, values).unwrap()
}

#[test]
fn the_search_agrees_with_brute_force() {
    for (family, _) in SIGNED {
        let oracle = Oracle::new(Kind::SplitRow, row(family, 130, 1), 0);
        assert_eq!(value(&oracle.game()), oracle.value(), "{}", oracle.describe());
    }
}

/// Mirroring moves every run and group of runs, and scaling moves every cell.
#[test]
fn a_long_row_is_worth_the_same_mirrored_and_scaled() {
    let mut random = Random(7);
    let mut rows: Vec<_> = SIGNED.iter().map(|(family, _)| row(family, 30_000, 2)).collect();
    rows.extend((0..60).map(|count| with_negatives(non_negative_row(&mut random, 30_000), 1 + count % 5, &mut random)));
    for values in rows {
        let changed = values.iter().rev().map(|value| 3 * value).collect();
        assert_eq!(3 * value(&game(values)), value(&game(changed)));
    }
}

/// Peeling single stones off alternate ends is far from best play, and leaves boards that no search had met.
#[test]
fn a_review_of_awkward_play_agrees_with_solving_each_position() {
    let opening = game(row("all-negative", 20_000, 1));
    let (mut position, mut moves, mut regrets) = (opening.clone(), Vec::new(), Vec::new());
    for round in 0..12 {
        let (left_count, keep) = if round % 2 == 0 { (1, Side::Right) } else { (20_000 - round - 1, Side::Left) };
        let before = value(&position);
        moves.push(Move::Split { left_count, keep });
        position.play(moves[round]).unwrap();
        regrets.push(before - value(&position));
    }
    let review = opening.review(&moves, &Default::default(), &mut Budget::default()).unwrap();
    assert_eq!(review.rounds.iter().map(|round| round.regret).collect::<Vec<_>>(), regrets);
}

#[test]
fn each_listed_move_is_worth_what_solving_after_it_gives() {
    for (family, _) in SIGNED {
        let opening = game(row(family, 10_000, 3));
        let explanation = opening.explain(&ExplainOptions::default(), &mut Budget::default()).unwrap();
        assert_eq!(explanation.moves.len(), 10);
        for listed in explanation.moves {
            let mut after = opening.clone();
            after.play(listed.mv).unwrap();
            assert_eq!(value(&after), listed.value, "{family}");
        }
    }
}

/// Every second cut is between equal sums, so lines can be as long as the row and nearly all tie.
#[test]
fn a_row_that_defeats_the_search_gets_the_table_or_a_refusal() {
    let cancelling = |len: usize| game([1, -1].repeat(len / 2));
    assert_eq!(value(&cancelling(600)), -1);
    let refusal = cancelling(100_000).solve(&mut Budget::new(50_000_000, 512 << 20)).unwrap_err();
    assert_eq!(refusal.reason(), Reason::WorkLimit);
}
