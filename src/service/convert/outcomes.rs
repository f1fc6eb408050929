//! Players, winners and outcomes, read from their messages.

use crate::analysis::{Outcome, Player, Winner};
use crate::proto;

/// The first, if none is set.
pub(crate) fn read_player(player: proto::Player) -> Player {
    if player == proto::Player::Second { Player::Second } else { Player::First }
}

pub(super) fn read_winner(winner: proto::Winner) -> Option<Winner> {
    match winner {
        proto::Winner::Unspecified => None,
        proto::Winner::First => Some(Winner::First),
        proto::Winner::Second => Some(Winner::Second),
        proto::Winner::Draw => Some(Winner::Draw),
    }
}

pub(crate) fn read_outcome(outcome: &proto::Outcome) -> Outcome {
    Outcome { value: outcome.value(), scores: outcome.scores.clone(), winner: read_winner(outcome.winner()) }
}
