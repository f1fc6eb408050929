//! The names by which a game can be asked for.

use std::ffi::OsStr;
use std::path::Path;
use std::sync::Arc;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, Args, Command};

use super::chosen_game::{ChosenGame, Source};
use super::client::Client;
use super::failure::{Failure, Result};
use super::game_options::GameOptions;
use super::spelling::command_line_name;
use crate::problems::{Case, MAX_STONES, Problem, catalogue, released};
use crate::proto::ListGamesRequest;
use crate::script::{Printing, Script, Value};
use crate::solver::{self, Kind, Ruleset, phrase};

/// A third of a name may be mistyped before a suggestion would be a guess.
const MIN_SIMILARITY: f64 = 0.66;
const NUMERALS: [&str; 10] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"];

#[derive(Args)]
pub(super) struct GameChoice {
    /// A game, such as split-row or nim; a problem, such as stone-game-v; or a game file, such as mine.lua.
    /// `stonewise games` and `stonewise problems` list the names
    #[arg(value_parser = NameParser, hide_possible_values = true)]
    game: String,
    #[command(flatten)]
    pub options: GameOptions,
}

/// Who reads the output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Audience {
    Person,
    Program,
}

impl GameChoice {
    pub(super) fn find(&self, client: &Client, audience: Audience) -> Result<ChosenGame> {
        find(&self.game, &self.options, client, audience)
    }
}

/// The game that a command names: a built-in one, a file, or one that its server hosts.
pub(super) fn find(typed: &str, options: &GameOptions, client: &Client, audience: Audience) -> Result<ChosenGame> {
    let path = Path::new(typed);
    let mut game = if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lua")) {
        let script = Script::read(path, Printing::StandardError)?;
        client.host(Arc::clone(&script))?;
        ChosenGame::of_file(typed, script)?
    } else if let Some(game) = built_in(typed, audience)? {
        game
    } else {
        let listed = client.is_remote().then(|| client.list_games(ListGamesRequest {})).transpose()?;
        let hosted =
            listed.unwrap_or_default().scripts.into_iter().find(|file| phrase::is_same_name(&file.name, typed));
        ChosenGame::hosted(hosted.ok_or_else(|| Failure::bad_input(unknown(typed)))?, client)?
    };
    options.apply(&mut game)?;
    Ok(game)
}

/// The games, their aliases, and the problems.
fn all_names() -> impl Iterator<Item = String> {
    let of_games = || Kind::ALL.iter().flat_map(|kind| [kind.name()].into_iter().chain(kind.aliases()));
    let of_problems = catalogue::names().filter(move |name| of_games().all(|known| known != *name));
    of_games().chain(of_problems).map(command_line_name)
}

pub(super) fn built_in(typed: &str, audience: Audience) -> solver::Result<Option<ChosenGame>> {
    let Some(name) = all_names().find(|name| phrase::is_same_name(name, typed)) else { return Ok(None) };
    if let Ok(ruleset) = typed.parse() {
        return Ok(Some(ChosenGame { name, ruleset, source: Source::BuiltIn }));
    }
    let Some(problem) = catalogue::problem(typed) else { return Ok(None) };
    let script = Arc::clone(problem.script());
    let Some(ruleset) = released_ruleset(&problem) else { return ChosenGame::of_file(&name, script).map(Some) };
    let source = match problem.has_lone_piles() {
        true => Source::PileProblem { script, is_for_a_program: audience == Audience::Program },
        false => Source::BuiltIn,
    };
    Ok(Some(ChosenGame { name, ruleset, source }))
}

/// Says what was probably meant.
pub(super) fn unknown(typed: &str) -> String {
    format!("{} {} `stonewise games` and `stonewise problems` list every name", phrase::quoted(typed), advice(typed))
}

/// A name's words, and the number at its end in digits: `stone-game-v`, `stoneGameV` and `stone-game-5` are alike.
/// The first of a series goes without a number.
fn stem_and_number(name: &str) -> (String, String) {
    let name = phrase::bare_name(name);
    let (stem, digits) = name.split_at(name.find(|first: char| first.is_ascii_digit()).unwrap_or(name.len()));
    let words = stem.trim_end_matches(['i', 'v', 'x']);
    let (stem, number) = match NUMERALS.iter().position(|&numeral| numeral == &name[words.len()..]) {
        Some(index) => (words, (index + 1).to_string()),
        None => (stem, digits.to_owned()),
    };
    (stem.into(), if number == "1" { String::new() } else { number })
}

/// Another number is another problem, and never a typo.
fn advice(typed: &str) -> String {
    if Path::new(&format!("{typed}.lua")).is_file() {
        return format!("is not a game; for the file, write {typed}.lua.");
    }
    let (stem, number) = stem_and_number(typed);
    let titles =
        crate::script::built_in::scripts().map(|script| (script.description().title.clone(), script.name().to_owned()));
    let alike = titles.chain(all_names().map(|name| (name.clone(), name))).filter_map(|(spelling, name)| {
        let (other_stem, other_number) = stem_and_number(&spelling);
        let similarity = strsim::normalized_damerau_levenshtein(&stem, &other_stem);
        (similarity >= MIN_SIMILARITY && !stem.is_empty()).then_some((other_number == number, similarity, name))
    });
    match alike.max_by(|one, other| one.0.cmp(&other.0).then(one.1.total_cmp(&other.1))) {
        Some((true, _, name)) => format!("is not a game; did you mean {name}?"),
        Some(_) if !number.is_empty() => "is a problem that stonewise does not have.".into(),
        _ => format!("is not a game; use one of {}, or a file that ends in .lua.", command_line_name(&Kind::names())),
    }
}

/// A parser of its own, so that shell completions can list the names.
#[derive(Clone)]
pub(super) struct NameParser;

impl TypedValueParser for NameParser {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        argument: Option<&Arg>,
        value: &OsStr,
    ) -> std::result::Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(all_names().map(PossibleValue::new)))
    }
}

/// For a released problem whose rules are the same in every input, those rules. A pile's are for a row of ones.
fn released_ruleset(problem: &Problem) -> Option<Ruleset> {
    if !released::is_released(problem.name()) || problem.inputs().len() > 1 {
        return None;
    }
    if !problem.has_lone_piles() {
        return problem.ruleset().cloned();
    }
    let options = problem.options(&Case { inputs: vec![Value::Number(MAX_STONES)] }).ok()?;
    released::ruleset_with(Kind::HouseRules, &released::house_options(options)).ok()
}
