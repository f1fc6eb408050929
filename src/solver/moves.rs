//! Boards and the moves between them.

use std::ops::Range;

/// An end of the row, or a part of a cut row. Left comes first in tie order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// Towards index 0.
    Left,
    /// Towards the last index.
    Right,
}

/// A move. Counts refer to the row as it stands.
///
/// `Ord` is the tie order: of equally good moves, every answer gives the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Cut the row in two and keep one part.
    Split {
        /// How many stones lie left of the cut.
        left_count: usize,
        /// The part that is kept.
        keep: Side,
    },
    /// Take stones off one end.
    Take {
        /// How many stones.
        count: usize,
        /// Which end.
        side: Side,
    },
    /// Merge the leftmost stones into one.
    Merge {
        /// How many stones; one that is already merged counts as one.
        count: usize,
    },
}

/// A move as a request gives it: unchecked, and perhaps without the parts that the rules imply.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Proposal {
    Empty,
    UnknownSide(i32),
    Split { left_count: usize, keep: Option<Side> },
    Take { count: Option<usize>, side: Option<Side> },
    Merge { count: usize },
}

impl From<Move> for Proposal {
    fn from(mv: Move) -> Self {
        match mv {
            Move::Split { left_count, keep } => Self::Split { left_count, keep: Some(keep) },
            Move::Take { count, side } => Self::Take { count: Some(count), side: Some(side) },
            Move::Merge { count } => Self::Merge { count },
        }
    }
}

/// All that the rest of a game depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Board {
    pub start: usize,
    pub end: usize,
    /// The most stones that the mover may take, never more than remain; 0 in games without such a limit.
    pub reach: usize,
}

impl Board {
    pub(crate) fn over(span: Range<usize>) -> Self {
        Self { start: span.start, end: span.end, reach: 0 }
    }

    pub(crate) fn with_reach(self, reach: usize) -> Self {
        Self { reach: reach.min(self.len()), ..self }
    }

    pub(crate) fn len(self) -> usize {
        self.end - self.start
    }

    pub(crate) fn span(self) -> Range<usize> {
        self.start..self.end
    }

    /// The stones that are gone in `after`.
    pub(crate) fn removed(self, after: Self) -> Range<usize> {
        if after.start > self.start { self.start..after.start } else { after.end..self.end }
    }
}

/// A legal move with its immediate effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
