//! One suite that holds every game to the brute force.

use std::collections::{BTreeMap, BTreeSet};

use stonewise::{Budget, ExplainOptions, Kind, Move, Outcome, Player, Position, Reason, Round, Side, Winner};

use crate::common::oracle::{Oracle, Table, games_on_a_row};
use crate::common::rows::Random;

fn check_position(position: &Position, oracle: &Oracle) {
    let Table { stones, start, .. } = &oracle.table;
    let playing = !oracle.choices(&oracle.table).is_empty();
    assert_eq!(position.remaining(), *start..start + stones.len());
    assert_eq!(position.scores(), oracle.scores);
    assert_eq!(position.to_move(), playing.then_some([Player::First, Player::Second][oracle.mover()]));
    assert_eq!((position.max_take(), position.min_take()), oracle.limits(&oracle.table));
}

fn winner(oracle: &Oracle) -> Option<Winner> {
    let by_sign = [Winner::Second, Winner::Draw, Winner::First];
    (oracle.scores.len() == 2).then(|| by_sign[(oracle.value().signum() + 1) as usize])
}

fn check_outcome(outcome: &Outcome, oracle: &Oracle) {
    let expected = (oracle.value(), &oracle.final_scores(), winner(oracle));
    assert_eq!((outcome.value, &outcome.scores, outcome.winner), expected, "{}", oracle.describe());
}

fn check_line(rounds: &[Round], oracle: &Oracle, line: Vec<Oracle>) {
    assert_eq!(rounds.len(), line.len(), "{}", oracle.describe());
    for ((round, before), after) in rounds.iter().zip([oracle].into_iter().chain(&line)).zip(&line) {
        let gain = after.scores[before.mover()] - before.scores[before.mover()];
        let expected = (after.moves.len(), after.moves.last(), gain, before.mover());
        assert_eq!(
            (round.number, Some(&round.mv), round.gain, round.player as usize),
            expected,
            "{}",
            oracle.describe()
        );
        assert_eq!(round.removed.len(), before.table.stones.len() - after.table.stones.len());
        let indexes = |span: std::ops::Range<usize>| span.map(|index| index % oracle.values.len());
        let now: BTreeSet<_> = indexes(round.removed.clone()).chain(indexes(round.after.remaining())).collect();
        assert_eq!(now, indexes(before.table.start..before.table.start + before.table.stones.len()).collect());
        assert_eq!(
            round.removed_sum,
            round.removed.clone().map(|index| oracle.values[index % oracle.values.len()]).sum::<i64>()
        );
        check_position(&round.after, after);
    }
}

pub fn check_every_method(oracle: &Oracle, max_moves: usize) {
    let (game, ranked) = (oracle.game(), oracle.ranked());
    let solution = game.solve(&mut Budget::default()).unwrap();
    check_position(&solution.position, oracle);
    check_outcome(&solution.outcome, oracle);
    assert_eq!(solution.best_move, ranked.first().map(|best| best.mv), "{}", oracle.describe());

    let mut options = ExplainOptions::default();
    (options.max_moves, options.include_greedy) = (max_moves, true);
    let explanation = game.explain(&options, &mut Budget::default()).unwrap();
    check_outcome(&explanation.outcome, oracle);
    check_line(&explanation.line, oracle, oracle.line());
    let greedy = explanation.greedy.as_ref().unwrap();
    check_outcome(&greedy.outcome, oracle.greedy_line().last().unwrap_or(oracle));
    check_line(&greedy.line, oracle, oracle.greedy_line());
    let listed = explanation.moves.iter().map(|each| (each.mv, each.gain, each.regret, each.value, each.winner));
    let expected = ranked.iter().take(max_moves).map(|choice| {
        let after = oracle.after(choice);
        (choice.mv, choice.gain, oracle.regret(choice), after.value(), winner(&after))
    });
    assert_eq!(listed.collect::<Vec<_>>(), expected.collect::<Vec<_>>(), "{}", oracle.describe());
    let optimal = ranked.iter().filter(|choice| oracle.regret(choice) == 0).count();
    let counts = (explanation.legal_move_count, explanation.optimal_move_count);
    assert_eq!(counts, (ranked.len(), optimal), "{}", oracle.describe());

    check_line(&game.replay(Budget::default()).unwrap().collect::<Result<Vec<_>, _>>().unwrap(), oracle, oracle.line());
}

pub fn for_random_games(count: usize, mut check: impl FnMut(&Oracle, &mut Random)) {
    let mut random = Random(1);
    for kind in games_on_a_row() {
        for _ in 0..count {
            check(&Oracle::random(kind, &mut random), &mut random);
        }
    }
}

#[test]
fn every_small_row() {
    for (stones, max_len) in [([-2, 0, 1, 3], 5), ([0, 1, 2, 5], 6)] {
        for len in 0..=max_len {
            for code in 0..4usize.pow(len) {
                let values: Vec<i64> = (0..len).map(|place| stones[code >> (2 * place) & 3]).collect();
                for kind in games_on_a_row() {
                    for max_take in if kind == Kind::TakeLeft { 1..=values.len().max(1) + 1 } else { 0..=0 } {
                        check_every_method(&Oracle::new(kind, values.clone(), max_take), 3);
                    }
                }
            }
        }
    }
}

#[test]
fn random_rows_from_any_position() {
    for_random_games(1_000, |oracle, random| check_every_method(oracle, [0, 1, 2, 10, 100][random.below(5)]));
}

#[test]
fn the_table_holds_exactly_the_reachable_positions() {
    for_random_games(60, |oracle, _| {
        let (mut expected, mut pending) = (BTreeMap::new(), vec![oracle.table.clone()]);
        while let Some(table) = pending.pop() {
            let to_move = oracle.house.as_ref().filter(|house| house.players_differ()).map(|_| table.mover);
            let key = (table.start, table.start + table.stones.len(), oracle.limits(&table), to_move);
            if let ranked @ [best, ..] = &oracle.ranked_at(&table)[..]
                && expected.insert(key, (oracle.net(&table), best.mv, Some(oracle.own_total(&table)))).is_none()
            {
                pending.extend(ranked.iter().map(|choice| choice.next.clone()));
            }
        }
        let mut options = ExplainOptions::default();
        options.include_table = true;
        let table = oracle.game().explain(&options, &mut Budget::default()).unwrap().table;
        let entries = table.iter().map(|entry| {
            (
                (
                    entry.remaining.start,
                    entry.remaining.end,
                    (entry.max_take, entry.min_take),
                    entry.to_move.map(|player| player as usize),
                ),
                (entry.net, entry.best_move, entry.total),
            )
        });
        assert_eq!(entries.collect::<Vec<_>>(), Vec::from_iter(expected), "{}", oracle.describe());
    });
}

#[test]
fn the_whole_table_adds_every_span_of_split_row_and_nothing_elsewhere() {
    for_random_games(30, |oracle, _| {
        let table = |whole_table| {
            let mut options = ExplainOptions::default();
            (options.include_table, options.whole_table) = (true, whole_table);
            oracle.game().explain(&options, &mut Budget::default()).unwrap().table
        };
        if oracle.kind != Kind::SplitRow {
            return assert_eq!(table(true), table(false));
        }
        let (first, last) = (oracle.table.start, oracle.table.start + oracle.table.stones.len());
        let expected = (first..last).flat_map(|start| (start + 2..=last).map(move |end| start..end)).map(|span| {
            let alone = Oracle::new(Kind::SplitRow, oracle.values[span.clone()].to_vec(), 0);
            (span, alone.value(), alone.ranked()[0].mv)
        });
        assert!(table(true).into_iter().map(|entry| (entry.remaining, entry.net, entry.best_move)).eq(expected));
    });
}

#[test]
fn exactly_the_legal_moves_are_accepted() {
    for_random_games(100, |oracle, _| {
        let (game, legal) = (oracle.game(), oracle.choices(&oracle.table));
        // Taking every stone is listed once, and accepted from either end or anywhere in a ring.
        let (len, has_both_ends) = (
            oracle.table.stones.len(),
            oracle.kind == Kind::TakeEnds || oracle.house.as_ref().is_some_and(|house| house.ends == Some("either")),
        );
        let as_listed = |mv| match mv {
            Move::Take { count, .. } if count == len && has_both_ends => Move::Take { count, side: Side::Left },
            Move::Open { count, start } if count == len && start < len => Move::Open { count, start: 0 },
            _ => mv,
        };
        assert!(game.legal_moves().unwrap().eq(legal.iter().map(|choice| choice.mv)), "{}", oracle.describe());
        for choice in &legal {
            assert_eq!(game.parse_move(&game.ruleset().write_move(choice.mv)), Ok(choice.mv));
        }
        for (count, side) in (0..28).chain([usize::MAX]).flat_map(|count| [(count, Side::Left), (count, Side::Right)]) {
            let others =
                [Move::Split { left_count: count, keep: side }, Move::Take { count, side }, Move::Merge { count }];
            for mv in (0..=len).map(|start| Move::Open { count, start }).chain(others) {
                let is_legal = legal.iter().any(|choice| choice.mv == as_listed(mv));
                let refusal =
                    game.clone().play(mv).err().map(|error| (error.reason(), error.field().map(String::from)));
                let expected = (Reason::IllegalMove, Some(format!("moves[{}]", oracle.moves.len())));
                assert_eq!(refusal, (!is_legal).then_some(expected), "{mv:?} in {}", oracle.describe());
            }
        }
    });
}

#[test]
fn rows_that_widely_copied_listings_get_wrong() {
    let value = |kind, values: &[i64]| {
        Oracle::new(kind, values.to_vec(), 2).game().solve(&mut Budget::default()).unwrap().outcome.value
    };
    assert_eq!(value(Kind::SplitRow, &[7, 3, 4, 5, 6, 6]), 24);
    assert_eq!(value(Kind::TakeLeft, &[2, 2, 1, 1]), 2);
    assert_eq!(value(Kind::TakeLeft, &[1, 1, 2, 1]), -1);
}
