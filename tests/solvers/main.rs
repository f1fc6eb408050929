//! The library, through its public interface.

#[path = "../common/mod.rs"]
mod common;
mod every_game;
mod long_rows;
mod refusals;
mod search_cost;
mod summaries;
