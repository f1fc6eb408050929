//! The names by which a game can be asked for.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, Args, Command};

use super::failure::Result;
use super::game_options::GameOptions;
use crate::solver::{Kind, Ruleset, phrase};

/// A third of a name may be mistyped before a suggestion would be a guess.
const MIN_SIMILARITY: f64 = 0.66;
const NUMERALS: [&str; 10] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"];

#[derive(Args)]
pub(super) struct GameChoice {
    /// A game, such as split-row, or a problem that it answers, such as stone-game-v; `stonewise games` lists them
    #[arg(value_parser = NameParser, hide_possible_values = true)]
    game: Named,
    #[command(flatten)]
    options: GameOptions,
}

impl GameChoice {
    pub(super) fn ruleset(&self) -> Result<Ruleset> {
        self.options.apply(&self.game.name, &self.game.ruleset)
    }
}

/// `split_row` as `split-row`.
pub(super) fn command_line_name(kind: &str) -> String {
    kind.replace('_', "-")
}

#[derive(Clone)]
pub(super) struct Named {
    pub name: String,
    pub ruleset: Ruleset,
}

fn all_names() -> impl Iterator<Item = String> {
    Kind::ALL.iter().flat_map(|kind| [kind.name()].into_iter().chain(kind.aliases())).map(command_line_name)
}

/// The error says what was probably meant.
pub(super) fn find(typed: &str) -> std::result::Result<Named, String> {
    let name = all_names().find(|name| phrase::is_same_name(name, typed));
    let found = name.and_then(|name| Some(Named { ruleset: name.parse().ok()?, name }));
    found.ok_or_else(|| format!("{} {} `stonewise games` lists every name", phrase::quoted(typed), advice(typed)))
}

/// A name's words, and the number at its end in digits: `stone-game-v` and `stone-game-5` are alike.
fn stem_and_number(name: &str) -> (String, String) {
    let name = name.to_lowercase();
    let (stem, last) = name.rsplit_once(['-', '_', ' ']).unwrap_or((&name, ""));
    if let Some(index) = NUMERALS.iter().position(|&numeral| numeral == last) {
        return (phrase::bare_name(stem), (index + 1).to_string());
    }
    let (stem, number) = name.split_at(name.find(|first: char| first.is_ascii_digit()).unwrap_or(name.len()));
    (phrase::bare_name(stem), phrase::bare_name(number))
}

/// Another number is another problem, and never a typo.
fn advice(typed: &str) -> String {
    let (stem, number) = stem_and_number(typed);
    let alike = all_names().filter_map(|name| {
        let (other_stem, other_number) = stem_and_number(&name);
        let similarity = strsim::normalized_damerau_levenshtein(&stem, &other_stem);
        (similarity >= MIN_SIMILARITY).then_some((other_number == number, similarity, name))
    });
    match alike.max_by(|one, other| one.0.cmp(&other.0).then(one.1.total_cmp(&other.1))) {
        Some((true, _, name)) => format!("is not a game; did you mean {name}?"),
        Some(_) if !number.is_empty() => "is a problem that stonewise does not have.".into(),
        _ => format!("is not a game; use one of {}.", command_line_name(&Kind::names())),
    }
}

/// A parser of its own, so that shell completions can list the names.
#[derive(Clone)]
pub(super) struct NameParser;

impl TypedValueParser for NameParser {
    type Value = Named;

    fn parse_ref(&self, command: &Command, _: Option<&Arg>, value: &OsStr) -> std::result::Result<Named, clap::Error> {
        let refuse = |why: String| clap::Error::raw(ErrorKind::InvalidValue, why + "\n").with_cmd(command);
        find(&value.to_string_lossy()).map_err(refuse)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(all_names().map(PossibleValue::new)))
    }
}
