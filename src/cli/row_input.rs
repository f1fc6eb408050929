//! The arguments that give a row: its values, a file or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::Args;

use super::failure::{Exit, Failure, Result};
use super::output;
use crate::solver::check_allocatable;
use crate::text::encoding;
use crate::text::row::{self, Options, Remark, Remedy, Row, RowError};

/// The path that stands for standard input.
pub(super) const STDIN: &str = "-";
/// The most text that a game file's inputs may be.
const MAX_INPUTS_BYTES: u64 = 64 << 20;

#[derive(Args)]
pub(super) struct RowInput {
    /// The stones, left to right: 7 3 4, or as pasted, such as 'stoneValue = [7, 3, 4]'. A game file's inputs are
    /// separated by /
    #[arg(allow_negative_numbers = true)]
    pub values: Vec<String>,
    /// Read the stones from a text or CSV file, or with - from standard input
    #[arg(short, long, value_name = "PATH", conflicts_with = "values")]
    pub file: Option<PathBuf>,
    /// The first number is the count of the others, as online judges write it
    #[arg(long)]
    count_first: bool,
    /// Read this column of a table: its heading, or its number from 1
    #[arg(long, value_name = "NAME|NUMBER")]
    column: Option<String>,
}

impl RowInput {
    pub(super) fn read(&self, wants_notes: impl Fn(&[i64]) -> bool) -> Result<Vec<i64>> {
        let row = match &self.file {
            Some(path) => self.read_file(path)?,
            None if !self.values.is_empty() => self.read_arguments()?,
            None if !io::stdin().is_terminal() => self.read_file(Path::new(STDIN))?,
            None => return Err(Failure::bad_input("no row was given; add its values, such as 7 3 4, or --file PATH")),
        };
        for note in row.notes.iter().filter(|_| wants_notes(&row.values)) {
            output::tell(&format!("note: {}", in_flags(note)));
        }
        Ok(row.values)
    }

    /// For a game file whose inputs are more than one row.
    pub(super) fn read_text(&self) -> Result<String> {
        if let Some(flag) = self.count_first.then_some("--count-first").or(self.column.as_ref().map(|_| "--column")) {
            return Err(Failure::bad_input(format!("{flag} reads one row, and this game takes more; leave it out")));
        }
        match &self.file {
            None if !self.values.is_empty() => Ok(self.values.join(" ")),
            path => read_text(path.as_deref().unwrap_or(Path::new(STDIN)), MAX_INPUTS_BYTES),
        }
    }

    fn options(&self) -> Options<'_> {
        Options { count_first: self.count_first, column: self.column.as_deref() }
    }

    fn read_file(&self, path: &Path) -> Result<Row> {
        row::read(open(path)?, self.options()).map_err(|error| explain(error, name_of(path)))
    }

    fn read_arguments(&self) -> Result<Row> {
        row::read(self.values.join(" ").as_bytes(), self.options()).map_err(|error| match &self.values[..] {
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

/// A file or standard input, however an editor saved it.
pub(super) fn read_text(path: &Path, max_bytes: u64) -> Result<String> {
    let (name, mut bytes) = (name_of(path), Vec::new());
    let read = encoding::to_utf8(open(path)?).and_then(|text| text.take(max_bytes + 1).read_to_end(&mut bytes));
    if read.map_err(|error| Failure::reading(name, error))? as u64 > max_bytes {
        return Err(Failure::new(Exit::Limit, format!("{} has more than {max_bytes} bytes", name.display())));
    }
    String::from_utf8(bytes).or_else(|error| {
        // A replacement character takes three bytes, in a text that grows by doubling.
        check_allocatable(4 * error.as_bytes().len() as u64)?;
        Ok(String::from_utf8_lossy(error.as_bytes()).into_owned())
    })
}

/// What messages call `path`.
pub(super) fn name_of(path: &Path) -> &Path {
    if path == STDIN { Path::new("standard input") } else { path }
}

fn explain(error: RowError, source: &Path) -> Failure {
    let name = source.display();
    match error {
        RowError::Io(error) => Failure::reading(source, error),
        RowError::Unclear(fault) => {
            Failure::bad_input(format!("{name}{} {}", if fault.place.is_some() { ',' } else { ':' }, in_flags(&fault)))
        }
        RowError::TooLong(why) => Failure::new(Exit::Limit, format!("{name}: {why}")),
    }
}

/// `remark`, with the flags that read the text in another way.
fn in_flags(remark: &Remark) -> String {
    let remedy = match remark.remedy {
        None => "",
        Some(Remedy::CountFirst) => "; pass --count-first if it is a count",
        Some(Remedy::NoCountFirst) => ", or drop --count-first",
        Some(Remedy::PickColumn) => "; in a table, pick a column with --column",
        Some(Remedy::SeveralRows) => "; --column picks a column, and `stonewise batch --game GAME` reads a row a line",
    };
    format!("{remark}{remedy}")
}
