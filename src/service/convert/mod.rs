//! Between protobuf messages and the types of `analysis`.

mod details;
mod games;
mod house_rules;
mod moves;
mod outcomes;
mod piles;
mod replies;
mod requests;
mod scripts;

pub(crate) use games::{game_message, game_parts, generate_request, variant};
pub(crate) use moves::{move_message, proposal, whole_move};
pub(crate) use outcomes::{read_outcome, read_player};
pub(crate) use replies::{Replies, rows};
pub(crate) use requests::{generator, problem_generator};
pub(crate) use scripts::{case_game, scripted_message, stated_game};
