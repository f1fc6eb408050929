//! The keys that state a game's rules, and those rules as the search takes them.

use std::sync::Arc;

use super::data::{Data, Misfit};
use super::keys::Keys;
use super::sandbox::Sandbox;
use super::showing::Showing;
use super::{Input, Script, Value, inputs, placed};
use crate::analysis::Game;
use crate::solver::{Budget, Description, FinishedSearch, GameRules, Moves, Result, Scoring, phrase};

const MAX_INPUTS: usize = 16;
const MAX_TITLE_CHARS: usize = 100;
const MAX_RULES_CHARS: usize = 4_000;

/// Each key as it was read, before they are checked against each other.
pub(super) struct RuleKeys {
    title: Option<String>,
    rules: Option<String>,
    inputs: Option<Vec<Input>>,
    example: Option<Data>,
    players: Option<usize>,
    scoring: Option<Scoring>,
}

impl RuleKeys {
    pub(super) fn read(keys: &mut Keys) -> Result<Self> {
        let read = Self {
            title: keys.get("title", |title| short_prose(title, MAX_TITLE_CHARS))?,
            rules: keys.get("rules", |rules| short_prose(rules, MAX_RULES_CHARS))?,
            inputs: keys.get("inputs", declared_inputs)?,
            example: keys.get("example", |example| Ok(example.clone()))?,
            players: keys.get("players", |players| match players.integer() {
                Ok(count @ (1 | 2)) => Ok(count as usize),
                _ => Err(players.misfit("1 or 2")),
            })?,
            scoring: keys.get("scoring", |scoring| match scoring.text().as_deref() {
                Ok("points") => Ok(Scoring::Points),
                Ok("last_move") => Ok(Scoring::LastMove),
                Ok("misere") => Ok(Scoring::Misere),
                _ => Err(scoring.misfit(r#""points", "last_move" or "misere""#)),
            })?,
        };
        keys.functions(&["valid", "start", "moves", "show", "pile_moves"])?;
        Ok(read)
    }

    /// The game's description, its inputs and its example.
    pub(super) fn check(self, keys: &Keys) -> Result<(Description, Vec<Input>, Vec<Value>)> {
        let missing = |key, what: &str| keys.fault(key, &format!("`{key}` is missing; give {what}"));
        let (player_count, scoring) = self.players_and_scoring(keys)?;
        let title = self.title.ok_or_else(|| missing("title", "the game's name, as a string"))?;
        let rules = self.rules.or_else(|| keys.has("game").then(String::new));
        let rules = rules.ok_or_else(|| missing("rules", "the rules in plain words, as a string"))?;
        let inputs = self.inputs.ok_or_else(|| missing("inputs", &format!("a list such as {SOME_INPUTS}")))?;
        check_inputs(&inputs, keys)?;
        let example = self.example.ok_or_else(|| missing("example", "a list with a value for each input"))?;
        let example = values_for(&inputs, &example, "`example`").map_err(|message| keys.fault("example", &message))?;
        let source = keys.file_name().into();
        Ok((Description { title, rules, player_count, scoring, source }, inputs, example))
    }

    fn players_and_scoring(&self, keys: &Keys) -> Result<(usize, Scoring)> {
        let stated: Vec<_> = ["moves", "pile_moves", "game"].into_iter().filter(|key| keys.has(key)).collect();
        let refuse = |key, message: &str| Err(keys.fault(key, message));
        match (&stated[..], self.players.unwrap_or(2), self.scoring) {
            ([], ..) => refuse("moves", "`moves` is missing; give it, or else `pile_moves` or `game`"),
            ([one, other, ..], ..) => refuse(other, &format!("`{other}` stands in place of `{one}`; keep one of them")),
            (["game"], ..) => match ["players", "scoring", "start", "show"].into_iter().find(|key| keys.has(key)) {
                Some(key) => refuse(key, &format!("the built-in game that `game` names decides `{key}`; leave it out")),
                None => Ok((2, Scoring::Points)),
            },
            (["pile_moves"], 2, None | Some(Scoring::LastMove)) => Ok((2, Scoring::IndependentPiles)),
            (["pile_moves"], players, _) => refuse(
                if players == 2 { "scoring" } else { "players" },
                "`pile_moves` is for two players, of whom the last to move wins; for any other game use `moves`",
            ),
            (_, 1, Some(Scoring::LastMove | Scoring::Misere)) => {
                refuse("scoring", r#"the last move can only decide a game of two players; use "points""#)
            }
            (_, players, scoring) => Ok((players, scoring.unwrap_or(Scoring::Points))),
        }
    }
}

const SOME_INPUTS: &str = r#"{ row("stones", { 1, 100 }, { 1, 1000 }), number("k", { 1, 5 }) }"#;

fn short_prose(data: &Data, max_chars: usize) -> std::result::Result<String, Misfit> {
    let text = data.prose()?;
    if text.chars().count() <= max_chars {
        Ok(text)
    } else {
        Err(data.misfit(&format!("at most {max_chars} characters")))
    }
}

fn declared_inputs(data: &Data) -> std::result::Result<Vec<Input>, Misfit> {
    let wanted = format!("a list of 1 to {MAX_INPUTS} inputs, such as {SOME_INPUTS}");
    let inputs = data.list(&wanted, |item| match item {
        Data::Input(input) => Ok(Input::clone(input)),
        _ => {
            Err(item.misfit("number(name, values), row(name, lengths, values) or rows(name, counts, lengths, values)"))
        }
    })?;
    if (1..=MAX_INPUTS).contains(&inputs.len()) { Ok(inputs) } else { Err(data.misfit(&wanted)) }
}

fn check_inputs(inputs: &[Input], keys: &Keys) -> Result<()> {
    for (index, Input { name, counts, .. }) in inputs.iter().enumerate() {
        let message = if inputs[..index].iter().any(|earlier| earlier.name == *name) {
            format!("two inputs are called {name}; give each its own name")
        } else if counts.is_some() && inputs[index + 1..].iter().any(|later| later.counts.is_some()) {
            format!("{name} is one of two lists of rows; a file may have one")
        } else if counts.is_some() && index == 0 && !keys.has("start") && !keys.has("game") {
            format!("{name} is a list of rows, so it cannot be the first position; give `start`")
        } else {
            continue;
        };
        return Err(keys.fault("inputs", &message));
    }
    Ok(())
}

/// A value within its ranges for each input. `what` names the list, for messages.
pub(super) fn values_for(inputs: &[Input], example: &Data, what: &str) -> std::result::Result<Vec<Value>, String> {
    let items = match example {
        Data::List(items) if items.len() == inputs.len() => items,
        _ => {
            let shapes = inputs.iter().map(|input| match (&input.lengths, &input.counts) {
                (None, _) => "3",
                (_, None) => "{ 1, 2 }",
                _ => "{ { 1, 2 }, { 3 } }",
            });
            let shapes = shapes.collect::<Vec<_>>().join(", ");
            let wanted = format!("a list that holds {}, in the form {{ {shapes} }}", inputs::listed(inputs));
            return Err(example.misfit(&wanted).about(what));
        }
    };
    let value_of = |(input, item): (&Input, &Data)| {
        let value = input.value_of(item).map_err(|misfit| misfit.about(&format!("{} in {what}", input.name)))?;
        input.fault(&value).map_or(Ok(value), |fault| Err(format!("in {what}, {fault}")))
    };
    inputs.iter().zip(items).map(value_of).collect()
}

impl Script {
    /// Searches the whole game of a file with rules of its own, in a new Lua state. The inputs are not checked.
    pub(crate) fn search(self: &Arc<Self>, inputs: &[Value], budget: &mut Budget) -> Result<FinishedSearch> {
        let mut sandbox = Sandbox::open(&self.source, budget)?;
        sandbox.set_inputs(inputs, budget)?;
        let first_input = inputs.first().map(|value| value.rows().concat()).unwrap_or_default();
        FinishedSearch::new(
            &mut FileRules { script: Arc::clone(self), sandbox, first_input, has_listed: false },
            budget,
        )
    }

    /// The game at its start, from the search of these inputs.
    pub(crate) fn game_of(
        self: &Arc<Self>,
        searched: &FinishedSearch,
        inputs: &[Value],
        budget: &mut Budget,
    ) -> Result<Game> {
        Game::of_searched(searched, Box::new(Showing::new(self, inputs)), budget)
    }
}

struct FileRules {
    script: Arc<Script>,
    sandbox: Sandbox,
    first_input: Vec<i64>,
    has_listed: bool,
}

impl FileRules {
    fn has_piles(&self) -> bool {
        self.script.description.scoring == Scoring::IndependentPiles
    }

    fn moves_key(&self) -> &'static str {
        if self.has_piles() { "pile_moves" } else { "moves" }
    }

    /// Rules that play on an input in place give wrong answers and no error. They do so from their first call, and
    /// looking at every call would cost a pass over the inputs each time.
    fn list_first_moves(&self, position: &[i64], moves: &mut Moves) -> Result<()> {
        let before = self.sandbox.inputs(moves.budget())?;
        self.sandbox.list_moves(position, self.has_piles(), moves)?;
        let after = self.sandbox.inputs(moves.budget())?;
        let Some(changed) = before.iter().zip(&after).position(|(before, after)| before != after) else {
            return Ok(());
        };
        let (key, name) = (self.moves_key(), &self.script.inputs[changed].name);
        let message = format!(
            "`{key}` changes the input {name}, which every position shares; change a copy, such as \
             {{ table.unpack({name}) }}"
        );
        Err(self.script.fault_at_key(key, &message))
    }
}

impl GameRules for FileRules {
    /// What the search finds wrong is blamed on the line where the moves are listed.
    fn describe(&self) -> Description {
        let source = self.script.source.place(self.script.source.line_of_key(self.moves_key()));
        Description { source, ..self.script.description.clone() }
    }

    fn start(&mut self, budget: &mut Budget) -> Result<Vec<i64>> {
        let first_input = std::mem::take(&mut self.first_input);
        if !self.script.has("start") {
            return Ok(first_input);
        }
        self.sandbox.call("start", None, budget, |[position]| position.row())
    }

    fn moves(&mut self, position: &[i64], moves: &mut Moves) -> Result<()> {
        let listed = if std::mem::replace(&mut self.has_listed, true) {
            self.sandbox.list_moves(position, self.has_piles(), moves)
        } else {
            self.list_first_moves(position, moves)
        };
        listed.map_err(|error| match position {
            [size] if self.has_piles() => placed(error, &format!("a pile of {size}")),
            _ => placed(error, &phrase::position(position)),
        })
    }
}
