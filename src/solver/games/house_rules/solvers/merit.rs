//! What the tables hold, the same for every scoring.
//!
//! A move's gain is a term for the board that it starts from plus a term for the board that it
//! reaches, its *arrival*. A board's *merit* is its arrival less its net. The best move is then the
//! one to the board of the largest merit, and the greedy move the one to the largest arrival,
//! wherever they start from. No merit passes twice the row's absolute sum.

use crate::solver::games::house_rules::options::{HouseOptions, Scoring};

/// What every gain is multiplied by.
pub(super) fn sign(options: &HouseOptions) -> i64 {
    if options.misere { -1 } else { 1 }
}

#[derive(Clone, Copy)]
pub(super) struct Merits {
    /// Times the sum of the stones before a move.
    before: i64,
    /// Times the sum of the stones after it.
    after: i64,
    /// For ending the game.
    ending: i64,
}

impl Merits {
    pub(super) fn new(options: &HouseOptions) -> Self {
        let sign = sign(options);
        match options.scoring() {
            Scoring::Taken => Self { before: sign, after: -sign, ending: 0 },
            Scoring::Remaining => Self { before: 0, after: sign, ending: 0 },
            Scoring::LastMove => Self { before: 0, after: 0, ending: sign },
        }
    }

    /// Of a board whose stones have this sum.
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

    /// Of an unfinished board.
    pub(super) fn net(self, sum: i64, merit: i64) -> i64 {
        self.arrival(sum, false) - merit
    }
}
