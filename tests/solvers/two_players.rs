//! The two-player games' fast paths against the textbook algorithms, and their cost without a clock.

mod ends;
mod house_tables;

use stonewise::{Budget, ExplainOptions, Game, Kind, Move, Reason};

use crate::common::rows::{Random, row};
use crate::common::textbook;

/// Solve and the table behind Replay are different algorithms in most games, so both are checked.
fn check_value_and_line(game: &Game, expected: i64) {
    let outcome = game.solve(&mut Budget::default()).unwrap().outcome;
    let last = game.replay(Budget::default()).unwrap().last().unwrap().unwrap();
    assert_eq!((outcome.value, &outcome.scores[..]), (expected, last.after.scores()), "{game:?}");
}

#[test]
fn two_player_games_agree_with_the_textbook() {
    let mut random = Random(4);
    // Around the lengths at which a method or a table's shape changes.
    let edges = [255, 256, 257, 511, 512, 513, 3333];
    for len in (2..140).chain(edges) {
        for family in ["signed", "ones-and-twos", "log-uniform"] {
            let values = row(family, len, len as u64);
            let game = |kind| Game::new(kind, values.clone()).unwrap();
            check_value_and_line(&game(Kind::TakeEnds), textbook::take_ends(&values));
            check_value_and_line(&game(Kind::TrimEnds), textbook::trim_ends(&values));
            check_value_and_line(&game(Kind::MergeLeft), textbook::merge_left(&values));
            if len < 600 {
                check_value_and_line(&game(Kind::TakeGrowing), textbook::take_growing(&values));
            }
            let max_take = 1 + random.below(len + 2);
            let coins = Game::take_left(values.clone(), max_take).unwrap();
            check_value_and_line(&coins, textbook::take_left(&values, max_take));
        }
    }
}

#[test]
fn linear_games_agree_with_the_textbook_across_budget_polls() {
    let values = row("signed", 100_000, 5);
    check_value_and_line(&Game::new(Kind::MergeLeft, values.clone()).unwrap(), textbook::merge_left(&values));
    for max_take in [1, 2, 3, 4, 100] {
        let coins = Game::take_left(values.clone(), max_take).unwrap();
        check_value_and_line(&coins, textbook::take_left(&values, max_take));
    }
}

#[test]
fn linear_games_solve_without_a_table() {
    let values = row("signed", 1_000_000, 1);
    let games = [2, 3, 100, usize::MAX].map(|max_take| Game::take_left(values.clone(), max_take).unwrap());
    for game in games.iter().chain([&Game::new(Kind::MergeLeft, values.clone()).unwrap()]) {
        game.solve(&mut Budget::new(3_000_000, 1024)).unwrap();
    }
}

#[test]
fn a_whole_line_is_linear_for_any_max_take() {
    for max_take in [2, 1_000, 100_000] {
        let game = Game::take_left(vec![-1; 200_000], max_take).unwrap();
        let rounds = game.replay(Budget::new(200_000 * 600, 1 << 22)).unwrap().map(Result::unwrap);
        assert_eq!(rounds.last().unwrap().after.scores(), [-100_000, -100_000]);
    }
}

/// Totals that climb past 64 bits, or nearly, and then come back.
#[test]
fn every_method_of_merge_left_agrees_on_an_overflow() {
    const UNIT: i64 = 100_000_000_000_000_000;
    let (mut overflows, mut fits) = (0, 0);
    for zeros in [60, 88, 90, 92, 94, 100] {
        for played in [0, 1, 40, 59] {
            let gap = vec![0; zeros];
            let values = [&[2 * UNIT], &gap[..], &[-2 * UNIT; 2], &gap, &[UNIT]].concat();
            let mut game = Game::new(Kind::MergeLeft, values).unwrap();
            for _ in 0..played {
                game.play(Move::Merge { count: 2 }).unwrap();
            }

            let replayed: Result<Vec<_>, _> = game.replay(Budget::default()).unwrap().collect();
            let expected = replayed.map(|rounds| rounds.last().unwrap().after.scores().to_vec());
            let explained = game.explain(&ExplainOptions::default(), &mut Budget::default());
            assert_eq!(game.solve(&mut Budget::default()).map(|solution| solution.outcome.scores), expected);
            assert_eq!(explained.map(|explanation| explanation.outcome.scores), expected);
            match expected {
                Ok(_) => fits += 1,
                Err(error) => overflows += usize::from(error.reason() == Reason::TotalOverflow),
            }
        }
    }
    // A player makes half of the merges over the zeros, and 46 of them still fit.
    assert_eq!((fits, overflows), (16, 8));
}
