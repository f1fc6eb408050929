//! The names by which a game can be asked for.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, Args, Command};

use super::failure::{Failure, Result};
use crate::solver::{Kind, phrase};

/// A third of a name may be mistyped before a suggestion would be a guess.
const MIN_SIMILARITY: f64 = 0.66;

#[derive(Args)]
pub(super) struct GameChoice {
    /// A game, such as split-row, or a problem that it answers, such as stone-game-v; `stonewise games` lists them
    #[arg(value_parser = NameParser, hide_possible_values = true)]
    game: Named,
    /// In take-left, the most stones that one move may take [default: 2]
    #[arg(long, value_name = "N")]
    max_take: Option<u32>,
}

impl GameChoice {
    pub(super) fn kind(&self) -> Kind {
        self.game.kind
    }

    pub(super) fn max_take(&self) -> Result<Option<u32>> {
        let name = command_line_name(self.kind().name());
        match (self.max_take, self.game.max_take) {
            (Some(_), _) if self.kind().about().default_max_take.is_none() => {
                Err(Failure::bad_input(format!("--max-take: {name} has no such option; leave it out")))
            }
            (Some(given), Some(implied)) if given != implied => Err(Failure::bad_input(format!(
                "--max-take: {} always takes up to {implied}; name the game {name} to take up to {given}",
                self.game.name
            ))),
            (given, implied) => Ok(given.or(implied)),
        }
    }
}

/// `split_row` as `split-row`.
pub(super) fn command_line_name(kind: &str) -> String {
    kind.replace('_', "-")
}

#[derive(Clone)]
struct Named {
    name: String,
    kind: Kind,
    max_take: Option<u32>,
}

fn all_names() -> impl Iterator<Item = Named> {
    Kind::ALL.iter().flat_map(|&kind| {
        let aliases = kind.about().aliases.iter().map(|alias| (alias.name.to_owned(), alias.max_take));
        let names = [(command_line_name(kind.name()), None)].into_iter().chain(aliases);
        names.map(move |(name, max_take)| Named { name, kind, max_take })
    })
}

/// Letter case and punctuation never tell two names apart.
fn bare(name: &str) -> String {
    name.to_lowercase().replace(['-', '_', ' '], "")
}

/// The problems are numbered in Roman numerals, so `stone-game-5` is nearest to `stone-game-v`.
fn with_roman_numeral(name: &str) -> String {
    let stem = name.trim_end_matches(|last: char| last.is_ascii_digit());
    let numerals = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii"];
    let numeral = name[stem.len()..].parse().ok().and_then(|number: usize| numerals.get(number));
    numeral.map_or_else(|| name.to_owned(), |numeral| format!("{stem}{numeral}"))
}

fn find(typed: &str) -> std::result::Result<Named, String> {
    let wanted = bare(typed);
    all_names().find(|named| bare(&named.name) == wanted).ok_or_else(|| {
        let wanted = with_roman_numeral(&wanted);
        let scored =
            all_names().map(|named| (strsim::normalized_damerau_levenshtein(&wanted, &bare(&named.name)), named));
        let advice = match scored.min_by(|one, other| other.0.total_cmp(&one.0)) {
            Some((similarity, named)) if similarity >= MIN_SIMILARITY => format!("did you mean {}?", named.name),
            _ => format!("use one of {}.", command_line_name(&Kind::names())),
        };
        format!("{} is not a game; {advice} `stonewise games` lists every name\n", phrase::quoted(typed))
    })
}

/// A parser of its own, so that shell completions can list the names.
#[derive(Clone)]
struct NameParser;

impl TypedValueParser for NameParser {
    type Value = Named;

    fn parse_ref(&self, command: &Command, _: Option<&Arg>, value: &OsStr) -> std::result::Result<Named, clap::Error> {
        find(&value.to_string_lossy()).map_err(|why| clap::Error::raw(ErrorKind::InvalidValue, why).with_cmd(command))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(all_names().map(|named| PossibleValue::new(named.name))))
    }
}
