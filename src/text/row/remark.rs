//! What the reader has to say. No text here names a flag or a field: each front end adds its own.

use std::{fmt, io};

pub(super) type Result<T> = std::result::Result<T, RowError>;

#[derive(Debug)]
pub(crate) enum RowError {
    Io(io::Error),
    Unclear(Remark),
    TooLong(String),
}

/// A refusal's cause and way out, or a note.
#[derive(Debug)]
pub(crate) struct Remark {
    pub place: Option<TextPlace>,
    pub text: String,
    pub remedy: Option<Remedy>,
}

/// Both are counted from 1. The column is a character, or in a table a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TextPlace {
    pub line: usize,
    pub column: usize,
}

/// Another way to read the text, which may be the one that was meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    CountFirst,
    NoCountFirst,
    PickColumn,
    /// As a row on each line, or else as a table with one column picked.
    SeveralRows,
}

impl Remark {
    #[cold]
    pub(super) fn new(text: impl Into<String>) -> Self {
        Self { place: None, text: text.into(), remedy: None }
    }

    pub(super) fn at(place: TextPlace, text: impl Into<String>) -> Self {
        Self { place: Some(place), ..Self::new(text) }
    }

    pub(super) fn with(self, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..self }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(TextPlace { line, column }) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.text)
    }
}

impl From<Remark> for RowError {
    fn from(remark: Remark) -> Self {
        Self::Unclear(remark)
    }
}

impl From<io::Error> for RowError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
