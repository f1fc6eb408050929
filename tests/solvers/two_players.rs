//! The two-player games' fast paths against the textbook algorithms, and their cost without a clock.

use stonewise::{Budget, Game, Kind};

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
    // Around the widths at which tables change stride and tile.
    let edges = [255, 256, 257, 511, 512, 513, 1023, 1024, 1025, 1279, 1280, 2049, 3333];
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

#[test]
fn trim_ends_keeps_under_a_bit_for_each_position() {
    let (len, game) = (20_000, Game::new(Kind::TrimEnds, row("uniform", 20_000, 1)).unwrap());
    game.solve(&mut Budget::new(u64::MAX, len * len / 2 / 8)).unwrap();
}
