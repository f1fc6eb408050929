//! The keys that make a game file a judge's problem.
//!
//! A new key needs a field in [`ProblemKeys`] and a line in [`ProblemKeys::read`], which also makes it known.

use std::ops::RangeInclusive;

use super::data::{Data, Misfit};
use super::keys::Keys;
use super::sandbox::Sandbox;
use super::{Input, Script, Session, Value, inputs, invalid_inputs};
use crate::solver::{Budget, Error, Result, Ruleset, phrase};

/// The keys that hold values. [`Script::has`](super::Script::has) tells which functions there are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ProblemKeys {
    /// The names that a solution's method may have, the usual one first. Empty unless it is a function problem.
    pub method: Vec<String>,
    /// The lines of a case on standard input, such as `#a #b`.
    pub layout: Option<Vec<String>>,
    /// The class of the method.
    pub class: String,
    pub cases: Cases,
    /// The most that the lengths of the first row input may sum to, over the cases of one input.
    pub total_length: Option<i64>,
    /// With `game1`, a solution may use the files `game1.in` and `game1.out`.
    pub files: Option<String>,
    /// Each pile that `game` returns is played alone.
    pub each_pile: bool,
    /// Why the solution is right.
    pub idea: Option<String>,
    /// What `valid` asks, in words.
    pub promise: Option<String>,
    /// What the answer is, in words.
    pub asks: Option<String>,
    /// The ranges that the site does not state, as `a` or `#a`.
    pub assumed: Vec<String>,
    /// The problem does not say who wins a draw.
    pub avoid_draws: bool,
    /// The setter's own cases, all within the limits. They are added once the inputs are known.
    pub traps: Vec<Vec<Value>>,
}

/// How an input on standard input shows where its cases end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cases {
    One,
    /// Their number comes first.
    Counted(RangeInclusive<usize>),
    UntilZero,
    UntilEnd,
}

impl ProblemKeys {
    pub(super) fn read(keys: &mut Keys) -> Result<Self> {
        keys.functions(&["game", "output", "shortcut"])?;
        Ok(Self {
            method: keys.get("method", method_names)?.unwrap_or_default(),
            layout: keys.get("layout", |lines| lines.list("a list of lines, such as { \"#a\", \"a\" }", Data::text))?,
            class: keys.get("class", Data::identifier)?.unwrap_or_else(|| "Solution".into()),
            cases: keys.get("cases", cases)?.unwrap_or(Cases::One),
            total_length: keys.get("total_length", Data::integer)?,
            files: keys.get("files", Data::identifier)?,
            each_pile: keys.get("each_pile", switch)?.unwrap_or(false),
            idea: keys.get("idea", Data::prose)?,
            promise: keys.get("promise", Data::prose)?,
            asks: keys.get("asks", Data::prose)?,
            assumed: keys
                .get("assumed", |names| names.list("a list such as { \"#a\" }", Data::text))?
                .unwrap_or_default(),
            avoid_draws: keys.get("avoid_draws", switch)?.unwrap_or(false),
            traps: Vec::new(),
        })
    }

    /// Checks the keys against each other. Whoever reads the `layout` checks its lines.
    pub(super) fn check(&self, keys: &Keys, inputs: &[Input]) -> Result<()> {
        if let Some((key, needed)) = NEEDS.into_iter().find(|(key, needed)| keys.has(key) && !keys.has(needed)) {
            return Err(keys.fault(key, &format!("`{key}` goes with `{needed}`; add that, or leave this out")));
        }
        let is_an_input = |word: &String| inputs.iter().any(|input| input.name == word.trim_start_matches('#'));
        if let Some(word) = self.assumed.iter().find(|word| !is_an_input(word)) {
            let (word, inputs) = (phrase::quoted(word), inputs::listed(inputs));
            return Err(keys.fault("assumed", &format!("{word} in `assumed` is no input; there is {inputs}")));
        }
        let shortest = inputs.iter().find_map(|input| input.lengths.as_ref()).map(|lengths| *lengths.start() as i64);
        if self.total_length.is_some_and(|total| shortest.is_none_or(|shortest| total < shortest)) {
            return Err(keys.fault("total_length", "`total_length` needs a row among the inputs that fits within it"));
        }
        Ok(())
    }
}

/// Keys that mean nothing without another.
const NEEDS: [(&str, &str); 6] = [
    ("cases", "layout"),
    ("total_length", "cases"),
    ("files", "layout"),
    ("class", "method"),
    ("each_pile", "game"),
    ("promise", "valid"),
];

fn switch(data: &Data) -> std::result::Result<bool, Misfit> {
    if let Data::Boolean(switch) = *data { Ok(switch) } else { Err(data.misfit("true or false")) }
}

/// A failure is shrunk to one case, so one must be allowed.
fn cases(data: &Data) -> std::result::Result<Cases, Misfit> {
    match (data.text().ok().as_deref(), data.sizes()) {
        (Some("until_end"), _) => Ok(Cases::UntilEnd),
        (Some("until_zero"), _) => Ok(Cases::UntilZero),
        (_, Ok(counts)) if counts.contains(&1) => Ok(Cases::Counted(counts)),
        _ => Err(data.misfit("{ 1, most }, \"until_end\" or \"until_zero\"")),
    }
}

fn method_names(names: &Data) -> std::result::Result<Vec<String>, Misfit> {
    match names {
        Data::List(list) if !list.is_empty() => names.list("a list of names", Data::identifier),
        _ => Ok(vec![names.identifier()?]),
    }
}

impl Script {
    /// A fault in the file, on the line of this key.
    pub(crate) fn fault_at_key(&self, key: &str, message: &str) -> Error {
        self.source.fault_at_key(key, message)
    }
}

impl Session {
    /// What `game` returns. The file must have that key.
    pub(crate) fn built_in_game(&mut self, inputs: &[Value], budget: &mut Budget) -> Result<(Ruleset, Vec<i64>)> {
        self.with_sandbox(budget, |sandbox, budget| built_in_game(sandbox, inputs, budget))
    }

    /// The same, unless it is several piles that are each played alone.
    pub(crate) fn one_built_in_game(&mut self, inputs: &[Value], budget: &mut Budget) -> Result<(Ruleset, Vec<i64>)> {
        let (ruleset, row) = self.built_in_game(inputs, budget)?;
        if self.script().problem().each_pile && row.len() > 1 {
            return Err(invalid_inputs(format!("each of the {} piles is a game of its own; give one", row.len())));
        }
        Ok((ruleset, row))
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
            Data::LongRow(row) => row,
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
pub(super) fn options_as_text(options: &Data) -> std::result::Result<Vec<(String, String)>, Misfit> {
    let as_text = |value: &Data| match value {
        Data::Text(text) => Ok(text.clone()),
        Data::Boolean(switch) => Ok(switch.to_string()),
        Data::List(_) | Data::LongRow(_) => Ok(value.row()?.iter().map(i64::to_string).collect::<Vec<_>>().join(",")),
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
