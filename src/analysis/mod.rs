//! The methods, each written once for every game. Nothing here asks which game it is.

mod analyst;
mod choose;
mod explain;
mod game;
mod generate;
mod limits;
mod position;
mod random;
mod replay;
mod review;
mod solve;
mod summary;
mod wording;

pub use analyst::MoveAnalysis;
pub(crate) use choose::DEFAULT_STRENGTH;
pub use explain::{ExplainOptions, Explanation, TableEntry};
pub use game::{Game, Round};
pub(crate) use generate::{Filters, Generator};
pub(crate) use limits::{check_list, check_option};
pub use position::{Outcome, Player, Position, Winner};
pub use replay::Replay;
pub(crate) use review::{MAX_REVIEWED_MOVES, Review, Verdict};
pub use solve::Solution;
