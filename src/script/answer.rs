//! Asks a problem's file for its judge's answers, and for the options of its game.

use std::cmp::Ordering;
use std::fmt;

use super::data::Data;
use super::problem::options_as_text;
use super::{Script, Session, Value, source};
use crate::solver::{Budget, Result};

/// What `output` or `shortcut` returns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Integer(i64),
    Boolean(bool),
    /// Its only control character is the line feed.
    Text(String),
}

impl Script {
    /// Whether it says how a judge poses it.
    pub(crate) fn is_problem(&self) -> bool {
        self.has("method") || self.has("layout")
    }
}

impl Session {
    /// The options that `game` returns, by name and text, as the command line would give them.
    pub(crate) fn built_in_options(&mut self, inputs: &[Value], budget: &mut Budget) -> Result<Vec<(String, String)>> {
        self.with_sandbox(budget, |sandbox, budget| {
            sandbox.set_inputs(inputs, budget)?;
            sandbox.call("game", None, budget, |[_, _, options]: [Data; 3]| options_as_text(&options))
        })
    }

    /// The judge's answer for a game that ends with these `scores`, one for each player: what `output` returns, or
    /// else the value. `case` counts the cases of an input from 1.
    pub(crate) fn output(
        &mut self,
        scores: &[i64],
        case: usize,
        inputs: &[Value],
        budget: &mut Budget,
    ) -> Result<Answer> {
        // An outcome's value fits in 64 bits.
        let value = scores[0].wrapping_sub(scores.get(1).copied().unwrap_or(0));
        if !self.script().has("output") {
            return Ok(Answer::Integer(value));
        }
        let mut result = vec![
            ("value".into(), Data::Integer(value)),
            ("scores".into(), Data::List(scores.iter().copied().map(Data::Integer).collect())),
            ("case".into(), Data::Integer(case as i64)),
        ];
        result.extend(scores.get(1).map(|second| ("winner".into(), Data::Text(winner(scores[0].cmp(second)).into()))));
        self.answer("output", Some(&Data::Fields(result)), inputs, budget)
    }

    /// What `shortcut` returns, if the file has one. The inputs are not checked.
    pub(crate) fn shortcut(&mut self, inputs: &[Value], budget: &mut Budget) -> Result<Option<Answer>> {
        self.script().has("shortcut").then(|| self.answer("shortcut", None, inputs, budget)).transpose()
    }

    fn answer(&mut self, key: &str, first: Option<&Data>, inputs: &[Value], budget: &mut Budget) -> Result<Answer> {
        self.with_sandbox(budget, |sandbox, budget| {
            sandbox.set_inputs(inputs, budget)?;
            sandbox.call(key, first, budget, |[answer]| match answer {
                Data::Boolean(answer) => Ok(Answer::Boolean(answer)),
                Data::Text(text) => Ok(Answer::Text(source::printable(&text, &['\n']))),
                Data::Integer(_) | Data::Float(_) => answer.integer().map(Answer::Integer),
                _ => Err(answer.misfit("an integer, a boolean or a string")),
            })
        })
    }
}

fn winner(first_against_second: Ordering) -> &'static str {
    match first_against_second {
        Ordering::Greater => "first",
        Ordering::Less => "second",
        Ordering::Equal => "draw",
    }
}

/// As a judge prints it on standard output, without quotes.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(integer) => integer.fmt(f),
            Self::Boolean(boolean) => boolean.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}
