//! The methods, each written once for every game. Nothing here asks which game it is.

mod analyst;
mod batch;
mod choose;
mod detail;
mod evaluator;
mod every_move;
mod explain;
mod game;
mod generate;
mod label;
mod option_range;
mod position;
mod random;
mod replay;
mod review;
mod rows;
mod solve;
mod solver_store;
mod table;
#[cfg(feature = "cli")]
mod taken;
pub(crate) mod words;

pub use analyst::Analyst;
pub use batch::batch;
#[cfg(feature = "server")]
pub(crate) use choose::DEFAULT_STRENGTH;
pub use detail::{MoveDetail, StoneGroup};
pub use evaluator::MoveAnalysis;
pub use every_move::Extent;
pub use explain::{ExplainOptions, Explanation, GreedyGame};
pub use game::{Game, Round};
pub use generate::{Generator, Puzzle};
pub use label::{Labeller, Labels};
pub(crate) use option_range::check_option;
pub use position::{Outcome, Player, Position, Winner};
#[cfg(feature = "server")]
pub(crate) use random::Random;
pub use replay::Replay;
pub use review::{FirstError, PlayerReview, Review, ReviewOptions, ReviewedRound, Verdict};
pub(crate) use rows::ShownRows;
pub use solve::Solution;
#[cfg(feature = "server")]
pub(crate) use solver_store::LentSolver;
pub(crate) use solver_store::{HeldSolver, SolverStore};
pub use table::{TableEntry, TableMove};
