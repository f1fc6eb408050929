//! Counts what a request holds without decoding it: two bytes on the wire can become fifty in memory.
//!
//! Relies on the field numbers that every request shares, which the tests check against prost.

use prost::DecodeError;
use prost::encoding::{DecodeContext, WireType, decode_key, decode_varint, skip_field};

use super::status;
use crate::solver::{Budget, Kind, Result};

const STEPS_PER_FIELD: u64 = 20;
const GAME: u32 = 1;
const MOVES: u32 = 2;
const VALUES: u32 = 1;
const ITEMS: u32 = 1;
/// Games are numbered from 1 without gaps. A later field is unknown, and need not be a message.
const LAST_GAME: u32 = Kind::ALL.len() as u32;

#[derive(Clone, Copy)]
pub(super) enum Shape {
    /// A game and its moves.
    Play,
    /// A list of plays.
    Batch,
    /// No lists at all.
    Flat,
}

/// Never less than what decoding allocates, even where a later field replaces an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Census {
    pub values: usize,
    pub moves: usize,
    pub items: usize,
}

pub(super) fn census(shape: Shape, bytes: &[u8], budget: &mut Budget) -> Result<Census> {
    let mut census = Census::default();
    let level = match shape {
        Shape::Play => Level::Play,
        Shape::Batch => Level::Batch,
        Shape::Flat => return Ok(census),
    };
    scan(level, bytes, &mut census, budget).map(|()| census)
}

#[derive(Clone, Copy)]
enum Level {
    Batch,
    Play,
    Game,
    Row,
}

fn scan(level: Level, mut bytes: &[u8], census: &mut Census, budget: &mut Budget) -> Result<()> {
    while !bytes.is_empty() {
        budget.spend(STEPS_PER_FIELD)?;
        match (level, next_field(&mut bytes).map_err(status::malformed)?) {
            (Level::Batch, (ITEMS, Some(item))) => {
                census.items += 1;
                scan(Level::Play, item, census, budget)?;
            }
            (Level::Play, (GAME, Some(game))) => scan(Level::Game, game, census, budget)?,
            (Level::Play, (MOVES, _)) => census.moves += 1,
            (Level::Game, (1..=LAST_GAME, Some(row))) => scan(Level::Row, row, census, budget)?,
            (Level::Row, (VALUES, Some(packed))) => census.values += varint_count(packed),
            (Level::Row, (VALUES, None)) => census.values += 1,
            _ => {}
        }
    }
    Ok(())
}

/// A field's number and, if it is length-delimited, its contents.
fn next_field<'a>(bytes: &mut &'a [u8]) -> std::result::Result<(u32, Option<&'a [u8]>), DecodeError> {
    let (number, wire_type) = decode_key(bytes)?;
    let mut field = *bytes;
    skip_field(wire_type, number, bytes, DecodeContext::default())?;
    if wire_type != WireType::LengthDelimited {
        return Ok((number, None));
    }
    // `skip_field` has checked that this many bytes follow.
    let len = decode_varint(&mut field)? as usize;
    Ok((number, Some(&field[..len])))
}

/// Each varint has one byte without the high bit. Counting in bytes lets the loop vectorise.
fn varint_count(packed: &[u8]) -> usize {
    packed.chunks(128).map(|chunk| usize::from(chunk.iter().map(|byte| !byte >> 7).sum::<u8>())).sum()
}

#[cfg(test)]
mod tests;
