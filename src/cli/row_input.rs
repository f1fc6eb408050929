//! The arguments that give a row: its values, a file or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::Args;

use super::failure::{Exit, Failure, Result};
use super::output;
use crate::solver::phrase;
use crate::text::row::{self, Place, Row, RowError};

/// The path that stands for standard input.
pub(super) const STDIN: &str = "-";

#[derive(Args)]
pub(super) struct RowInput {
    /// The stones, left to right: 7 3 4, or as pasted, such as 'stoneValue = [7, 3, 4]'
    #[arg(allow_negative_numbers = true)]
    pub values: Vec<String>,
    /// Read the stones from a text or CSV file, or with - from standard input
    #[arg(short, long, value_name = "PATH", conflicts_with = "values")]
    pub file: Option<PathBuf>,
    /// The first number is the count of the others, as online judges write it
    #[arg(long)]
    count_first: bool,
}

impl RowInput {
    pub(super) fn read(&self) -> Result<Vec<i64>> {
        let row = match &self.file {
            Some(path) => self.read_file(path)?,
            None if !self.values.is_empty() => self.read_arguments()?,
            None if !io::stdin().is_terminal() => self.read_file(Path::new(STDIN))?,
            None => return Err(Failure::bad_input("no row was given; add its values, such as 7 3 4, or --file PATH")),
        };
        // A mistyped first value would look just like a heading.
        if let Some(heading) = row.heading {
            output::tell(&format!("note: the row starts below the heading {}", phrase::quoted(&heading)));
        }
        Ok(row.values)
    }

    fn read_file(&self, path: &Path) -> Result<Row> {
        row::read(open(path)?, self.count_first).map_err(|error| explain(error, name_of(path)))
    }

    fn read_arguments(&self) -> Result<Row> {
        row::read(self.values.join(" ").as_bytes(), self.count_first).map_err(|error| match &self.values[..] {
            [only] if Path::new(only).is_file() => Failure::bad_input(format!("{only} is a file; write --file {only}")),
            _ => explain(error, Path::new("the row")),
        })
    }
}

pub(super) fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == STDIN {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| Failure::reading(path, error))?))
}

/// What messages call `path`.
pub(super) fn name_of(path: &Path) -> &Path {
    if path == STDIN { Path::new("standard input") } else { path }
}

fn explain(error: RowError, source: &Path) -> Failure {
    let name = source.display();
    match error {
        RowError::Io(error) => Failure::reading(source, error),
        RowError::Unclear(None, why) => Failure::bad_input(format!("{name}: {why}")),
        RowError::Unclear(Some(Place { line, column }), why) => {
            Failure::bad_input(format!("{name}, line {line}, column {column}: {why}"))
        }
        RowError::TooLong(why) => Failure::new(Exit::Limit, format!("{name}: {why}")),
    }
}
