//! Requests into games and generators.

use super::games::puzzle_ruleset;
use super::outcomes::read_winner;
use super::{game_parts, proposal};
use crate::analysis::{Game, Generator};
use crate::proto;
use crate::solver::{Budget, Error, Reason, Result};

const STEPS_PER_MOVE: u64 = 30;

pub(crate) fn opening(game: Option<proto::Game>) -> Result<Game> {
    let (ruleset, values) = game_parts(game.unwrap_or_default())?;
    Game::with_rules(ruleset, values)
}

/// The game after its moves.
pub(crate) fn played(game: Option<proto::Game>, moves: &[proto::Move], budget: &mut Budget) -> Result<Game> {
    let mut game = opening(game)?;
    for mv in moves {
        budget.spend(STEPS_PER_MOVE)?;
        game.propose(proposal(mv), budget)?;
    }
    Ok(game)
}

pub(crate) fn generator(request: &proto::GenerateRequest) -> Result<Generator> {
    let winner = proto::Winner::try_from(request.winner).map_err(|_| {
        let message = format!("{} is no winner; use WINNER_FIRST, WINNER_SECOND or WINNER_DRAW", request.winner);
        Error::at(Reason::InvalidOption, "winner", message)
    })?;
    let generator = Generator {
        ruleset: puzzle_ruleset(request)?,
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
    generator.check().map(|()| generator)
}
