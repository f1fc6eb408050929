//! Reads a message in ProtoJSON, as the protobuf bytes that it stands for.
//!
//! Lists are counted as they are read, and a request that passes a limit is refused before anything is built from it.

mod scanner;
mod transcoder;

pub(crate) use scanner::Scanner;

use crate::schema::{Census, ListLimits, Schema};
use crate::solver::{Budget, Result};
use transcoder::Transcoder;

/// What reading a byte of JSON costs.
pub(crate) const STEPS_PER_BYTE: u64 = 3;

/// The protobuf encoding of `json`, which is at most twice as long as `json`, and what it holds.
///
/// A budget with too few steps for the whole text is refused at once.
pub(crate) fn transcode(
    schema: &'static Schema,
    json: &[u8],
    limits: ListLimits,
    budget: &mut Budget,
) -> Result<(Vec<u8>, Census)> {
    transcode_except(schema, json, limits, budget, &mut |_, _| Ok(false))
}

/// Is offered each member of the outermost object: its name, and a scanner at its value. It either
/// reads the whole value and says so, or reads nothing.
pub(crate) type Extras<'a, 'json> = &'a mut dyn FnMut(&str, &mut Scanner<'json>) -> Result<bool>;

/// As [`transcode`], for an object that may also have members of the caller's own.
pub(crate) fn transcode_except<'json>(
    schema: &'static Schema,
    json: &'json [u8],
    limits: ListLimits,
    budget: &mut Budget,
    extras: Extras<'_, 'json>,
) -> Result<(Vec<u8>, Census)> {
    budget.afford(json.len() as u64 * STEPS_PER_BYTE)?;
    Transcoder::new(json, limits, budget).document(schema, extras)
}

#[cfg(test)]
mod tests;
