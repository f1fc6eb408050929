//! Reads an entry: a request in ProtoJSON, its short form, or a bare row.

use super::entries::{Entry, MAX_ENTRY_BYTES};
use super::method::Method;
use super::short_form::{Short, check_moves, late_id};
use crate::cli::{game_name, notation};
use crate::proto::{self, ItemError};
use crate::service::convert::{game_message, game_parts};
use crate::solver::{Argument, Budget, Error, Reason, Result, Ruleset};
use crate::text::json::{self, ListLimits, Schema};
use crate::text::row::{self, Remark, RowError};

const EXAMPLE: &str = r#"{"game": "stone-game-v", "values": [7,3,4]}"#;

/// What an entry's result has besides the service's answer.
#[derive(Default)]
pub(super) struct Label<'a> {
    pub number: u64,
    /// In JSON.
    pub id: Option<&'a str>,
    pub note: Option<String>,
    /// A move that could not be read, and its index. An empty move was sent in its place.
    pub unread_move: Option<(usize, ItemError)>,
}

pub(super) struct Reader<M> {
    defaults: M,
    schema: &'static Schema,
    game: Option<Ruleset>,
    count_first: bool,
    limits: ListLimits,
}

impl<M: Method> Reader<M> {
    pub(super) fn new(defaults: M, game: Option<Ruleset>, count_first: bool, limits: ListLimits) -> Self {
        let schema = Schema::named(&M::full_name()).expect("every message has a schema");
        Self { defaults, schema, game, count_first, limits }
    }

    pub(super) fn read<'a>(&self, entry: &'a Entry) -> (Label<'a>, Result<M>) {
        let mut label = Label { number: entry.number, ..Label::default() };
        let request = match (&entry.text, &self.game) {
            (None, _) => {
                let message = format!("the line is too long; the limit is {} MiB", MAX_ENTRY_BYTES >> 20);
                Err(Error::new(Reason::RequestTooLarge, message))
            }
            (Some(text), Some(game)) if !is_object(text) => self.read_row(text, game, &mut label),
            (Some(text), _) => self.read_json(text, &mut label),
        };
        (label, request)
    }

    fn read_row(&self, text: &[u8], game: &Ruleset, label: &mut Label) -> Result<M> {
        let within_line = |remark: Remark| match remark.place {
            Some(place) => format!("column {}: {}", place.column, remark.text),
            None => remark.text,
        };
        let row = row::read_utf8(text, row::Options { count_first: self.count_first, column: None });
        let row = row.map_err(|error| match error {
            RowError::Unclear(fault) => Error::new(Reason::MalformedRequest, within_line(fault)),
            RowError::TooLong(why) => Error::new(Reason::RowTooLong, why),
            RowError::Io(error) => Error::new(Reason::MalformedRequest, error.to_string()),
        })?;
        label.note = row.notes.into_iter().next().map(within_line);
        let mut request = self.defaults.clone();
        *request.position().0 = Some(game_message(game, row.values));
        Ok(request)
    }

    fn read_json<'a>(&self, text: &'a [u8], label: &mut Label<'a>) -> Result<M> {
        let (mut short, budget) = (Short::default(), &mut Budget::default());
        let encoded = json::transcode_except(self.schema, text, self.limits, budget, &mut |name, json| {
            short.read_member(name, json, self.limits)
        });
        label.id = short.id.or_else(|| encoded.is_err().then(|| late_id(text)).flatten());
        let mut request = self.defaults.clone();
        let encoded = encoded.map_err(|error| with_advice(error, text))?;
        request.merge(&encoded[..]).map_err(|error| malformed(&error.to_string()))?;

        let stops_at_illegal = request.stops_at_illegal();
        let (game, moves) = request.position();
        if game.is_some() && short.game.is_none() && short.values.is_none() && short.moves.is_none() {
            return Ok(request);
        }
        let (ruleset, values) = self.game_of(game.take(), short.game.as_deref(), short.values)?;
        *game = Some(game_message(&ruleset, values));
        if short.moves.is_some() && !moves.is_empty() {
            return Err(malformed("moves is given twice; give it once"));
        }
        for word in short.moves.iter().flatten().flat_map(|list| notation::words(list)) {
            check_moves(moves.len(), self.limits)?;
            match notation::parse(&ruleset, word).map_err(|why| illegal(moves.len(), why)) {
                Ok(parsed) => moves.push(parsed),
                Err(error) if stops_at_illegal => {
                    label.unread_move = Some((moves.len(), error.into()));
                    moves.push(proto::Move::default());
                    break;
                }
                Err(error) => return Err(error),
            }
        }
        Ok(request)
    }

    /// The game from whichever members a request has.
    fn game_of(
        &self,
        whole: Option<proto::Game>,
        name: Option<&str>,
        values: Option<Vec<i64>>,
    ) -> Result<(Ruleset, Vec<i64>)> {
        Ok(match (whole, name, values, &self.game) {
            (Some(game), None, None, _) => game_parts(game)?,
            (Some(_), ..) => return Err(malformed("a game in braces holds its own values; give its name instead")),
            (None, Some(name), Some(values), _) => (named(name)?, values),
            (None, None, Some(values), Some(ruleset)) => (ruleset.clone(), values),
            (None, None, _, None) => {
                return Err(Error::at(Reason::UnknownGame, "game", "no game is set; name one here, or with --game"));
            }
            (None, _, None, _) => return Err(malformed("the row is missing; add \"values\"")),
        })
    }
}

/// `{7, 3, 4}` is a row.
fn is_object(text: &[u8]) -> bool {
    text.trim_ascii_start().strip_prefix(b"{").is_some_and(|inside| inside.trim_ascii_start().starts_with(b"\""))
}

fn named(name: &str) -> Result<Ruleset> {
    name.parse()
        .or_else(|_| game_name::find(name).map(|named| named.ruleset))
        .map_err(|why| Error::at(Reason::UnknownGame, "game", why))
}

fn illegal(index: usize, why: String) -> Error {
    Error::at(Reason::IllegalMove, Argument::Move(index), why)
}

fn malformed(why: &str) -> Error {
    Error::new(Reason::MalformedRequest, format!("{why}, as in {EXAMPLE}"))
}

/// A fault outside every field may mean that the line is no request at all.
fn with_advice(error: Error, text: &[u8]) -> Error {
    if error.field().is_some() {
        return error;
    }
    let rows = if is_object(text) { "" } else { ", or pass --game for bare rows" };
    Error::new(error.reason(), format!("{error}; write one request a line, such as {EXAMPLE}{rows}"))
}
