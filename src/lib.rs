//! Exact analysis of stone and coin games.
//!
//! Make a [`Game`] from a [`Kind`], or from a [`Ruleset`] if it has options, and ask about it within
//! a [`Budget`]. Every answer is exact or an [`Error`].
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
//! | to | call | the service's method |
//! |---|---|---|
//! | find the result and a best move | [`Game::solve`] | Solve |
//! | see why | [`Game::explain`] | Explain |
//! | watch best play | [`Game::replay`] | Replay |
//! | judge a played game | [`Game::review`] | Review |
//! | get an opponent's move | [`Game::choose_move`] | ChooseMove |
//! | ask about many games | [`batch`] | BatchSolve, BatchExplain, BatchReview |
//! | make puzzles | [`Generator`] | Generate |
//! | list the games | [`Kind::ALL`] | ListGames |
//! | list, read and make moves | [`Game::legal_moves`], [`Game::parse_move`], [`Game::play`] | |
//! | state a game by its rules | [`GameRules`], [`Game::search`] | a game file |
//! | draw a position | [`Position::remaining`], [`Game::rows`] | |
//! | draw a move | [`Game::detail`] | `include_details` |
//! | ask about one game again and again | [`Game::analyst`] | |
//!
//! # Features
//!
//! The default, `cli`, builds the `stonewise` binary, and `server` its service alone. `script`
//! adds `GameFile`, for rules in Lua. The library needs none of them: with
//! `default-features = false` it has one dependency.

mod analysis;
#[cfg(feature = "server")]
mod problems;
#[cfg(feature = "server")]
mod schema;
#[cfg(feature = "script")]
mod script;
#[cfg(feature = "server")]
mod service;
mod solver;
#[cfg(feature = "server")]
mod text;

// For the binary, the Python package, the tests and the benchmarks. Not part of the library's stable interface.
#[doc(hidden)]
pub mod binding;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "server")]
#[doc(hidden)]
pub mod proto;
#[cfg(feature = "server")]
#[doc(hidden)]
pub mod server;

pub use analysis::{
    Analyst, ExplainOptions, Explanation, FirstError, Game, Generator, GreedyGame, MoveAnalysis, MoveDetail, Outcome,
    Player, PlayerReview, Position, Puzzle, Replay, Review, ReviewOptions, ReviewedRound, Round, Solution, StoneGroup,
    TableEntry, TableMove, Verdict, Winner, batch,
};
#[cfg(feature = "script")]
pub use script::GameFile;
pub use solver::{
    Budget, Description, Error, GameRules, Kind, Move, Moves, NamedMove, NimAnalysis, NimEntry, Period, Reason, Role,
    Ruleset, Scoring, Side,
};
