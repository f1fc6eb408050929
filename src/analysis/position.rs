//! Where a game stands, and how it ends.

use std::cmp::Ordering;
use std::ops::Range;

use crate::solver::{Argument, Board, Error, Kind, Reason, Result, Rules, Solved, TakeLimits, Transition};

/// One of the players. A one-player game has only the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The player who opens the game.
    First,
    /// The other player.
    Second,
}

impl Player {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];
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
    kind: Kind,
    pub(super) board: Board,
    /// The two ends of [`Position::remaining`].
    span: [u32; 2],
    players: u8,
    pub(super) scores: [i64; 2],
    played: usize,
    is_over: bool,
    limits: TakeLimits,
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
    /// Where only the last move counts and there is none at all, the second player counts as having made it.
    pub(super) fn opening(rules: &dyn Rules) -> Self {
        let mut opening = Self::new(rules, (rules.kind(), rules.players() as u8), rules.start(), [0; 2], 0);
        if opening.is_over {
            opening.scores[1] = rules.last_move_gain();
        }
        opening
    }

    fn new(rules: &dyn Rules, (kind, players): (Kind, u8), board: Board, scores: [i64; 2], played: usize) -> Self {
        let (is_over, span) = (rules.is_over(board), if kind.is_on_a_row() { board.span() } else { rules.span(board) });
        let limits = if is_over { TakeLimits::default() } else { rules.take_limits(board) };
        Self { kind, board, span: [span.start as u32, span.end as u32], players, scores, played, is_over, limits }
    }

    /// The indexes of the stones still in play. In [`Kind::MergeLeft`] the first of them stands
    /// for all that were merged. In a ring they may pass the row's length, and then wrap round.
    /// In [`Kind::Piles`] they are those of all the piles, and under a caller's rules there are none.
    pub fn remaining(&self) -> Range<usize> {
        self.span[0] as usize..self.span[1] as usize
    }

    /// The points made so far, one entry per player.
    pub fn scores(&self) -> &[i64] {
        &self.scores[..self.players.into()]
    }

    /// Whose turn it is, or `None` when the game is over.
    pub fn to_move(&self) -> Option<Player> {
        (!self.is_over()).then(|| self.mover())
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// The most stones that the mover may take, in an unfinished game that limits takes.
    pub fn max_take(&self) -> Option<usize> {
        self.limits.max.map(|count| count as usize)
    }

    /// The fewest stones that the mover may take, in an unfinished game of house rules.
    pub fn min_take(&self) -> Option<usize> {
        self.limits.min.map(|count| count as usize)
    }

    pub(crate) fn played(&self) -> usize {
        self.played
    }

    pub(super) fn is_solitaire(&self) -> bool {
        self.players == 1
    }

    pub(crate) fn is_on_a_row(&self) -> bool {
        self.kind.is_on_a_row()
    }

    pub(super) fn mover(&self) -> Player {
        if self.is_solitaire() || self.played.is_multiple_of(2) { Player::First } else { Player::Second }
    }

    pub(super) fn after(&self, rules: &dyn Rules, transition: Transition) -> Result<Self> {
        let (mut scores, mover) = (self.scores, self.mover() as usize);
        scores[mover] = self.narrow(i128::from(scores[mover]) + i128::from(transition.gain))?;
        Ok(Self::new(rules, (self.kind, self.players), transition.after, scores, self.played + 1))
    }

    /// How far either total may move without passing 64 bits.
    pub(super) fn headroom(&self) -> u64 {
        i64::MAX.unsigned_abs().saturating_sub(self.scores[0].unsigned_abs().max(self.scores[1].unsigned_abs()))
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

    /// The outcome, given the board's answer unless the game is over.
    pub(super) fn outcome(&self, solved: Option<&Solved>) -> Result<Outcome> {
        let (net, total) = solved.map_or((0, 0), |solved| (solved.best.worth, solved.total));
        self.outcome_of(net, total)
    }

    /// The outcome, if from here the mover nets `net` and the players together score `total`.
    pub(super) fn outcome_of(&self, net: i64, total: i128) -> Result<Outcome> {
        let (value, winner) = self.result(net)?;
        let movers_share = (total + i128::from(net)) / 2;
        let share = |player| if player == self.mover() as usize { movers_share } else { total - movers_share };
        let mut scores = self.scores().to_vec();
        for (player, score) in scores.iter_mut().enumerate() {
            *score = self.narrow(share(player) + i128::from(*score))?;
        }
        Ok(Outcome { value, scores, winner })
    }

    /// Every total passes through here, so none can wrap.
    pub(super) fn narrow(&self, total: i128) -> Result<i64> {
        total.try_into().map_err(|_| {
            let message = format!(
                "a total would reach {total}, and totals must fit in a signed 64-bit integer (about 9.2 * 10^18); \
                 use smaller values or fewer stones"
            );
            Error::at(Reason::TotalOverflow, Argument::Row(self.kind), message)
        })
    }
}
