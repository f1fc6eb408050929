//! The games' rules and exact solvers.
//!
//! A [`Ruleset`] is a game with its options. Given a row it makes [`Rules`], which say what moves
//! are legal and what each gains. A [`Solver`] says what a board nets the player to move. A move is
//! worth its gain plus the next board's net, negated when the mover changes.
//!
//! Most games are played on a span of one row. The others are a [`sum`] of piles, or are searched from
//! [a caller's rules](custom).

mod about;
mod board;
mod budget;
mod catalogue;
mod custom;
mod error;
mod games;
mod growth;
mod moves;
mod notation;
pub(crate) mod phrase;
mod presentation;
mod ranking;
mod row;
mod ruleset;
mod shared;
mod sum;
mod traits;

pub(crate) use about::{About, Alias, OptionSpec};
pub(crate) use board::{Board, Rated, TakeLimits, Transition};
pub use budget::Budget;
pub(crate) use budget::Supervisor;
#[cfg(feature = "script")]
pub(crate) use budget::out_of_memory;
#[cfg(feature = "server")]
pub(crate) use budget::{UNREPORTED_BYTES, check_allocatable};
pub use catalogue::Kind;
pub(crate) use catalogue::Variant;
pub use custom::{Description, GameRules, Moves, Scoring};
pub(crate) use custom::{FinishedSearch, Show};
pub(crate) use error::{Argument, Result};
pub use error::{Error, Reason};
#[cfg(feature = "server")]
pub(crate) use games::{house_rules, piles, take_left};
pub(crate) use moves::Proposal;
pub use moves::{Move, NamedMove, Side};
pub(crate) use notation::{Notation, Written};
pub use presentation::Role;
pub(crate) use presentation::{Columns, Marks, Part, Presentation, TableLayout};
pub(crate) use ranking::Ranking;
pub(crate) use row::Row;
pub(crate) use ruleset::Options;
pub use ruleset::Ruleset;
pub(crate) use shared::side_by_side::{ILLEGAL, LANES, LaneSolver, Recurrence};
#[cfg(feature = "server")]
pub(crate) use sum::MAX_LISTED_PILES;
pub(crate) use sum::NimChange;
pub use sum::{NimAnalysis, NimEntry, Period};
pub(crate) use traits::{Action, Rules, Solved, Solver};
