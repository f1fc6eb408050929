//! Reads a message in ProtoJSON, as the protobuf bytes that it stands for.
//!
//! The descriptors drive the reading, so a new field needs no code here. Lists are counted as they
//! are read, and a request that passes a limit is refused before anything is built from it.

mod scanner;
mod schema;
mod transcoder;

pub(crate) use schema::Schema;

use crate::solver::{Budget, Result};
use transcoder::Transcoder;

/// What reading a byte of JSON costs.
pub(crate) const STEPS_PER_BYTE: u64 = 3;

/// The most that one message may hold, a batch's items together.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ListLimits {
    /// The elements of every list of numbers.
    pub values: usize,
    pub moves: usize,
    /// The elements of every other list.
    pub items: usize,
}

/// The protobuf encoding of `json`, which is at most twice as long as `json`.
///
/// A budget with too few steps for the whole text is refused at once.
pub(crate) fn transcode(
    schema: &'static Schema,
    json: &[u8],
    limits: ListLimits,
    budget: &mut Budget,
) -> Result<Vec<u8>> {
    budget.afford(json.len() as u64 * STEPS_PER_BYTE)?;
    Transcoder::new(json, limits, budget).document(schema)
}

#[cfg(test)]
mod tests;
