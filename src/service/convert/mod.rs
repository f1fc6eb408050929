//! Between protobuf messages and the types of `analysis`.

mod details;
mod games;
mod house_rules;
mod moves;
mod piles;
mod replies;
mod requests;
mod scripts;

pub(crate) use games::{game_message, game_parts, variant};
pub(crate) use moves::{move_message, proposal};
pub(crate) use replies::Replies;
pub(crate) use requests::{generator, problem_generator};
pub(crate) use scripts::{case_game, scripted_message, stated_game};
#[cfg(feature = "cli")]
pub(crate) use {games::generate_request, replies::rows, requests::read_winner};
