//! Reads an entry: a request in ProtoJSON, its short form, or a bare row.

use std::collections::HashMap;

use super::entries::{Entry, MAX_ENTRY_BYTES};
use super::method::Method;
use super::moves;
use super::short_form::{Short, json_list, late_id};
use crate::cli::chosen_game::ChosenGame;
use crate::cli::game_name;
use crate::cli::setup::Setup;
use crate::proto::{self, ItemError};
use crate::schema::ListLimits;
use crate::solver::{Budget, Error, Kind, Reason, Result, check_allocatable};
use crate::text::json;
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

#[derive(Clone)]
pub(super) struct Reader<M> {
    defaults: M,
    game: Option<ChosenGame>,
    count_first: bool,
    limits: ListLimits,
    /// The games that lines have named, since finding one costs more than solving a short row.
    named: HashMap<String, ChosenGame>,
}

impl<M: Method> Reader<M> {
    pub(super) fn new(defaults: M, game: Option<ChosenGame>, count_first: bool, limits: ListLimits) -> Self {
        Self { defaults, game, count_first, limits, named: HashMap::new() }
    }

    pub(super) fn read<'a>(&mut self, entry: &'a Entry) -> (Label<'a>, Result<M>) {
        let mut label = Label { number: entry.number, ..Label::default() };
        let request = match (&entry.text, &self.game) {
            (None, _) => {
                let message = format!("the line is too long; the limit is {} MiB", MAX_ENTRY_BYTES >> 20);
                Err(Error::new(Reason::RequestTooLarge, message))
            }
            (Some(text), Some(game)) if !is_object(text) => self.read_row(text, game, &mut label),
            (Some(text), _) => self.read_json(text, &mut label),
        };
        // A call takes a copy of the request, so that it can be made again.
        (label, request.and_then(|request| self.check_room(request.encoded_len(), 1).map(|()| request)))
    }

    /// Asks for the memory of `copies` of a request, in which a value takes a byte or more of `encoded_len` and a
    /// move two or more.
    fn check_room(&self, encoded_len: usize, copies: usize) -> Result<()> {
        let lists = self.limits.values * size_of::<i64>() + self.limits.moves * size_of::<proto::Move>();
        let per_byte = size_of::<i64>().max(size_of::<proto::Move>() / 2);
        check_allocatable((copies * (encoded_len * per_byte).min(encoded_len + lists)) as u64)
    }

    fn read_row(&self, text: &[u8], game: &ChosenGame, label: &mut Label) -> Result<M> {
        let setup = match json_list(text, self.limits).filter(|_| !self.count_first) {
            _ if !game.takes_one_row() => game.on_text(&String::from_utf8_lossy(text)),
            Some(values) => game.on_values(values),
            None => {
                let options = row::Options { count_first: self.count_first, column: None };
                let row = row::read_utf8(text, options).map_err(row_error)?;
                label.note = row.notes.into_iter().next().filter(|_| game.wants_notes(&row.values)).map(within_line);
                game.on_values(row.values)
            }
        };
        let mut request = self.defaults.clone();
        *request.position().0 = Some(setup?.game);
        Ok(request)
    }

    fn read_json<'a>(&mut self, text: &'a [u8], label: &mut Label<'a>) -> Result<M> {
        let (mut short, budget) = (Short::default(), &mut Budget::default());
        let encoded = json::transcode_except(M::SCHEMA, text, self.limits, budget, &mut |name, json| {
            short.read_member(name, json, self.limits)
        });
        label.id = short.id.or_else(|| encoded.is_err().then(|| late_id(text)).flatten());
        let mut request = self.defaults.clone();
        let (encoded, _) = encoded.map_err(|error| with_advice(error, text))?;
        // Its lists grow by doubling.
        self.check_room(encoded.len(), 2)?;
        request.merge(&encoded[..]).map_err(|error| malformed(&error.to_string()))?;

        let stops_at_illegal = request.stops_at_illegal();
        let (game, moves) = request.position();
        if game.is_some()
            && short.game.is_none()
            && short.values.is_none()
            && short.rows.is_none()
            && short.moves.is_none()
        {
            return Ok(request);
        }
        let setup = self.game_of(game.take(), short.game.as_deref(), short.values, short.rows)?;
        if let Some(given) = &short.moves {
            if !moves.is_empty() {
                return Err(malformed("moves is given twice; give it once"));
            }
            let played = moves::read(given, &setup, self.limits)?;
            (*moves, label.note) = (played.moves, played.note);
            match played.fault {
                Some(fault) if stops_at_illegal => {
                    label.unread_move = Some((moves.len(), fault.into()));
                    moves.push(proto::Move::default());
                }
                Some(fault) => return Err(fault),
                None => {}
            }
        }
        *game = Some(setup.game);
        Ok(request)
    }

    /// The game from whichever members a request has.
    fn game_of(
        &mut self,
        whole: Option<proto::Game>,
        name: Option<&str>,
        values: Option<Vec<i64>>,
        rows: Option<Vec<Vec<i64>>>,
    ) -> Result<Setup> {
        let game = match (whole, name) {
            (Some(game), None) if values.is_none() && rows.is_none() => {
                return Setup::of_message(game, || Kind::Scripted.into());
            }
            (Some(_), _) => return Err(malformed("a game in braces holds its own values; give its name instead")),
            (None, Some(name)) => self.find(name)?,
            (None, None) => self
                .game
                .as_ref()
                .ok_or_else(|| unknown_game("no game is set; name one here, or with --game".into()))?,
        };
        match (values, rows) {
            (Some(values), None) => game.on_values(values),
            (None, Some(rows)) => game.on_rows(rows),
            (None, None) => Err(malformed("the row is missing; add \"values\"")),
            (Some(_), Some(_)) => Err(malformed("both \"values\" and \"rows\" are given; give one")),
        }
    }

    fn find(&mut self, name: &str) -> Result<&ChosenGame> {
        if !self.named.contains_key(name) {
            // A line names no path, since a file of requests is not trusted to choose the code that runs.
            let game =
                game_name::built_in(name, game_name::Audience::Program).map_err(|error| error.moved_to("game"))?;
            self.named.insert(name.into(), game.ok_or_else(|| unknown_game(game_name::unknown(name)))?);
        }
        Ok(&self.named[name])
    }
}

fn within_line(remark: Remark) -> String {
    match remark.place {
        Some(place) => format!("column {}: {}", place.column, remark.text),
        None => remark.text,
    }
}

fn row_error(error: RowError) -> Error {
    match error {
        RowError::Unclear(fault) => Error::new(Reason::MalformedRequest, within_line(fault)),
        RowError::TooLong(why) => Error::new(Reason::RowTooLong, why),
        // Text that is already in memory can fail in no other way.
        RowError::Io(error) => Error::new(Reason::MemoryLimit, error.to_string()),
    }
}

/// `{7, 3, 4}` is a row.
fn is_object(text: &[u8]) -> bool {
    text.trim_ascii_start().strip_prefix(b"{").is_some_and(|inside| inside.trim_ascii_start().starts_with(b"\""))
}

fn unknown_game(why: String) -> Error {
    Error::at(Reason::UnknownGame, "game", why)
}

fn malformed(why: &str) -> Error {
    Error::new(Reason::MalformedRequest, format!("{why}, as in {EXAMPLE}"))
}

/// A fault outside every field may mean that the line is no request at all.
fn with_advice(error: Error, text: &[u8]) -> Error {
    if error.field().is_some() || error.reason() == Reason::MemoryLimit {
        return error;
    }
    let rows = if is_object(text) { "" } else { ", or pass --game for bare rows" };
    Error::new(error.reason(), format!("{error}; write one request a line, such as {EXAMPLE}{rows}"))
}
