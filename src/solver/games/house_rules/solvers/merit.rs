//! The number that the tables hold for each board, which is defined so that one recurrence serves every scoring.
//!
//! A move's gain is a term for the board that it starts from plus a term for the board that it reaches. The second term
//! is that board's *arrival*. For example, if the stones taken are scored, a gain is the sum before the move minus the
//! sum after it, so a board's arrival is minus its sum.
//!
//! A board's *merit* is its arrival minus its net. The best move is then the one to the board of the largest merit, and
//! the greedy move the one to the largest arrival, wherever they start from. That lets neighbouring boards share a
//! maximum. No merit is larger than twice the row's absolute sum.

use crate::solver::games::house_rules::options::{HouseOptions, HouseScoring};

/// What every gain is multiplied by.
pub(super) fn sign(options: &HouseOptions) -> i64 {
    if options.misere { -1 } else { 1 }
}

#[derive(Clone, Copy)]
pub(super) struct Merits {
    /// What the sum of the stones before a move is multiplied by in its gain.
    before: i64,
    /// What the sum of the stones after the move is multiplied by.
    after: i64,
    /// What a move gains for ending the game.
    ending: i64,
}

impl Merits {
    pub(super) fn new(options: &HouseOptions) -> Self {
        let sign = sign(options);
        match options.scoring() {
            HouseScoring::Taken => Self { before: sign, after: -sign, ending: 0 },
            HouseScoring::Remaining => Self { before: 0, after: sign, ending: 0 },
            HouseScoring::LastMove => Self { before: 0, after: 0, ending: sign },
        }
    }

    /// The arrival of a board whose stones have this sum.
    pub(super) fn arrival(self, sum: i64, is_over: bool) -> i64 {
        self.after * sum + if is_over { self.ending } else { 0 }
    }

    /// An unfinished board's merit is this times its sum, less the merit of the board moved to. It
    /// has the sign that the sum has in an arrival.
    pub(super) fn weight(self) -> i64 {
        self.after - self.before
    }

    /// `next` is the merit of the board moved to, unless the game is over.
    pub(super) fn merit(self, sum: i64, next: Option<i64>) -> i64 {
        next.map_or(self.arrival(sum, true), |next| self.weight() * sum - next)
    }

    /// The net of an unfinished board, from its sum and its merit.
    pub(super) fn net(self, sum: i64, merit: i64) -> i64 {
        self.arrival(sum, false) - merit
    }
}
