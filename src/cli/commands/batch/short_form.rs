//! The members of a request's short form, which ProtoJSON lacks or writes otherwise.

use std::borrow::Cow;

use crate::schema::{INT64, ListLimits};
use crate::solver::{Error, Reason, Result};
use crate::text::headroom::Headroom;
use crate::text::json::Scanner;
use crate::text::move_list;
use crate::text::row::MAX_VALUES;

#[derive(Default)]
pub(super) struct Short<'a> {
    pub id: Option<&'a str>,
    pub game: Option<Cow<'a, str>>,
    pub values: Option<Vec<i64>>,
    /// A game file's inputs.
    pub rows: Option<Vec<Vec<i64>>>,
    pub moves: Option<Moves<'a>>,
}

/// Moves in a game's notation, not yet read.
pub(super) enum Moves<'a> {
    /// `"3L 1R"`.
    Text(Cow<'a, str>),
    /// `["3L", "1R"]` or `[2, 1]`. Each element is one move, whatever it holds.
    List(Vec<Cow<'a, str>>),
}

impl Moves<'_> {
    pub(super) fn words(&self) -> Box<dyn Iterator<Item = &str> + '_> {
        match self {
            Self::Text(text) => Box::new(move_list::words(text)),
            Self::List(words) => Box::new(words.iter().map(|word| word.trim())),
        }
    }
}

impl<'a> Short<'a> {
    /// Reads the member's value, if it belongs to the short form.
    pub(super) fn read_member(&mut self, name: &str, json: &mut Scanner<'a>, limits: ListLimits) -> Result<bool> {
        let (at_value, first) = (*json, json.peek());
        let is_repeated = match name {
            "id" => self.id.replace(json.raw_value()?).is_some(),
            "game" if first == Some(b'"') => self.game.replace(json.word("a game's name")?).is_some(),
            "values" if json.eat("null") => false,
            "values" => self.values.replace(read_values(json, limits)?).is_some(),
            "rows" => self.rows.replace(read_rows(json, limits)?).is_some(),
            "moves" if are_words(*json) => self.moves.replace(read_moves(json, limits)?).is_some(),
            _ => return Ok(false),
        };
        if is_repeated { Err(at_value.given_twice(name)) } else { Ok(true) }
    }
}

/// The values, if `text` is a list of them in JSON. That is read much faster than a row in any form.
pub(super) fn json_list(text: &[u8], limits: ListLimits) -> Option<Vec<i64>> {
    let mut json = Scanner::new(text.starts_with(b"[").then_some(text)?);
    read_values(&mut json, limits).ok().filter(|_| json.peek().is_none())
}

fn read_values(json: &mut Scanner, limits: ListLimits) -> Result<Vec<i64>> {
    json.expect("[", "a list in square brackets")?;
    let (mut values, mut headroom) = (Vec::new(), Headroom::default());
    while json.has_more(values.len(), "]")? {
        if values.len() == limits.values {
            return Err(too_many_values());
        }
        headroom.push(&mut values, json.integer(&INT64)? as i64)?;
    }
    Ok(values)
}

/// Each row counts as a value too, so that empty ones have a limit.
fn read_rows(json: &mut Scanner, mut limits: ListLimits) -> Result<Vec<Vec<i64>>> {
    json.expect("[", "a list of lists, in square brackets")?;
    let (mut rows, mut headroom) = (Vec::new(), Headroom::default());
    while json.has_more(rows.len(), "]")? {
        let row = read_values(json, limits)?;
        limits.values = limits.values.checked_sub(row.len().max(1)).ok_or_else(too_many_values)?;
        headroom.take(row.capacity() * size_of::<i64>())?;
        headroom.push(&mut rows, row)?;
    }
    Ok(rows)
}

fn too_many_values() -> Error {
    Error::at(Reason::RowTooLong, "values", format!("the request has too many values; the limit is {MAX_VALUES}"))
}

/// In ProtoJSON the moves are `null`, or a list that is empty or starts with an object.
fn are_words(mut json: Scanner) -> bool {
    if json.eat("[") {
        return !matches!(json.peek(), Some(b'{' | b']'));
    }
    matches!(json.peek(), Some(b'"' | b'-' | b'0'..=b'9'))
}

fn read_moves<'a>(json: &mut Scanner<'a>, limits: ListLimits) -> Result<Moves<'a>> {
    if !json.eat("[") {
        return read_word(json).map(Moves::Text);
    }
    let (mut words, mut headroom) = (Vec::new(), Headroom::default());
    while json.has_more(words.len(), "]")? {
        check_moves(words.len(), limits)?;
        let word = read_word(json)?;
        if let Cow::Owned(word) = &word {
            headroom.take(word.capacity())?;
        }
        headroom.push(&mut words, word)?;
    }
    Ok(Moves::List(words))
}

/// A value such as `null` or `1.5` stays as it is written, for the notation to refuse in its turn.
fn read_word<'a>(json: &mut Scanner<'a>) -> Result<Cow<'a, str>> {
    if json.peek() == Some(b'"') {
        return json.string("moves", usize::MAX);
    }
    let written = json.raw_value()?;
    let count = Scanner::new(written.as_bytes()).integer(&INT64);
    Ok(count.map_or(written.into(), |count| count.to_string().into()))
}

/// Whether there is room for a move after `count` others.
pub(super) fn check_moves(count: usize, limits: ListLimits) -> Result<()> {
    let message = || format!("the request has too many moves; the limit is {}", limits.moves);
    if count < limits.moves { Ok(()) } else { Err(Error::at(Reason::ListTooLong, "moves", message())) }
}

/// The id of a request whose reading stopped before it.
pub(super) fn late_id(text: &[u8]) -> Option<&str> {
    #[derive(serde::Deserialize)]
    struct Identified<'a> {
        #[serde(borrow)]
        id: &'a serde_json::value::RawValue,
    }
    // serde needs memory for each level of nesting.
    let identified =
        (text.starts_with(b"{") && text.len() < 1 << 20).then(|| serde_json::from_slice::<Identified>(text))?;
    Some(identified.ok()?.id.get())
}
