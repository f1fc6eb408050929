//! How sentences name the players and their results.

use super::{Player, Position, Winner};

pub(super) fn name(player: Player) -> &'static str {
    match player {
        Player::First => "first player",
        Player::Second => "second player",
    }
}

/// The name with which a sentence starts.
pub(super) fn subject(position: &Position, player: Player) -> &'static str {
    match player {
        Player::First if position.is_solitaire() => "The player",
        Player::First => "The first player",
        Player::Second => "The second player",
    }
}

pub(super) fn opponent(player: Player) -> Player {
    if player == Player::First { Player::Second } else { Player::First }
}

/// A result as one player sees it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    Win,
    Draw,
    Loss,
}

impl Fate {
    pub(super) fn of(player: Player, winner: Winner) -> Self {
        match (winner, player) {
            (Winner::Draw, _) => Self::Draw,
            (Winner::First, Player::First) | (Winner::Second, Player::Second) => Self::Win,
            _ => Self::Loss,
        }
    }

    pub(super) fn noun(self) -> &'static str {
        match self {
            Self::Win => "a win",
            Self::Draw => "a draw",
            Self::Loss => "a loss",
        }
    }
}
