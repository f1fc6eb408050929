//! The handle that keeps its solver.

use stonewise::{Budget, ExplainOptions, Game, Kind, Reason, ReviewOptions};

use crate::common::rows::{Random, row};
use crate::every_game::for_random_games;

/// Every position of a game of random moves.
fn random_game(opening: Game, random: &mut Random) -> Vec<Game> {
    let next = |game: &Game| {
        let (mut game, legal) = (game.clone(), game.legal_moves().unwrap().take(3).collect::<Vec<_>>());
        legal.first()?;
        game.play(legal[random.below(legal.len())]).unwrap();
        Some(game)
    };
    std::iter::successors(Some(opening), next).collect()
}

#[test]
fn it_answers_as_the_game_does_in_any_order() {
    for_random_games(60, |oracle, random| {
        let positions = random_game(oracle.opening().game(), random);
        let mut analyst = positions[positions.len() / 2].analyst(Budget::default()).unwrap();
        let (options, budget) = (ExplainOptions::default(), &mut Budget::default());
        for _ in 0..10 {
            let game = &positions[random.below(positions.len())];
            assert_eq!(analyst.solve(game), game.solve(budget), "{}", oracle.describe());
            assert_eq!(analyst.choose_move(game, 40, 1), game.choose_move(40, 1, budget));
            assert_eq!(analyst.explain(game, &options).unwrap().moves, game.explain(&options, budget).unwrap().moves);
        }
        let (opening, options) = (&positions[0], ReviewOptions::default());
        assert_eq!(analyst.review(opening, &oracle.moves, &options), opening.review(&oracle.moves, &options, budget));
    });
}

#[test]
fn a_whole_game_costs_about_one_solve() {
    for kind in [Kind::TakeLeft, Kind::TakeEnds, Kind::TakeGrowing, Kind::TrimEnds] {
        let positions = random_game(Game::new(kind, row("signed", 2_000, 1)).unwrap(), &mut Random(1));
        let mut analyst = positions[0].analyst(Budget::default()).unwrap();
        let (mut total, mut once) = (analyst.steps_used(), Budget::default());
        for game in &positions[..positions.len() - 1] {
            analyst.choose_move(game, 100, 0).unwrap();
            total += analyst.steps_used();
        }
        let mut options = ExplainOptions::default();
        options.max_rounds = 2_000;
        positions[0].explain(&options, &mut once).unwrap();
        assert!(total < 2 * once.steps_used(), "{kind}: {total} steps against {}", once.steps_used());
    }
}

#[test]
fn a_refusal_leaves_it_right() {
    for &kind in Kind::ALL {
        let positions = random_game(
            Game::new(kind, row(if kind == Kind::Piles { "ones-and-twos" } else { "heavy-tail" }, 90, 1)).unwrap(),
            &mut Random(2),
        );
        for steps in (8..24).map(|bits| 1 << bits) {
            let Ok(mut analyst) = positions[0].analyst(Budget::new(steps, 1 << 30)) else { continue };
            for game in positions.iter().step_by(3).chain(positions.iter().rev()) {
                match analyst.solve(game) {
                    Ok(solution) => assert_eq!(Ok(solution), game.solve(&mut Budget::default())),
                    Err(error) => assert_eq!(error.reason(), Reason::WorkLimit),
                }
            }
        }
    }
}

#[test]
fn questions_do_not_use_up_its_memory() {
    let mut options = ExplainOptions::default();
    (options.include_table, options.table_moves, options.include_greedy) = (true, true, true);
    for &kind in Kind::ALL {
        let game = Game::new(kind, row(if kind == Kind::Piles { "rising" } else { "signed" }, 12, 1)).unwrap();
        let moves: Vec<_> = game.legal_moves().unwrap().take(1).collect();
        let mut whole = Budget::default();
        game.explain(&options, &mut whole).unwrap();
        // With too few steps, the work stops among the table's moves.
        let short = whole.steps_used() * 3 / 4;
        for (steps, refusal) in [(u64::MAX, None), (short, Some(Reason::WorkLimit))] {
            let mut analyst = game.analyst(Budget::new(steps, 256 << 10)).unwrap();
            for _ in 0..100 {
                assert_eq!(analyst.explain(&game, &options).err().map(|error| error.reason()), refusal, "{kind}");
                analyst.solve(&game).unwrap();
                analyst.choose_move(&game, 40, 1).unwrap();
                analyst.review(&game, &moves, &ReviewOptions::default()).unwrap();
            }
        }
    }
}

#[test]
fn another_game_is_refused() {
    let [own, other] = [1, 2].map(|value| Game::new(Kind::TakeEnds, vec![value; 4]).unwrap());
    assert_eq!(own.analyst(Budget::default()).unwrap().solve(&other).unwrap_err().reason(), Reason::InvalidOption);
}
