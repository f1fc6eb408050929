//! The members of a request's short form, which ProtoJSON lacks or writes otherwise.

use std::borrow::Cow;

use crate::solver::{Error, Reason, Result};
use crate::text::json::{INT64, ListLimits, Scanner};

#[derive(Default)]
pub(super) struct Short<'a> {
    pub id: Option<&'a str>,
    pub game: Option<Cow<'a, str>>,
    pub values: Option<Vec<i64>>,
    pub moves: Option<Vec<Cow<'a, str>>>,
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
            "moves" if are_words(*json) => self.moves.replace(read_words(json, limits)?).is_some(),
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
    let mut values = Vec::new();
    while json.has_more(values.len(), "]")? {
        if values.len() == limits.values {
            let message = format!("the request has too many values; the limit is {}", limits.values);
            return Err(Error::at(Reason::RowTooLong, "values", message));
        }
        values.push(json.integer(&INT64)? as i64);
    }
    Ok(values)
}

/// Whether the moves are written `"3L 1R"`, `["3L", "1R"]` or `[2, 1]`.
fn are_words(mut json: Scanner) -> bool {
    json.eat("[");
    matches!(json.peek(), Some(b'"' | b'-' | b'0'..=b'9'))
}

fn read_words<'a>(json: &mut Scanner<'a>, limits: ListLimits) -> Result<Vec<Cow<'a, str>>> {
    let word = |json: &mut Scanner<'a>| match json.peek() {
        Some(b'"') => json.string("moves", usize::MAX),
        _ => json.integer(&INT64).map(|count| count.to_string().into()),
    };
    if !json.eat("[") {
        return Ok(vec![word(json)?]);
    }
    let mut words = Vec::new();
    while json.has_more(words.len(), "]")? {
        check_moves(words.len(), limits)?;
        words.push(word(json)?);
    }
    Ok(words)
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
