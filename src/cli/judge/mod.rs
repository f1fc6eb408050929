//! The commands that stand in for an online judge. They run in this process, never on a server.

pub(super) mod answer;
pub(super) mod check;
pub(super) mod list;
pub(super) mod pack;
mod solution;

use std::ffi::OsStr;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, Command};

use super::failure::{Exit, Failure, Result};
use super::output;
use super::problem_name;
use super::row_input::read_text;
use crate::problems::{Case, Problem, catalogue};
use crate::script::{Printing, Script};
use crate::solver::{Budget, Reason};

/// How much of a case is quoted beside an error.
const MAX_SHOWN_INPUT: usize = 200;

/// The judge's line of output for each case that stonewise made, as `answer` finds it.
fn answers_by(
    answer: fn(&Problem, &Case, usize, &mut Budget) -> crate::solver::Result<String>,
    problem: &Problem,
    cases: &[Case],
) -> Result<Vec<String>> {
    let answer = |(case, number)| {
        answer(problem, case, number, &mut Budget::default()).map_err(|error| {
            let inputs = problem.script().write_inputs(&case.inputs);
            let shown: String = inputs.chars().take(MAX_SHOWN_INPUT).collect();
            let more = if shown.len() < inputs.len() { " ..." } else { "" };
            let failure = unanswered(error);
            Failure::new(failure.exit, format!("{}, on {shown}{more}", failure.message))
        })
    };
    cases.iter().zip(1..).map(answer).collect()
}

/// A case has no answer for a fault in the file, for breaking its limits, or else for its size.
fn unanswered(error: crate::Error) -> Failure {
    let exit = match error.reason() {
        Reason::ScriptFailed => return error.into(),
        Reason::InvalidOption => Exit::BadInput,
        _ => Exit::Limit,
    };
    Failure::new(exit, error.message())
}

/// Tells people where the cases stop short of the problem's limits.
fn note_reach(problem: &Problem) {
    if let Some(reach) = problem.reach_in_words() {
        let name = problem.name();
        output::tell(&format!("note: {name} has no `shortcut`, so the cases keep to what search answers: {reach}"));
    }
}

#[derive(Clone)]
enum Chosen {
    BuiltIn(Arc<Script>),
    File(PathBuf),
}

impl Chosen {
    fn load(&self) -> Result<Problem> {
        let script = match self {
            Self::BuiltIn(script) => Arc::clone(script),
            Self::File(path) => Script::read(path, Printing::StandardError)?,
        };
        Ok(Problem::new(script, &mut Budget::default())?)
    }
}

/// As a command would name it.
impl fmt::Display for Chosen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(script) => script.name().fmt(f),
            Self::File(path) => path.display().fmt(f),
        }
    }
}

/// A parser of its own, so that shell completions can list the names.
#[derive(Clone)]
struct ProblemParser;

impl TypedValueParser for ProblemParser {
    type Value = Chosen;

    fn parse_ref(&self, command: &Command, _: Option<&Arg>, value: &OsStr) -> std::result::Result<Chosen, clap::Error> {
        if Path::new(value).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lua")) {
            return Ok(Chosen::File(value.into()));
        }
        problem_name::find(&value.to_string_lossy()).map(Chosen::BuiltIn).map_err(|why| {
            let message = format!("{why}; `stonewise problems` lists them, and a file of your own ends in .lua\n");
            clap::Error::raw(ErrorKind::InvalidValue, message).with_cmd(command)
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(catalogue::names().map(PossibleValue::new)))
    }
}

#[derive(clap::Args)]
struct ProblemChoice {
    /// A problem from `stonewise problems`, such as leetcode-1563 or stone-game-v, or a file such as mine.lua
    #[arg(value_parser = ProblemParser, hide_possible_values = true)]
    problem: Chosen,
}
