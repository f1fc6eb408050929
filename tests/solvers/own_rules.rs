//! Rules of a caller's own, against minimax over the same rules.

use std::collections::BTreeSet;

use stonewise::{Budget, Description, Error, ExplainOptions, Game, GameRules, Moves, Reason, Scoring};

use crate::common::rows::Random;
use crate::minimax::{Choice, Minimax};

struct Stated<F> {
    start: Vec<i64>,
    players: usize,
    scoring: Scoring,
    moves: F,
}

impl<F: Fn(&[i64]) -> Vec<Choice> + Send + 'static> GameRules for Stated<F> {
    fn describe(&self) -> Description {
        let mut description = Description::default();
        (description.player_count, description.scoring) = (self.players, self.scoring);
        description
    }

    fn start(&mut self, _: &mut Budget) -> Result<Vec<i64>, Error> {
        Ok(self.start.clone())
    }

    fn moves(&mut self, position: &[i64], moves: &mut Moves) -> Result<(), Error> {
        (self.moves)(position).iter().try_for_each(|(name, next, gain)| moves.add(name, next, *gain))
    }
}

fn search(
    start: &[i64],
    scoring: Scoring,
    moves: impl Fn(&[i64]) -> Vec<Choice> + Send + 'static,
) -> Result<Game, Error> {
    Game::search(Stated { start: start.to_vec(), players: 2, scoring, moves }, &mut Budget::new(200_000_000, 64 << 20))
}

/// Up to three moves from each number to smaller ones, all decided by the seed.
fn random_moves(seed: u64, position: &[i64]) -> Vec<Choice> {
    let mut random = Random(seed ^ (position[0] as u64) << 20);
    let count = if position[0] == 0 { 0 } else { [0, 1, 2, 2, 3, 3, 3, 3][random.below(8)] };
    let lower = |name: &&str| {
        (name.to_string(), vec![0.max(position[0] - 1 - random.below(4) as i64)], random.below(7) as i64 - 3)
    };
    ["z", "a+1", "7"][..count].iter().map(lower).collect()
}

/// Up to three moves that each leave up to two smaller piles.
fn random_pile_moves(seed: u64, size: i64) -> Vec<Choice> {
    let mut random = Random(seed ^ (size as u64) << 20);
    let count = if size == 0 { 0 } else { random.below(4) };
    let split = |name: &&str| {
        let first = random.below(size as usize) as i64;
        (name.to_string(), [first, random.below((size - first) as usize) as i64][..random.below(3)].to_vec(), 0)
    };
    ["y", "x", "w"][..count].iter().map(split).collect()
}

#[test]
fn random_games_under_each_scoring() {
    let kinds = [(1, Scoring::Points, 0), (2, Scoring::Points, 0), (2, Scoring::LastMove, 1), (2, Scoring::Misere, -1)];
    for (seed, (players, scoring, last_move_gain)) in (0..800).zip(kinds.into_iter().cycle()) {
        let (start, moves) = (vec![seed as i64 % 23], move |position: &[i64]| random_moves(seed, position));
        let game =
            Game::search(Stated { start: start.clone(), players, scoring, moves }, &mut Budget::default()).unwrap();
        let minimax = Minimax::new(moves, players, last_move_gain);
        minimax.check(&game, &start, &mut Random(seed));

        let (mut reachable, mut pending) = (BTreeSet::new(), vec![start]);
        while let Some(position) = pending.pop() {
            if !moves(&position).is_empty() && reachable.insert((vec![position.clone()], minimax.net(&position))) {
                pending.extend(moves(&position).into_iter().map(|(_, next, _)| next));
            }
        }
        let mut options = ExplainOptions::default();
        (options.include_table, options.table_moves) = (true, true);
        let table = game.explain(&options, &mut Budget::default()).unwrap().table;
        assert_eq!(table.len(), reachable.len());
        assert!(table.into_iter().all(|entry| reachable.contains(&(entry.rows, entry.net))));
    }
}

#[test]
fn independent_piles_play_as_all_the_piles_together_do() {
    for seed in 0..600 {
        let random = &mut Random(seed);
        let start: Vec<i64> = (0..random.below(4)).map(|_| random.below(8) as i64).collect();
        let together = |piles: &[i64]| {
            let of_pile = |pile: usize| {
                let moves = random_pile_moves(seed, piles[pile]).into_iter();
                moves.map(move |(name, left, _)| {
                    (format!("{name}@{pile}"), [&piles[..pile], &left, &piles[pile + 1..]].concat(), 0)
                })
            };
            (0..piles.len()).flat_map(of_pile).collect()
        };
        let game = search(&start, Scoring::IndependentPiles, move |pile| random_pile_moves(seed, pile[0])).unwrap();
        Minimax::new(together, 2, 1).check(&game, &start, random);
    }
}

#[test]
fn the_table_of_nim_values_holds_the_sizes_that_play_can_still_reach() {
    let halve = |pile: &[i64]| Vec::from_iter((pile[0] > 1).then(|| ("half".into(), vec![pile[0] / 2], 0)));
    let mut game = search(&[400, 3], Scoring::IndependentPiles, halve).unwrap();
    for written in ["half@0", "half@0", "half@0", "half@1"] {
        game.play(game.parse_move(written).unwrap()).unwrap();
    }
    let mut options = ExplainOptions::default();
    options.include_table = true;
    let table = game.explain(&options, &mut Budget::default()).unwrap().nim.unwrap().table;
    assert!(table.iter().map(|entry| (entry.size, entry.value)).eq([
        (1, 0),
        (3, 1),
        (6, 0),
        (12, 1),
        (25, 0),
        (50, 1)
    ]));
    assert_eq!(game.parse_move("half").map(|mv| game.write_move(mv)).unwrap(), "half@0");
}

#[test]
fn a_deep_game_needs_no_stack() {
    let count_down = |left: &[i64]| Vec::from_iter((left[0] > 0).then(|| ("1".into(), vec![left[0] - 1], 1)));
    let game = search(&[200_001], Scoring::Points, count_down).unwrap();
    assert_eq!(game.solve(&mut Budget::default()).unwrap().outcome.scores, [100_001, 100_000]);
    let mut options = ExplainOptions::default();
    options.include_table = true;
    assert_eq!(game.explain(&options, &mut Budget::default()).unwrap_err().reason(), Reason::ReplyTooLarge);
}

#[test]
fn faults_in_the_rules_are_named() {
    type Faulty = fn(&[i64]) -> Vec<Choice>;
    let cases: [(Faulty, Scoring, Reason, &str); 6] = [
        (
            |at| vec![("on".into(), vec![(at[0] + 1) % 2], 0)],
            Scoring::Points,
            Reason::ScriptFailed,
            "{ 0 } recurs after the moves on on",
        ),
        (
            |at| vec![("add".into(), vec![at[0], 5], 0)],
            Scoring::IndependentPiles,
            Reason::ScriptFailed,
            "{ 0 } recurs after the move add",
        ),
        (|_| vec![("x".into(), vec![1], 0); 2], Scoring::Points, Reason::ScriptFailed, "two moves are named \"x\""),
        (|_| vec![("a b".into(), vec![1], 0)], Scoring::Points, Reason::ScriptFailed, "\"a b\" cannot name a move"),
        (
            |at| Vec::from_iter((at[0] == 0).then(|| ("x".into(), vec![1], i64::MIN))),
            Scoring::Points,
            Reason::TotalOverflow,
            "use smaller values",
        ),
        (|at| vec![("on".into(), vec![at[0] + 1], 0)], Scoring::Points, Reason::WorkLimit, "the search stopped after"),
    ];
    for (moves, scoring, reason, cause) in cases {
        let rules = Stated { start: vec![0], players: 2, scoring, moves };
        let error = Game::search(rules, &mut Budget::new(1_000_000, u64::MAX)).unwrap_err();
        assert!(error.reason() == reason && error.to_string().contains(cause), "{error}");
    }
    let endless = Stated { start: vec![0], players: 2, scoring: Scoring::Points, moves: cases[5].0 };
    assert_eq!(Game::search(endless, &mut Budget::new(u64::MAX, 100_000)).unwrap_err().reason(), Reason::MemoryLimit);
    let alone = Stated { start: vec![0], players: 1, scoring: Scoring::LastMove, moves: cases[5].0 };
    assert_eq!(Game::search(alone, &mut Budget::default()).unwrap_err().reason(), Reason::ScriptFailed);
}

#[test]
fn a_move_of_another_position_is_refused() {
    let by_position =
        |at: &[i64]| Vec::from_iter((at[0] < 2).then(|| (format!("to{}", at[0] + 1), vec![at[0] + 1], 0)));
    let mut game = search(&[0], Scoring::Points, by_position).unwrap();
    let first = game.play(game.parse_move("to1").unwrap()).unwrap().mv;
    assert_eq!(game.play(first).unwrap_err().reason(), Reason::IllegalMove);
    assert_eq!(
        game.parse_move("to1").unwrap_err().to_string(),
        "moves[1]: \"to1\" is not a move here; the moves are to2"
    );
}

#[test]
fn each_position_of_two_numbers_and_two_moves_takes_under_150_bytes() {
    let steps = |at: &[i64]| {
        let both = [("A".into(), vec![at[0] + 1, at[1]], 1), ("B".into(), vec![at[0], at[1] + 1], 2)];
        both.into_iter().filter(|(_, next, _)| next.iter().all(|&taken| taken < 222)).collect()
    };
    // So many positions have just made the hash table double.
    let rules = Stated { start: vec![0, 0], players: 2, scoring: Scoring::Points, moves: steps };
    assert!(Game::search(rules, &mut Budget::new(u64::MAX, 150 * 222 * 222)).is_ok());
}
