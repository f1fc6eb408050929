//! Between protobuf messages and the types of `analysis`.

mod games;
mod replies;
mod requests;

pub(crate) use games::{game_message, game_parts};
pub(crate) use replies::{explanation, review, round};
pub(crate) use requests::{generator, opening, played, proposal};
