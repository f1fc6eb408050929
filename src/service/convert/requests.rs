//! Requests into games and generators.

use super::games::puzzle_ruleset;
use super::outcomes::read_winner;
use super::{game_parts, proposal, scripts};
use crate::analysis::{Game, Generator};
use crate::proto::{self, game::Kind as Field};
use crate::script::Script;
use crate::service::Scripts;
use crate::solver::{Budget, Error, Reason, Result};

const STEPS_PER_MOVE: u64 = 30;

/// Only a game file spends from the budget, as its whole game is searched now.
pub(crate) fn opening(game: Option<proto::Game>, scripts: &Scripts, budget: &mut Budget) -> Result<Game> {
    match game.unwrap_or_default() {
        proto::Game { kind: Some(Field::Scripted(game)) } => scripts::opening(game, scripts, budget),
        game => game_parts(game).and_then(|(ruleset, values)| Game::with_rules(ruleset, values)),
    }
}

/// The game after its moves.
pub(crate) fn played(
    game: Option<proto::Game>,
    moves: &[proto::Move],
    scripts: &Scripts,
    budget: &mut Budget,
) -> Result<Game> {
    let mut game = opening(game, scripts, budget)?;
    for mv in moves {
        budget.spend(STEPS_PER_MOVE)?;
        game.propose(proposal(mv), budget)?;
    }
    Ok(game)
}

/// `script` is the game file that the request names, if it names one.
pub(crate) fn generator(request: &proto::GenerateRequest, script: Option<&Script>) -> Result<Generator> {
    let winner = proto::Winner::try_from(request.winner).map_err(|_| {
        let message = format!("{} is no winner; use WINNER_FIRST, WINNER_SECOND or WINNER_DRAW", request.winner);
        Error::at(Reason::InvalidOption, "winner", message)
    })?;
    let generator = Generator {
        ruleset: puzzle_ruleset(request, script)?,
        length: request.length as usize,
        min_value: request.min_value,
        max_value: request.max_value,
        seed: request.seed,
        winner: read_winner(winner),
        greedy_fails: request.greedy_fails,
        min_greedy_regret: request.min_greedy_regret,
        unique_best_move: request.unique_best_move,
        one_winning_move: request.one_winning_move,
        greedy_loses: request.greedy_loses,
    };
    match script {
        Some(script) => script
            .check_deal(generator.length, &(request.min_value..=request.max_value))
            .and_then(|()| generator.check_filters())?,
        None => generator.check()?,
    }
    Ok(generator)
}
