//! The library, through its public interface.

#[path = "../common"]
#[allow(dead_code, reason = "each test binary uses its own part")]
mod common {
    pub mod oracle;
    pub mod rows;
    pub mod textbook;
}
mod analyst;
mod counted_work;
mod every_game;
mod house_rules;
mod labels;
mod long_rows;
mod minimax;
mod named_lengths;
mod own_rules;
mod piles;
mod refusals;
mod search_cost;
mod summaries;
mod two_players;
