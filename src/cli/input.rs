//! The game, the row and the moves that most commands take.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::Args;

use super::failure::{Exit, Failure, Result};
use super::game_name::GameChoice;
use super::row::{self, Place, Row, RowError};
use super::{notation, output};
use crate::proto;
use crate::service::convert::game_message;
use crate::solver::{Kind, phrase};

/// The path that stands for standard input.
pub(super) const STDIN: &str = "-";

#[derive(Args)]
pub(super) struct GameInput {
    #[command(flatten)]
    pub choice: GameChoice,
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

#[derive(Args)]
pub(super) struct PositionInput {
    #[command(flatten)]
    game: GameInput,
    /// The moves played so far, such as 3L,1R (split-row), L,R (take-ends, trim-ends) or 2,1 (the others)
    #[arg(short, long, num_args = 1..)]
    moves: Vec<String>,
}

/// A game as the user gave it.
pub(super) struct Setup {
    pub kind: Kind,
    pub max_take: Option<u32>,
    pub values: Vec<i64>,
}

impl Setup {
    pub(super) fn message(&self) -> Option<proto::Game> {
        Self { values: self.values.clone(), ..*self }.into_message()
    }

    pub(super) fn into_message(self) -> Option<proto::Game> {
        Some(game_message(self.kind, self.values, self.max_take))
    }
}

impl PositionInput {
    pub(super) fn read(&self) -> Result<(Setup, Vec<proto::Move>)> {
        let words = self.moves.iter().flat_map(|list| notation::words(list)).zip(1..);
        let moves = words.map(|(word, number)| {
            let parsed = notation::parse(self.game.choice.kind(), word);
            parsed.map_err(|why| Failure::bad_input(format!("move {number}: {why}")))
        });
        let moves = moves.collect::<Result<_>>()?;
        Ok((self.game.read()?, moves))
    }
}

impl GameInput {
    pub(super) fn read(&self) -> Result<Setup> {
        let max_take = self.choice.max_take()?;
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
        Ok(Setup { kind: self.choice.kind(), max_take, values: row.values })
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
