//! Moves, whole and as people propose them.

use std::fmt;

use super::phrase;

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
/// `Ord` is the tie order: of equally good moves, every answer gives the least. `Display` puts the
/// move into words. Its short form, such as `3L`, depends on the game: see
/// [`Game::write_move`](crate::Game::write_move) and [`Game::parse_move`](crate::Game::parse_move).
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
    /// Open a ring by taking neighbouring stones out of it.
    Open {
        /// How many stones.
        count: usize,
        /// The index of the first of them. The rest follow it, wrapping round.
        start: usize,
    },
    /// Take stones from one pile.
    Reduce {
        /// How many stones.
        count: u64,
        /// The pile's index, which it keeps when it is empty.
        pile: usize,
    },
    /// A move that [a caller's rules](crate::GameRules) name.
    Named(NamedMove),
}

/// One of the moves that a caller's rules list for a position.
///
/// Its name is kept by its game, for which alone it has a meaning: see [`Game::write_move`](crate::Game::write_move).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NamedMove {
    /// In a game of independent piles.
    pub(super) pile: Option<u32>,
    /// Among the moves of its position or its pile.
    pub(super) index: u32,
    /// The number that its game has for its name.
    pub(super) name: u32,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stones = |count| phrase::counted(count, "stone");
        match *self {
            Self::Split { left_count, keep } => {
                write!(f, "cut after {} and keep the {}", stones(left_count), phrase::side(keep))
            }
            Self::Take { count, side } => write!(f, "take {} from the {}", stones(count), phrase::side(side)),
            Self::Merge { count } => write!(f, "merge {}", stones(count)),
            Self::Open { count, start } => write!(f, "take {} out of the ring at index {start}", stones(count)),
            Self::Reduce { count, pile } => {
                write!(f, "take {count} stone{} from pile {pile}", if count == 1 { "" } else { "s" })
            }
            Self::Named(NamedMove { pile: None, index, .. }) => write!(f, "play the move listed at index {index}"),
            Self::Named(NamedMove { pile: Some(pile), index, .. }) => {
                write!(f, "play the move listed at index {index} for pile {pile}")
            }
        }
    }
}

/// A move as a caller gives it: unchecked, and perhaps without the parts that the rules imply.
#[derive(Clone, Debug)]
pub(crate) enum Proposal {
    /// Of no kind at all.
    #[cfg(feature = "server")]
    Blank,
    /// No move in any game, for this reason.
    Invalid(Box<str>),
    Split {
        left_count: usize,
        keep: Option<Side>,
    },
    Take {
        count: Option<usize>,
        side: Option<Side>,
    },
    Merge {
        count: usize,
    },
    Open {
        count: Option<usize>,
        start: Option<usize>,
    },
    Reduce {
        count: u64,
        pile: Option<usize>,
    },
    /// By its name, as it is written.
    Named(Box<str>),
    /// As an answer gave it.
    Listed(NamedMove),
}

impl Proposal {
    /// With the parts that it leaves out taken from `mv`.
    pub(super) fn completed_by(self, mv: Move) -> Self {
        match (self, mv) {
            (Self::Take { count, side }, Move::Take { count: other_count, side: other_side }) => {
                Self::Take { count: count.or(Some(other_count)), side: side.or(Some(other_side)) }
            }
            (Self::Open { count, start }, Move::Open { count: other_count, start: other_start }) => {
                Self::Open { count: count.or(Some(other_count)), start: start.or(Some(other_start)) }
            }
            (proposal, _) => proposal,
        }
    }
}

impl From<Move> for Proposal {
    fn from(mv: Move) -> Self {
        match mv {
            Move::Split { left_count, keep } => Self::Split { left_count, keep: Some(keep) },
            Move::Take { count, side } => Self::Take { count: Some(count), side: Some(side) },
            Move::Merge { count } => Self::Merge { count },
            Move::Open { count, start } => Self::Open { count: Some(count), start: Some(start) },
            Move::Reduce { count, pile } => Self::Reduce { count, pile: Some(pile) },
            Move::Named(listed) => Self::Listed(listed),
        }
    }
}
