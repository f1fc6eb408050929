//! One module per game: its rules in `mod.rs`, its algorithms beside them.

pub(crate) mod house_rules;
pub(super) mod merge_left;
pub(crate) mod piles;
pub(super) mod split_row;
pub(super) mod take_ends;
pub(super) mod take_growing;
pub(crate) mod take_left;
pub(super) mod trim_ends;
