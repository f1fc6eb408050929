//! The keys that make a game file a judge's problem.
//!
//! A new key needs a field in [`ProblemKeys`] and a line in [`ProblemKeys::read`], which also makes it known.

use std::fmt;
use std::ops::RangeInclusive;

use super::data::{Data, Misfit};
use super::keys::Keys;
use super::sandbox::Sandbox;
use super::{Input, Session, Value, inputs, source};
use crate::analysis::{Outcome, Winner};
use crate::solver::{Budget, Error, Result, Ruleset, phrase};

/// The keys that hold values. [`Script::has`](super::Script::has) tells which functions there are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ProblemKeys {
    /// The names that a solution's method may have, the usual one first. Empty unless it is a function problem.
    pub method: Vec<String>,
    /// The lines of a case on standard input, such as `#a #b`.
    pub layout: Option<Vec<String>>,
    /// The range of the number of cases, with which the input then starts.
    pub cases: Option<RangeInclusive<usize>>,
    /// Why the shortcut is right.
    pub idea: Option<String>,
}

/// What `output` or `shortcut` returns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Integer(i64),
    Boolean(bool),
    /// Its only control character is the line feed.
    Text(String),
}

impl ProblemKeys {
    pub(super) fn read(keys: &mut Keys) -> Result<Self> {
        keys.functions(&["game", "output", "shortcut"])?;
        Ok(Self {
            method: keys.get("method", method_names)?.unwrap_or_default(),
            layout: keys.get("layout", |lines| lines.list("a list of lines, such as { \"#a\", \"a\" }", Data::text))?,
            cases: keys.get("cases", Data::sizes)?,
            idea: keys.get("idea", Data::prose)?,
        })
    }

    /// Checks the keys against each other.
    pub(super) fn check(&self, keys: &Keys, inputs: &[Input]) -> Result<()> {
        if self.cases.is_some() && self.layout.is_none() {
            return Err(keys.fault("cases", "`cases` is for a problem on standard input; add its `layout`"));
        }
        for word in self.layout.iter().flatten().flat_map(|line| line.split_whitespace()) {
            if !inputs.iter().any(|input| input.name == word.strip_prefix('#').unwrap_or(word)) {
                let (word, inputs) = (phrase::quoted(word), inputs::listed(inputs));
                return Err(keys.fault("layout", &format!("{word} in `layout` is no input; there is {inputs}")));
            }
        }
        Ok(())
    }
}

fn method_names(names: &Data) -> std::result::Result<Vec<String>, Misfit> {
    match names {
        Data::List(list) if !list.is_empty() => names.list("a list of names", Data::identifier),
        _ => Ok(vec![names.identifier()?]),
    }
}

impl Session {
    /// What `game` returns. The file must have that key.
    pub(crate) fn built_in_game(&mut self, inputs: &[Value], budget: &mut Budget) -> Result<(Ruleset, Vec<i64>)> {
        self.with_sandbox(budget, |sandbox, budget| built_in_game(sandbox, inputs, budget))
    }

    /// The judge's answer for a game with this outcome: what `output` returns, or else the value.
    pub(crate) fn output(&mut self, outcome: &Outcome, inputs: &[Value], budget: &mut Budget) -> Result<Answer> {
        if !self.script().has("output") {
            return Ok(Answer::Integer(outcome.value));
        }
        let mut result = vec![
            ("value".into(), Data::Integer(outcome.value)),
            ("scores".into(), Data::List(outcome.scores.iter().copied().map(Data::Integer).collect())),
        ];
        result.extend(outcome.winner.map(|winner| ("winner".into(), Data::Text(winner_name(winner).into()))));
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

fn winner_name(winner: Winner) -> &'static str {
    match winner {
        Winner::First => "first",
        Winner::Second => "second",
        Winner::Draw => "draw",
    }
}

pub(super) fn built_in_game(
    sandbox: &mut Sandbox,
    inputs: &[Value],
    budget: &mut Budget,
) -> Result<(Ruleset, Vec<i64>)> {
    sandbox.set_inputs(inputs, budget)?;
    let (name, row, options) = sandbox.call("game", None, budget, |[name, row, options]| {
        let name = name.text().map_err(|_| name.misfit("a built-in game's name, its row and its options"))?;
        let row = match row {
            Data::Integer(pile) => vec![pile],
            _ => row.row().map_err(|misfit| misfit.within("the row"))?,
        };
        Ok((name, row, options_as_text(&options).map_err(|misfit| misfit.within("the options"))?))
    })?;
    let ruleset = name.parse().and_then(|ruleset: Ruleset| {
        options.iter().try_fold(ruleset, |ruleset, (name, value)| {
            let named = |error: Error| Error::in_rules(format!("{}: {}", phrase::quoted(name), error.message()));
            ruleset.with_option(name, value).map_err(named)
        })
    });
    let fault = |error: Error| format!("`game` returns no game: {}", error.message());
    Ok((ruleset.map_err(|error| sandbox.source().fault_at_key("game", &fault(error)))?, row))
}

/// Each option's name, and its value as the command line would give it.
fn options_as_text(options: &Data) -> std::result::Result<Vec<(String, String)>, Misfit> {
    let as_text = |value: &Data| match value {
        Data::Text(text) => Ok(text.clone()),
        Data::Boolean(switch) => Ok(switch.to_string()),
        Data::List(_) => Ok(value.row()?.iter().map(i64::to_string).collect::<Vec<_>>().join(",")),
        _ => value.integer().map(|number| number.to_string()),
    };
    match options {
        Data::Nil => Ok(Vec::new()),
        Data::List(items) if items.is_empty() => Ok(Vec::new()),
        Data::Fields(fields) => fields
            .iter()
            .map(|(name, value)| Ok((name.clone(), as_text(value).map_err(|misfit| misfit.within(name))?)))
            .collect(),
        _ => Err(options.misfit("a table such as { max_take = 3 }")),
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
