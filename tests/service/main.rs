//! The real binary, through a real socket.

mod batches;
mod caching;
mod calls;
#[path = "../common/mod.rs"]
mod common;
mod connections;
mod deadlines;
mod errors;
mod fairness;
mod game_files;
mod generate;
mod kept_tables;
mod methods;
mod operations;
mod oversize;
mod page_api;
mod piles;
mod problems;
mod protocols;
mod raw;
mod reload;
mod security;
