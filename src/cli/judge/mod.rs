//! The commands that stand in for an online judge. They run in this process, never on a server.

pub(super) mod answer;
pub(super) mod check;
pub(super) mod list;
pub(super) mod pack;
mod solution;

use std::ffi::OsStr;
use std::io::Read;
use std::path::Path;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, Command};

use super::failure::{Exit, Failure, Result};
use super::row_input;
use crate::problems::{self, Case, Problem};
use crate::solver::{check_allocatable, phrase};
use crate::text::encoding;

/// The judge's line of output for each case that stonewise made.
fn right_answers(problem: &Problem, cases: &[Case]) -> Result<Vec<String>> {
    problem.answers(cases).map(|answer| answer.map_err(past_a_limit)).collect()
}

/// The rules come from the catalogue, so the engine refuses a case only for its size.
fn past_a_limit(error: crate::Error) -> Failure {
    Failure::new(Exit::Limit, error.message())
}

/// A file or standard input, however an editor saved it.
fn read_text(path: &Path, max_bytes: u64) -> Result<String> {
    let (name, mut bytes) = (row_input::name_of(path), Vec::new());
    let read =
        encoding::to_utf8(row_input::open(path)?).and_then(|text| text.take(max_bytes + 1).read_to_end(&mut bytes));
    if read.map_err(|error| Failure::reading(name, error))? as u64 > max_bytes {
        return Err(Failure::new(Exit::Limit, format!("{} has more than {max_bytes} bytes", name.display())));
    }
    String::from_utf8(bytes).or_else(|error| {
        // A replacement character takes three bytes, in a text that grows by doubling.
        check_allocatable(4 * error.as_bytes().len() as u64)?;
        Ok(String::from_utf8_lossy(error.as_bytes()).into_owned())
    })
}

/// Finds a problem by its name or title. It suggests no near miss, since a name that differs in one
/// digit is another problem.
#[derive(Clone)]
struct ProblemParser;

impl TypedValueParser for ProblemParser {
    type Value = &'static Problem;

    fn parse_ref(
        &self,
        command: &Command,
        _: Option<&Arg>,
        value: &OsStr,
    ) -> std::result::Result<Self::Value, clap::Error> {
        let typed = value.to_string_lossy();
        let is_meant =
            |problem: &&Problem| [problem.name, problem.title].iter().any(|name| phrase::is_same_name(name, &typed));
        let why = match &problems::ALL.iter().filter(is_meant).collect::<Vec<_>>()[..] {
            [problem] => return Ok(problem),
            [] => "is not a problem that stonewise knows; `stonewise problems` lists them".into(),
            several => format!("could be {}", several.iter().map(|each| each.name).collect::<Vec<_>>().join(" or ")),
        };
        Err(clap::Error::raw(ErrorKind::InvalidValue, format!("{} {why}\n", phrase::quoted(&typed))).with_cmd(command))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(problems::ALL.iter().map(|problem| PossibleValue::new(problem.name))))
    }
}

#[derive(clap::Args)]
struct ProblemChoice {
    /// A problem, such as leetcode-1563 or stone-game-v; `stonewise problems` lists them
    #[arg(value_parser = ProblemParser, hide_possible_values = true)]
    problem: &'static Problem,
}
