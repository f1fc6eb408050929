//! Game files and their inputs, to and from their messages.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::game_message;
use super::replies::rows;
use crate::problems::{Case, Problem};
use crate::proto::{self, game::Kind as Field};
use crate::script::{Input, Script, Value};
use crate::solver::{Budget, Result, Ruleset};

pub(crate) fn scripted_message(name: &str, inputs: &[Value]) -> proto::Game {
    let scripted = proto::Scripted { name: name.into(), rows: rows(Value::to_rows(inputs)) };
    proto::Game { kind: Some(Field::Scripted(scripted)) }
}

/// The game that a file's inputs start, without a search. A file that only names a built-in game gives that game.
pub(crate) fn stated_game(
    script: &Arc<Script>,
    inputs: &[Value],
    budget: &mut Budget,
) -> Result<(Ruleset, proto::Game)> {
    if !script.has("game") {
        return Ok((Ruleset::described(script.description().clone()), scripted_message(script.name(), inputs)));
    }
    let (ruleset, values) = script.session().one_built_in_game(inputs, budget)?;
    let message = game_message(&ruleset, values);
    Ok((ruleset, message))
}

/// The game that a problem's case starts, without a search.
pub(crate) fn case_game(problem: &Problem, case: &Case, budget: &mut Budget) -> Result<(Ruleset, proto::Game)> {
    let Some((ruleset, values)) = problem.first_built_in_game(case, budget)? else {
        return stated_game(problem.script(), &case.inputs, budget);
    };
    let message = game_message(&ruleset, values);
    Ok((ruleset, message))
}

fn bounds<T: Copy + TryInto<i64>>(range: &RangeInclusive<T>) -> proto::Bounds {
    let narrow = |end: T| Some(end.try_into().unwrap_or(i64::MAX));
    proto::Bounds { least: narrow(*range.start()), most: narrow(*range.end()) }
}

impl From<&Input> for proto::InputInfo {
    fn from(input: &Input) -> Self {
        Self {
            name: input.name.clone(),
            values: Some(bounds(&input.values)),
            lengths: input.lengths.as_ref().map(bounds),
            counts: input.counts.as_ref().map(bounds),
        }
    }
}

impl From<&Script> for proto::ScriptInfo {
    fn from(script: &Script) -> Self {
        let description = script.description();
        Self {
            name: script.name().into(),
            title: description.title.clone(),
            rules: description.rules.clone(),
            player_count: description.player_count as u32,
            inputs: script.inputs().iter().map(Into::into).collect(),
            example: Some(scripted_message(script.name(), script.example())),
            answer: String::new(),
            example_input: String::new(),
        }
    }
}

impl From<&Problem> for proto::ScriptInfo {
    fn from(problem: &Problem) -> Self {
        let example_input = problem.write_for_people(&problem.example());
        Self { answer: problem.answer_in_words(), example_input, ..(&**problem.script()).into() }
    }
}
