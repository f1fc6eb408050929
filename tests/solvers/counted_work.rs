//! Work that the budget must count. `benches/budget` searches for more of it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use stonewise::{Budget, ExplainOptions, Explanation, Game, Generator, Kind, Reason};

use crate::common::textbook::house::ruleset;

fn house(options: &str, values: Vec<i64>) -> Game {
    Game::with_rules(ruleset(options), values).unwrap()
}

/// The explanation, and the steps that it took.
fn explain(game: &Game, max_moves: usize) -> (Explanation, u64) {
    let (mut options, mut budget) = (ExplainOptions::default(), Budget::default());
    options.max_moves = max_moves;
    (game.explain(&options, &mut budget).unwrap(), budget.steps_used())
}

#[test]
fn a_ring_of_equal_stones_lists_its_openings_in_linear_work() {
    const LEN: usize = 30_000;
    let game = house("ring", vec![1; LEN]);
    let (explanation, steps) = explain(&game, 10_000);
    assert_eq!((explanation.legal_move_count, explanation.optimal_move_count), (LEN * (LEN - 1) + 1, 1));
    let listed = explanation.moves.iter().map(|each| (game.ruleset().write_move(each.mv), each.regret));
    let all_but_one = (0..9_999).map(|start| (format!("{}@{start}", LEN - 1), 2));
    assert!(listed.eq([(format!("{LEN}@0"), 0)].into_iter().chain(all_but_one)));
    // Each count is better than the last, and so displaces a listed move.
    assert!((100 * LEN as u64..400 * LEN as u64).contains(&steps), "{steps}");
}

#[test]
fn moves_that_displace_others_from_a_long_list_are_counted() {
    // The cuts between two stones are equally good, and each such hundred is listed before a better one is found.
    let sparse = (0..100_000).map(|index| if index % 100 == 0 { 1 + index * index % 9_973 } else { 0 }).collect();
    for game in [Game::new(Kind::SplitRow, sparse).unwrap(), Game::new(Kind::SplitRow, vec![0; 30_000]).unwrap()] {
        let more_steps = explain(&game, 10_000).1 - explain(&game, 10).1;
        assert!(more_steps > 200 * 10_000, "{more_steps}");
    }
}

#[test]
fn finding_that_all_stones_are_equal_is_counted() {
    let (game, mut budget) = (house("ends=either", vec![1; 1_000_000]), Budget::new(100_000, u64::MAX));
    assert_eq!(game.solve(&mut budget).unwrap_err().reason(), Reason::WorkLimit);
    assert!((100_000..110_000).contains(&budget.steps_used()), "{budget:?}");
}

#[test]
fn an_end_game_pays_for_its_first_pass_in_pieces() {
    let game = Game::new(Kind::TakeEnds, vec![1; 1_000_000]).unwrap();
    let mut cancelled = Budget::default().cancelled_by(Arc::new(AtomicBool::new(true)));
    assert_eq!(game.choose_move(100, 0, &mut cancelled).unwrap_err().reason(), Reason::Cancelled);
    assert!(cancelled.steps_used() < 100_000, "{cancelled:?}");
}

#[test]
fn summing_a_valley_is_counted() {
    const LEN: i64 = 100_000;
    let steps = |values: Vec<i64>| {
        let mut budget = Budget::default();
        Game::new(Kind::TakeEnds, values).unwrap().solve(&mut budget).unwrap();
        budget.steps_used()
    };
    // Equal stones fuse into one or two, and these not at all.
    let valley = (0..LEN).map(|index| (index - LEN / 2).abs()).collect();
    assert!(steps(valley) > steps(vec![1; LEN as usize]) + LEN as u64);
}

#[test]
fn checking_the_moves_of_a_review_is_counted() {
    // The last move is illegal, so nothing is solved.
    let (game, mut budget) = (Game::new(Kind::TakeLeft, vec![1; 5_000]).unwrap(), Budget::default());
    let moves = vec![game.parse_move("1").unwrap(); 5_001];
    assert_eq!(game.review(&moves, &Default::default(), &mut budget).unwrap_err().reason(), Reason::IllegalMove);
    assert!(budget.steps_used() > 100 * 5_000, "{budget:?}");
}

#[test]
fn a_long_list_of_ever_better_moves_is_counted() {
    let game = Game::take_left(vec![1; 100_000], 100_000).unwrap();
    let more_steps = explain(&game, 10_000).1 - explain(&game, 10).1;
    assert!(more_steps > 100 * 100_000, "{more_steps}");
}

#[test]
fn skipped_rounds_are_counted() {
    // The table and the best moves take under 20 steps a stone.
    let game = Game::take_left(vec![1; 10_000], 1).unwrap();
    let mut replay = game.replay(Budget::new(40 * 10_000, u64::MAX)).unwrap();
    assert_eq!(replay.skip_to(10_000).unwrap_err().reason(), Reason::WorkLimit);
}

#[test]
fn counting_the_moves_of_a_table_that_is_too_large_is_counted() {
    let game = house("ends=either", (0..100).collect());
    let steps = |table_moves| {
        let (mut options, mut budget) = (ExplainOptions::default(), Budget::default());
        (options.include_table, options.table_moves) = (true, table_moves);
        assert_eq!(game.explain(&options, &mut budget).is_err(), table_moves);
        budget.steps_used()
    };
    assert!(steps(true) > steps(false) + 10 * 70_000);
}

#[test]
fn dealing_a_long_puzzle_polls_the_budget() {
    let polls = Arc::new(AtomicUsize::new(0));
    let counter = polls.clone();
    let mut budget = Budget::default().observed_by(move || _ = counter.fetch_add(1, Relaxed));
    // Equal stones are solved by a formula, so only the dealing can poll.
    Generator::new(Kind::SplitRow, 1_000_000, 1..=1).puzzle(0, &mut budget).unwrap();
    assert!(polls.load(Relaxed) > 30, "{polls:?}");
}

#[test]
fn a_row_whose_values_cancel_is_searched_within_the_budget() {
    let values = [vec![1_000], [1, -1].repeat(5_000), vec![1_000]].concat();
    let polls = Arc::new(AtomicUsize::new(0));
    let counter = polls.clone();
    let mut budget = Budget::new(50_000_000, u64::MAX).observed_by(move || _ = counter.fetch_add(1, Relaxed));
    let refusal = Game::new(Kind::SplitRow, values).unwrap().choose_move(30, 1, &mut budget).unwrap_err();
    assert_eq!(refusal.reason(), Reason::WorkLimit);
    assert!((50_000_000..50_100_000).contains(&budget.steps_used()), "{budget:?}");
    assert!(polls.load(Relaxed) > 400, "{polls:?}");
}
