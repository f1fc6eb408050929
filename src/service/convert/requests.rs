//! Requests into games, moves and generators.

use super::game_parts;
use crate::analysis::{Filters, Game, Generator, Winner};
use crate::proto::{self, r#move::Kind as MoveField};
use crate::solver::{Budget, Error, Kind, Proposal, Reason, Result, Side};

const STEPS_PER_MOVE: u64 = 30;

pub(crate) fn opening(game: Option<proto::Game>) -> Result<Game> {
    let (kind, values, max_take) = game_parts(game.unwrap_or_default())?;
    Game::open(kind, values, max_take)
}

/// The game after its moves.
pub(crate) fn played(game: Option<proto::Game>, moves: &[proto::Move], budget: &mut Budget) -> Result<Game> {
    let mut game = opening(game)?;
    for mv in moves {
        budget.spend(STEPS_PER_MOVE)?;
        game.propose(proposal(mv))?;
    }
    Ok(game)
}

pub(crate) fn proposal(mv: &proto::Move) -> Proposal {
    let with_side = |number: i32, make: &dyn Fn(Option<Side>) -> Proposal| match proto::Side::try_from(number) {
        Ok(proto::Side::Unspecified) => make(None),
        Ok(proto::Side::Left) => make(Some(Side::Left)),
        Ok(proto::Side::Right) => make(Some(Side::Right)),
        Err(_) => Proposal::UnknownSide(number),
    };
    match mv.kind {
        Some(MoveField::Split(split)) => {
            with_side(split.keep, &|keep| Proposal::Split { left_count: split.left_count as usize, keep })
        }
        Some(MoveField::Take(take)) => {
            with_side(take.side, &|side| Proposal::Take { count: take.count.map(|count| count as usize), side })
        }
        Some(MoveField::Merge(merge)) => Proposal::Merge { count: merge.count as usize },
        None => Proposal::Empty,
    }
}

pub(crate) fn generator(request: &proto::GenerateRequest) -> Result<Generator> {
    let winner = match proto::Winner::try_from(request.winner) {
        Ok(proto::Winner::Unspecified) => None,
        Ok(proto::Winner::First) => Some(Winner::First),
        Ok(proto::Winner::Second) => Some(Winner::Second),
        Ok(proto::Winner::Draw) => Some(Winner::Draw),
        Err(_) => {
            let message = format!("{} is no winner; use WINNER_FIRST, WINNER_SECOND or WINNER_DRAW", request.winner);
            return Err(Error::at(Reason::InvalidOption, "winner", message));
        }
    };
    let generator = Generator {
        kind: Kind::named(&request.kind)?,
        max_take: request.max_take.map(|count| count as usize),
        length: request.length as usize,
        min_value: request.min_value,
        max_value: request.max_value,
        seed: request.seed,
        filters: Filters { winner, greedy_fails: request.greedy_fails, unique_best_move: request.unique_best_move },
    };
    generator.check().map(|()| generator)
}
