//! Exact analysis of stone and coin games.
//!
//! Make a [`Game`], then [solve](Game::solve), [explain](Game::explain) or [replay](Game::replay)
//! it within a [`Budget`]. Every answer is exact or an [`Error`].
//!
//! ```
//! use stonewise::{Budget, Game, Kind, Move, Side};
//!
//! let game = Game::new(Kind::SplitRow, vec![7, 3, 4, 5, 6, 6])?;
//! let solution = game.solve(&mut Budget::default())?;
//! assert_eq!(solution.outcome.value, 24);
//! assert_eq!(solution.best_move, Some(Move::Split { left_count: 3, keep: Side::Left }));
//! # Ok::<(), stonewise::Error>(())
//! ```
//!
//! The `stonewise` binary offers these methods and five more over gRPC and on the command line.

#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports, reason = "the upper layers use these"))]

mod analysis;
// For the binary, the tests and the benchmarks. Not part of the library's stable interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod problems;
#[cfg(feature = "server")]
#[doc(hidden)]
pub mod proto;
#[cfg(feature = "server")]
#[doc(hidden)]
pub mod server;
#[cfg(feature = "server")]
mod service;
mod solver;
#[cfg(feature = "server")]
mod text;

pub use analysis::{
    ExplainOptions, Explanation, Game, MoveAnalysis, Outcome, Player, Position, Replay, Round, Solution, TableEntry,
    Winner,
};
pub use solver::{Budget, Error, Kind, Move, Reason, Side};
