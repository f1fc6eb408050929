//! Turns replies into pictures, tables and sentences.

pub(super) mod figure_file;
pub(super) mod greedy;
pub(super) mod grid;
mod ledger;
pub(super) mod palette;
pub(super) mod picture;
mod strip;
pub(super) mod svg;
pub(super) mod table;
pub(super) mod words;
