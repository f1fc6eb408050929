//! The methods, each written once for every game. Nothing here asks which game it is.

mod analyst;
mod batch;
mod choose;
mod detail;
mod evaluator;
mod explain;
mod game;
mod generate;
mod limits;
mod position;
mod random;
mod replay;
mod review;
mod rows;
mod solve;
mod table;
mod taken;
pub(crate) mod words;

pub use analyst::Analyst;
pub use batch::batch;
pub(crate) use choose::DEFAULT_STRENGTH;
pub use detail::{MoveDetail, StoneGroup};
pub use evaluator::MoveAnalysis;
pub use explain::{ExplainOptions, Explanation, GreedyGame};
pub use game::{Game, Round};
pub use generate::{Generator, Puzzle};
pub(crate) use limits::{check_list, check_option};
pub use position::{Outcome, Player, Position, Winner};
pub(crate) use random::Random;
pub use replay::Replay;
pub(crate) use review::MAX_REVIEWED_MOVES;
pub use review::{FirstError, PlayerReview, Review, ReviewOptions, ReviewedRound, Verdict};
pub(crate) use rows::ShownRows;
pub use solve::Solution;
pub use table::{TableEntry, TableMove};
