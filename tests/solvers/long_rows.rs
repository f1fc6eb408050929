//! The fast paths against the textbook algorithms, on rows too long for brute force.

mod noisy;
mod signed;

use stonewise::{Budget, ExplainOptions, Game, Kind, Move, Side};

use crate::common::oracle::Oracle;
use crate::common::rows::{AWKWARD, Random, STANDARD, row};
use crate::common::textbook;

fn value(game: &Game) -> i64 {
    game.solve(&mut Budget::default()).unwrap().outcome.value
}

/// A piece of a family's row, or a random motif repeated with a few flaws.
fn non_negative_row(random: &mut Random, max_len: usize) -> Vec<i64> {
    let (len, families) = (1 + random.below(max_len), [STANDARD, AWKWARD].concat());
    let family = families[random.below(families.len())].0;
    let (skip, seed) = (random.below(100), random.next() as u64);
    let mut values = row(family, skip + len, seed).split_off(skip);
    if random.below(3) == 0 {
        let period = 1 + random.below(len.min(24));
        values = (0..len).map(|index| values[index % period]).collect();
    }
    for _ in 0..[0, 0, 1, 4][random.below(4)] {
        let (here, there) = (random.below(len), random.below(len));
        match random.below(3) {
            0 => values.swap(here, there),
            1 => values[here] = 0,
            _ => values[here] = random.next() % (1 << random.below(40)),
        }
    }
    values
}

/// `STONEWISE_SEARCH_ROWS` lengthens the run.
#[test]
fn the_search_agrees_with_the_table() {
    let rows: usize = std::env::var("STONEWISE_SEARCH_ROWS").map_or(30_000, |rows| rows.parse().unwrap());
    let mut random = Random(2);
    for index in 0..rows {
        let values = non_negative_row(&mut random, if index % 200 == 0 { 2_500 } else { 250 });
        let game = Game::new(Kind::SplitRow, values.clone()).unwrap();
        assert_eq!(value(&game), textbook::split_row(&values), "{values:?}");
    }
}

/// Too long for the table. Mirroring moves every copy and period, and scaling moves every cell.
#[test]
fn a_long_row_is_worth_the_same_mirrored_and_scaled() {
    let mut random = Random(6);
    for _ in 0..150 {
        let values = non_negative_row(&mut random, 60_000);
        let changed = values.iter().rev().map(|value| 3 * value).collect();
        let [plain, changed] = [values, changed].map(|values| value(&Game::new(Kind::SplitRow, values).unwrap()));
        assert_eq!(3 * plain, changed);
    }
}

#[test]
fn the_search_ranks_moves_as_the_table_does() {
    let mut random = Random(3);
    for _ in 0..1_500 {
        let values = non_negative_row(&mut random, 120);
        let mut expected = Vec::new();
        for left_count in 1..values.len() {
            let (left, right) = values.split_at(left_count);
            for (keep, kept, thrown) in [(Side::Left, left, right), (Side::Right, right, left)] {
                let gain: i64 = kept.iter().sum();
                if gain <= thrown.iter().sum() {
                    expected.push((Move::Split { left_count, keep }, gain + textbook::split_row(kept)));
                }
            }
        }
        expected.sort_by_key(|&(_, value)| -value);
        let game = Game::new(Kind::SplitRow, values.clone()).unwrap();
        let explanation = game.explain(&ExplainOptions::default(), &mut Budget::default()).unwrap();
        let listed: Vec<_> = explanation.moves.iter().map(|each| (each.mv, each.value)).collect();
        let optimal = expected.iter().filter(|(_, value)| *value == expected[0].1).count();
        assert_eq!(listed, expected[..expected.len().min(10)], "{values:?}");
        assert_eq!((explanation.legal_move_count, explanation.optimal_move_count), (expected.len(), optimal));
        assert_eq!(explanation.line.first().map(|round| round.mv), listed.first().map(|best| best.0));
    }
}

#[test]
fn the_signed_table_agrees_with_brute_force() {
    for seed in 0..10 {
        let oracle = Oracle::new(Kind::SplitRow, row("signed", 70, seed), 0);
        assert_eq!(value(&oracle.game()), oracle.value(), "{}", oracle.describe());
    }
}
