//! The real binary, driven as a person or a script would.

mod batch;
mod commands;
#[path = "../common/mod.rs"]
mod common;
#[cfg(unix)]
mod examples;
mod judge;
mod pictures;
mod play;
mod remote;
mod rows;
mod run;
