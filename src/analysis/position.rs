//! Where a game stands, and how it ends.

use std::cmp::Ordering;
use std::ops::Range;

use crate::solver::{Board, Error, Kind, Reason, Result, Transition};

/// One of the players. A one-player game has only the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The player who opens the game.
    First,
    /// The other player.
    Second,
}

/// Who ends with the larger total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Winner {
    /// The first player.
    First,
    /// The second player.
    Second,
    /// Neither.
    Draw,
}

/// A game as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) kind: Kind,
    pub(super) board: Board,
    scores: [i64; 2],
    played: usize,
}

/// The end of a game under best play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The first player's final total minus the second's; in a one-player game, the final score.
    pub value: i64,
    /// Final totals, one per player, points already made included.
    pub scores: Vec<i64>,
    /// `None` in a one-player game.
    pub winner: Option<Winner>,
}

impl Position {
    pub(super) fn opening(kind: Kind, board: Board) -> Self {
        Self { kind, board, scores: [0; 2], played: 0 }
    }

    /// The indexes of the stones still in play. In [`Kind::MergeLeft`] the first of them stands
    /// for all that were merged.
    pub fn remaining(&self) -> Range<usize> {
        self.board.span()
    }

    /// The points made so far, one entry per player.
    pub fn scores(&self) -> &[i64] {
        &self.scores[..self.kind.about().players]
    }

    /// Whose turn it is, or `None` when the game is over.
    pub fn to_move(&self) -> Option<Player> {
        (!self.is_over()).then(|| self.mover())
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        is_over(self.kind, self.board)
    }

    /// The most stones that the mover may take, in an unfinished game that limits takes.
    pub fn max_take(&self) -> Option<usize> {
        max_take(self.board)
    }

    pub(crate) fn played(&self) -> usize {
        self.played
    }

    pub(super) fn is_solitaire(&self) -> bool {
        self.kind.about().players == 1
    }

    pub(super) fn mover(&self) -> Player {
        if self.is_solitaire() || self.played.is_multiple_of(2) { Player::First } else { Player::Second }
    }

    pub(super) fn after(&self, transition: Transition) -> Result<Self> {
        let mut next = Self { board: transition.after, played: self.played + 1, ..*self };
        let score = &mut next.scores[self.mover() as usize];
        *score = self.narrow(i128::from(*score) + i128::from(transition.gain))?;
        Ok(next)
    }

    /// The final value and winner, if the mover nets `net` from here.
    pub(super) fn result(&self, net: i64) -> Result<(i64, Option<Winner>)> {
        let ahead = if self.mover() == Player::First { net } else { -net };
        let value = self.narrow(i128::from(self.scores[0]) - i128::from(self.scores[1]) + i128::from(ahead))?;
        let winner = match value.cmp(&0) {
            Ordering::Greater => Winner::First,
            Ordering::Less => Winner::Second,
            Ordering::Equal => Winner::Draw,
        };
        Ok((value, (!self.is_solitaire()).then_some(winner)))
    }

    /// The outcome, if the mover nets `net` from here and all players together score `total`.
    pub(super) fn outcome(&self, net: i64, total: i128) -> Result<Outcome> {
        let (value, winner) = self.result(net)?;
        let movers_share = (total + i128::from(net)) / 2;
        let share = |player| if player == self.mover() as usize { movers_share } else { total - movers_share };
        let totals = self.scores().iter().enumerate().map(|(player, &made)| self.narrow(share(player) + made as i128));
        Ok(Outcome { value, scores: totals.collect::<Result<_>>()?, winner })
    }

    /// Every total passes through here, so none can wrap.
    pub(super) fn narrow(&self, total: i128) -> Result<i64> {
        total.try_into().map_err(|_| {
            let message = format!(
                "a total would reach {total}, and totals must fit in a signed 64-bit integer (about 9.2 * 10^18); \
                 use smaller values or fewer stones"
            );
            Error::at(Reason::TotalOverflow, self.kind.field("values"), message)
        })
    }
}

pub(super) fn is_over(kind: Kind, board: Board) -> bool {
    board.len() <= kind.about().final_len
}

pub(super) fn max_take(board: Board) -> Option<usize> {
    (board.reach > 0).then_some(board.reach)
}
