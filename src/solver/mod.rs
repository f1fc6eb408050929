//! The games' rules and exact solvers.
//!
//! [`Rules`] say which moves are legal and what each gains. A [`Solver`] says what a board nets
//! the player to move. A move is worth its gain plus the next board's net, negated when the mover
//! changes.

mod budget;
mod error;
mod games;
mod kind;
mod moves;
pub(crate) mod phrase;
mod ranking;
mod row;
mod shared;
mod traits;

pub use budget::Budget;
pub(crate) use budget::{Supervisor, UNREPORTED_BYTES, check_allocatable, out_of_memory};
pub(crate) use error::Result;
pub use error::{Error, Reason};
pub use kind::Kind;
pub(crate) use kind::{About, Alias};
pub(crate) use moves::{Board, Proposal, Rated, Transition};
pub use moves::{Move, Side};
pub(crate) use ranking::Ranking;
pub(crate) use row::Row;
pub(crate) use traits::{Action, Rules, Solved, Solver};
