//! Turns replies into pictures, tables and sentences.

mod canvas;
pub(super) mod figure_file;
pub(super) mod greedy;
pub(super) mod grid;
mod ledger;
pub(super) mod nim;
pub(super) mod palette;
mod pen;
pub(super) mod picture;
mod rows;
pub(super) mod scene;
mod strip;
pub(super) mod svg;
pub(super) mod table;
pub(super) mod words;
