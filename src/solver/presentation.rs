//! How a game wants to be shown, so that no front end has to know which game it is.

use std::ops::Range;

use super::{Notation, TakeLimits};

#[derive(Clone, Copy)]
pub struct Presentation {
    pub notation: &'static Notation,
    pub marks: Marks,
    pub table: TableLayout,
    /// False if all that counts is who moves last, so that words speak of winning and not of points.
    pub counts_points: bool,
}

/// What a move does to a stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// Nothing.
    Waiting,
    /// Scored, and still in play.
    Kept,
    /// Taken or merged by the mover.
    Taken,
    /// Out of play, and not scored.
    Thrown,
}

/// Neighbouring stones that share a role. The span may wrap round a ring.
#[derive(Clone)]
pub(crate) struct Part {
    pub span: Range<usize>,
    pub role: Role,
}

/// How a picture marks a round.
#[derive(Clone, Copy)]
pub struct Marks {
    /// Of the stones that the move acts on, and of the others.
    pub roles: [Role; 2],
    /// Completes "marked stones are …".
    pub meaning: &'static str,
    /// Whether the move is a cut, chosen by the sums on either side of it.
    pub is_cut: bool,
    /// Whether the last stone is next to the first.
    pub is_ring: bool,
}

impl Marks {
    pub(super) const TAKEN: Self =
        Self { roles: [Role::Taken, Role::Waiting], meaning: "taken and scored", is_cut: false, is_ring: false };
    pub(super) const THROWN: Self =
        Self { roles: [Role::Thrown, Role::Kept], meaning: "thrown away, the rest is scored", ..Self::TAKEN };
}

/// How the table of positions lies on a page. It has a row for each first stone, `i`.
#[derive(Clone, Copy)]
pub struct TableLayout {
    pub columns: Columns,
    /// Completes "for the stones from i …".
    pub meaning: &'static str,
}

/// What tells apart the positions in one row of the table.
#[derive(Clone, Copy)]
pub enum Columns {
    Nothing,
    End,
    /// With the heading for a column.
    Limits(fn(TakeLimits) -> String),
    /// Columns by end, and a table for each of the limits.
    EndAndLimits,
}

impl TableLayout {
    pub(super) const BY_START: Self = Self { columns: Columns::Nothing, meaning: "on" };
    pub(super) const BY_SPAN: Self = Self { columns: Columns::End, meaning: "up to but not including j" };
}

#[cfg(feature = "server")]
impl Columns {
    /// The heading of the column for the stones up to `end`, under `limits`. Empty if there is only one.
    pub(crate) fn heading(self, end: usize, limits: TakeLimits) -> String {
        match self {
            Self::Nothing => String::new(),
            Self::End | Self::EndAndLimits => format!("j={end}"),
            Self::Limits(heading) => heading(limits),
        }
    }
}
