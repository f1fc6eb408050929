//! One module per game: its rules in `mod.rs`, its algorithms beside them.

pub(super) mod merge_left;
pub(super) mod split_row;
pub(super) mod take_ends;
pub(super) mod take_growing;
pub(super) mod take_left;
pub(super) mod trim_ends;
