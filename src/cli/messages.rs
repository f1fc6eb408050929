//! Players, outcomes and moves, read from their messages.

use crate::analysis::{Outcome, Player};
use crate::proto;
use crate::service::convert::{proposal, read_winner};
use crate::solver::{Move, Proposal};

/// The first, if none is set.
pub(super) fn read_player(player: proto::Player) -> Player {
    if player == proto::Player::Second { Player::Second } else { Player::First }
}

pub(super) fn read_outcome(outcome: &proto::Outcome) -> Outcome {
    Outcome { value: outcome.value(), scores: outcome.scores.clone(), winner: read_winner(outcome.winner()) }
}

/// A reply's move, which has all its parts. `None` for a named one, which is only its name.
pub(super) fn whole_move(mv: Option<&proto::Move>) -> Option<Move> {
    match proposal(mv?) {
        Proposal::Split { left_count, keep } => Some(Move::Split { left_count, keep: keep? }),
        Proposal::Take { count, side } => Some(Move::Take { count: count?, side: side? }),
        Proposal::Merge { count } => Some(Move::Merge { count }),
        Proposal::Open { count, start } => Some(Move::Open { count: count?, start: start? }),
        Proposal::Reduce { count, pile } => Some(Move::Reduce { count, pile: pile? }),
        Proposal::Blank | Proposal::Invalid(_) | Proposal::Named(_) | Proposal::Listed(_) => None,
    }
}
