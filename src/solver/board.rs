//! Boards, and the moves that lead from one to the next.

use std::ops::Range;

use super::Move;

/// All that the rest of a game depends on.
///
/// In a game on a row, `start` and `end` span the stones in play. Any other game gives all three words a meaning of
/// its own, so outside the games they are read through [`Rules::span`](super::Rules::span).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Board {
    pub start: usize,
    /// Past the row's length if the stones in play wrap round a ring.
    pub end: usize,
    /// Whatever else its game must remember. Only that game reads it.
    pub(super) state: u64,
}

impl Board {
    pub(super) fn over(span: Range<usize>) -> Self {
        Self { start: span.start, end: span.end, state: 0 }
    }

    /// The same board on a span of the same length that starts the row.
    pub(crate) fn moved_to_zero(self) -> Self {
        Self { start: 0, end: self.len(), ..self }
    }

    pub(crate) fn len(self) -> usize {
        self.end - self.start
    }

    pub(crate) fn span(self) -> Range<usize> {
        self.start..self.end
    }
}

/// How many stones the mover may take, as far as the game reports it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TakeLimits {
    pub max: Option<u32>,
    pub min: Option<u32>,
}

/// A legal move with its immediate effect. `Ord` is the tie order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Transition {
    pub mv: Move,
    pub gain: i64,
    pub after: Board,
}

/// A transition, and what it nets its player to the end of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rated {
    pub transition: Transition,
    pub worth: i64,
}
