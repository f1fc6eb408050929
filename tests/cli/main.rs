//! The real binary, driven as a person or a script would.

mod batch;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod example_games;
#[cfg(unix)]
mod examples;
mod figure_files;
mod game_files;
mod generate;
mod house_rules;
mod judge;
mod lessons;
#[cfg(target_os = "linux")]
mod memory_cap;
mod new;
mod pictures;
mod piles;
mod play;
mod remote;
mod rows;
mod run;
