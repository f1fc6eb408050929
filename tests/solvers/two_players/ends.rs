//! The games that take a stone from either end, on rows too long for their short table.

use stonewise::{Budget, ExplainOptions, Game, Kind, Move, Reason, ReviewOptions, Ruleset, Side};

use crate::common::rows::{AWKWARD, Random, STANDARD, row};
use crate::common::textbook::{ends, house};

/// From the sums before and after a move.
type Gain = fn(i64, i64) -> i64;

fn games() -> [(Ruleset, Gain); 4] {
    [
        (Ruleset::new(Kind::TakeEnds), |before, after| before - after),
        (Ruleset::new(Kind::TrimEnds), |_, after| after),
        (house::ruleset("ends=either max_take=1 misere"), |before, after| after - before),
        (house::ruleset("ends=either max_take=1 misere scoring=remaining"), |_, after| -after),
    ]
}

fn take(is_left: bool) -> Move {
    Move::Take { count: 1, side: if is_left { Side::Left } else { Side::Right } }
}

/// By the turn: whether to take the left stone.
const ORDERS: [fn(usize) -> bool; 5] =
    [|_| true, |_| false, |turn| turn % 2 == 0, |turn| turn / 37 % 2 == 0, |turn| turn.count_ones() % 2 == 0];

#[test]
fn every_move_has_the_tables_regret_whatever_was_played_or_undone() {
    let (mut random, mut options) = (Random(1), ExplainOptions::default());
    (options.max_rounds, options.omit_text) = (3, true);
    for family in STANDARD.iter().chain(AWKWARD).map(|&(family, _)| family).chain(["signed"]) {
        for (ruleset, gain) in games() {
            let values = row(family, 300 + random.below(60), 1);
            let nets = ends::all_nets(&values, gain);
            let mut history = vec![Game::with_rules(ruleset, values.clone()).unwrap()];
            let (mut analyst, is_left) = (history[0].analyst(Budget::default()).unwrap(), ORDERS[random.below(5)]);
            while history.len() + 1 < values.len() {
                let mut game = history.last().unwrap().clone();
                let span = game.position().remaining();
                let sum = |start: usize, len: usize| values[start..][..len].iter().sum();
                let rest = span.len() - 1;
                let worth = |start| gain(sum(span.start, span.len()), sum(start, rest)) - nets[rest][start];
                let (left, right) = (worth(span.start + 1), worth(span.start));
                let expected = [(take(left >= right), 0), (take(left < right), (left - right).abs())];
                if random.below(10) == 0 {
                    let moves = analyst.explain(&game, &options).unwrap().moves;
                    assert_eq!(moves.iter().map(|each| (each.mv, each.regret)).collect::<Vec<_>>(), expected);
                }
                assert_eq!(analyst.choose_move(&game, 100, 0).unwrap().mv, expected[0].0, "{family} {game:?}");
                game.play(take(is_left(history.len()))).unwrap();
                history.push(game);
                if random.below(30) == 0 {
                    history.truncate(history.len().saturating_sub(random.below(12)).max(1));
                }
            }
        }
    }
}

#[test]
fn the_line_from_mid_game_is_the_tables_in_tie_order() {
    for family in ["signed", "ones-and-twos", "equal", "mostly-zeros", "sawtooth", "ruler"] {
        for ((ruleset, gain), played) in games().into_iter().zip([40, 33, 0, 7]) {
            let values = row(family, 1_200, 2);
            let nets = ends::all_nets(&values, gain);
            let mut game = Game::with_rules(ruleset, values.clone()).unwrap();
            for turn in 0..played {
                game.play(take(ORDERS[4](turn))).unwrap();
            }
            let solution = game.solve(&mut Budget::default()).unwrap();

            let mut span = game.position().remaining();
            let rounds = game.replay(Budget::default()).unwrap().collect::<Result<Vec<_>, _>>().unwrap();
            for round in &rounds {
                let sum: i64 = values[span.clone()].iter().sum();
                let left = gain(sum, sum - values[span.start]) - nets[span.len() - 1][span.start + 1];
                assert_eq!(round.mv, take(left == nets[span.len()][span.start]), "{family} {span:?}");
                span = round.after.remaining();
            }
            assert_eq!(solution.best_move, Some(rounds[0].mv));
            assert_eq!(solution.outcome.scores, rounds.last().unwrap().after.scores());
        }
    }
}

/// Long slopes under a ripple fuse into deep blocks, which nearly every move breaks up.
#[test]
fn rippled_slopes_are_exact_and_cheap() {
    const PERIOD: i64 = 1_745;
    let spike = |i: i64| if i % PERIOD == 0 { PERIOD * (i / PERIOD % 2 * 2 - 1) } else { 0 };
    let values: Vec<i64> = (0..4_000).map(|i| 4 * (i % (2 * PERIOD) - PERIOD).abs() + i % 2 + spike(i)).collect();
    let solution = Game::new(Kind::TrimEnds, values.clone()).unwrap().solve(&mut Budget::new(4_000 * 200, u64::MAX));
    assert_eq!(solution.unwrap().outcome.value, ends::vectorised_trim_ends(&values));
}

#[test]
fn explain_and_review_are_near_linear_in_work_and_memory() {
    const LEN: u64 = 60_000;
    let budget = || Budget::new(500 * LEN, 28 * LEN);
    for (family, is_left) in ["signed", "equal", "rising", "periodic", "sawtooth"].into_iter().zip(ORDERS) {
        for kind in [Kind::TakeEnds, Kind::TrimEnds] {
            let game = Game::new(kind, row(family, LEN as usize, 1)).unwrap();
            game.explain(&ExplainOptions::default(), &mut budget()).unwrap();
            let moves: Vec<Move> = (0..5_000).map(|turn| take(is_left(turn))).collect();
            game.review(&moves, &ReviewOptions::default(), &mut budget()).unwrap();
            let refusal = game.explain(&ExplainOptions::default(), &mut Budget::new(u64::MAX, 19 * LEN)).unwrap_err();
            assert_eq!(refusal.reason(), Reason::MemoryLimit);
        }
    }
}
