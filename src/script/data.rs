//! A value that a file gives, copied out of Lua, and the ways to read one.

use std::ops::RangeInclusive;

use super::{Input, source};
use crate::solver::phrase;

/// Up to here a float holds every integer, so a whole one has not been rounded.
const MAX_EXACT_FLOAT: f64 = (1_u64 << 53) as f64;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Data {
    Nil,
    Boolean(bool),
    Integer(i64),
    Float(f64),
    Text(String),
    /// A table with no keys but 1, 2, 3 and so on.
    List(Vec<Self>),
    /// A long list of integers, which would take several times the memory as a [`Self::List`].
    LongRow(Vec<i64>),
    /// A table whose keys are all strings, in their order.
    Fields(Vec<(String, Self)>),
    Function,
    /// What `number`, `row` or `rows` returns.
    Input(Box<Input>),
    /// Anything else, in words.
    Other(String),
}

/// A value that is not what was wanted.
#[derive(Debug)]
pub(super) struct Misfit {
    /// Such as "item 2 of ", or nothing if it is the whole value.
    part: String,
    found: String,
    wanted: String,
}

type Result<T> = std::result::Result<T, Misfit>;

impl Misfit {
    /// The value at fault lies in this part of a larger one.
    pub(super) fn within(mut self, part: &str) -> Self {
        self.part += &format!("{part} of ");
        self
    }

    /// A sentence such as "item 2 of the position is nil; use an integer".
    pub(super) fn about(&self, whole: &str) -> String {
        format!("{}{whole} is {}; use {}", self.part, self.found, self.wanted)
    }
}

impl Data {
    pub(super) fn misfit(&self, wanted: &str) -> Misfit {
        let found = match self {
            Self::Nil => "nil".into(),
            Self::Boolean(boolean) => boolean.to_string(),
            Self::Integer(integer) => integer.to_string(),
            Self::Float(float) => format!("{float:?}"),
            Self::Text(text) => format!("the string {}", phrase::quoted(text)),
            Self::List(items) => match self.row() {
                Ok(row) if (1..=4).contains(&row.len()) => format!("{row:?}").replace('[', "{ ").replace(']', " }"),
                _ => format!("a list of {}", phrase::counted(items.len(), "item")),
            },
            Self::LongRow(row) => format!("a list of {} integers", row.len()),
            Self::Fields(fields) => format!("a table with the key {}", phrase::quoted(&fields[0].0)),
            Self::Function => "a function".into(),
            Self::Input(input) => format!("the input {}", input.name),
            Self::Other(words) => words.clone(),
        };
        Misfit { part: String::new(), found, wanted: wanted.into() }
    }

    /// Lua's `/` and `^` give floats, so a whole float counts.
    pub(super) fn integer(&self) -> Result<i64> {
        match *self {
            Self::Integer(integer) => Ok(integer),
            Self::Float(float) if float.fract() == 0.0 && float.abs() < MAX_EXACT_FLOAT => Ok(float as i64),
            Self::Float(float) if float.fract() == 0.0 => {
                Err(self.misfit("an integer, since so large a float may have been rounded (`/` and `^` give floats)"))
            }
            Self::Float(_) => Err(self.misfit("an integer (`//` divides and rounds down)")),
            _ => Err(self.misfit("an integer")),
        }
    }

    pub(super) fn text(&self) -> Result<String> {
        match self {
            Self::Text(text) => Ok(text.clone()),
            _ => Err(self.misfit("a string")),
        }
    }

    /// Text for people, on one line, however the file wraps and indents it.
    pub(super) fn prose(&self) -> Result<String> {
        let line = self.text()?.split_whitespace().collect::<Vec<_>>().join(" ");
        if line.is_empty() { Err(self.misfit("some words")) } else { Ok(source::printable(&line, &[])) }
    }

    /// A name that any programming language takes.
    pub(super) fn identifier(&self) -> Result<String> {
        let is_name = |name: &String| {
            name.starts_with(|c: char| !c.is_ascii_digit())
                && name.len() <= 64
                && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        };
        let wanted = "a string of up to 64 letters, digits and _, with no digit first";
        self.text().ok().filter(is_name).ok_or_else(|| self.misfit(wanted))
    }

    pub(super) fn list<T>(&self, wanted: &str, item: impl Fn(&Self) -> Result<T>) -> Result<Vec<T>> {
        let Self::List(items) = self else { return Err(self.misfit(wanted)) };
        let read = |(index, data)| item(data).map_err(|misfit| misfit.within(&format!("item {}", index + 1_usize)));
        items.iter().enumerate().map(read).collect()
    }

    pub(super) fn row(&self) -> Result<Vec<i64>> {
        match self {
            Self::LongRow(row) => Ok(row.clone()),
            _ => self.list("a list of integers, such as { 1, 2 }", Self::integer),
        }
    }

    pub(super) fn rows(&self) -> Result<Vec<Vec<i64>>> {
        self.list("a list of rows, such as { { 1, 2 }, { 3 } }", Self::row)
    }

    /// `{ least, most }`. A limit such as `1e18` is taken as it stands, although it is a float.
    pub(super) fn range(&self) -> Result<RangeInclusive<i64>> {
        let wanted = "{ least, most }";
        let limit = |limit: &Self| match *limit {
            Self::Float(float) if float.fract() == 0.0 && float.abs() < i64::MAX as f64 => Ok(float as i64),
            _ => limit.integer(),
        };
        match self.list(wanted, limit)?[..] {
            [least, most] if least <= most => Ok(least..=most),
            _ => Err(self.misfit(wanted)),
        }
    }

    /// A range of lengths or counts.
    pub(super) fn sizes(&self) -> Result<RangeInclusive<usize>> {
        match self.range()?.into_inner() {
            (..0, _) => Err(self.misfit("{ least, most }, from 0 up")),
            (least, most) => Ok(least.try_into().unwrap_or(usize::MAX)..=most.try_into().unwrap_or(usize::MAX)),
        }
    }
}
