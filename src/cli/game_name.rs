//! The names by which a game can be asked for.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, Args, Command};

use super::failure::Result;
use super::game_options::GameOptions;
use super::spelling::command_line_name;
use crate::problems::{self, Problem, catalogue, released};
use crate::solver::{Argument, Error, Kind, Reason, Ruleset, phrase};

/// A third of a name may be mistyped before a suggestion would be a guess.
const MIN_SIMILARITY: f64 = 0.66;
const NUMERALS: [&str; 10] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"];

#[derive(Args)]
pub(super) struct GameChoice {
    /// A game, such as split-row, or a problem that it answers, such as stone-game-v; `stonewise games` lists them
    #[arg(value_parser = NameParser, hide_possible_values = true)]
    pub game: Named,
    #[command(flatten)]
    pub options: GameOptions,
}

impl GameChoice {
    pub(super) fn ruleset(&self) -> Result<Ruleset> {
        self.options.apply(&self.game.name, &self.game.ruleset)
    }
}

#[derive(Clone)]
pub(super) struct Named {
    pub name: String,
    pub ruleset: Ruleset,
    /// Whether the name is a problem's that gives the size of a pile instead of a row.
    pub is_on_a_pile: bool,
}

impl Named {
    /// The row that the numbers given for this game stand for.
    pub(super) fn stones(&self, values: Vec<i64>) -> crate::solver::Result<Vec<i64>> {
        let row = Argument::Row(self.ruleset.kind());
        match values[..] {
            _ if !self.is_on_a_pile => Ok(values),
            [size] if size >= 0 => problems::ones(size.unsigned_abs()).map_err(|error| error.moved_to(row)),
            _ => {
                let message = format!("{} is played on a pile; give one number, its size", self.name);
                Err(Error::at(Reason::InvalidOption, row, message))
            }
        }
    }
}

/// The games, their aliases, and the problems whose rules are the same in every input.
fn all_names() -> impl Iterator<Item = String> {
    let of_games = || Kind::ALL.iter().flat_map(|kind| [kind.name()].into_iter().chain(kind.aliases()));
    let of_problems = released::with_fixed_rules();
    of_games().chain(of_problems.filter(move |name| of_games().all(|known| known != *name))).map(command_line_name)
}

/// The error says what was probably meant.
pub(super) fn find(typed: &str) -> std::result::Result<Named, String> {
    let built_in = typed.parse().ok();
    let problem = if built_in.is_some() { None } else { catalogue::problem(typed) };
    let ruleset = built_in.or_else(|| problem.as_ref()?.released_ruleset());
    let name = all_names().find(|name| phrase::is_same_name(name, typed));
    match (name.zip(ruleset), &problem) {
        (Some((name, ruleset)), _) => {
            Ok(Named { name, ruleset, is_on_a_pile: problem.as_ref().is_some_and(Problem::has_lone_piles) })
        }
        (None, Some(problem)) => {
            Err(format!("{0} takes its rules from its input; use `stonewise judge {0}`", problem.name()))
        }
        (None, None) => Err(format!(
            "{} {} `stonewise games` and `stonewise problems` list every name",
            phrase::quoted(typed),
            advice(typed)
        )),
    }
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
    let (stem, number) = stem_and_number(typed);
    let titles = catalogue::scripts().map(|script| (script.description().title.clone(), script.name().to_owned()));
    let alike = titles.chain(all_names().map(|name| (name.clone(), name))).filter_map(|(spelling, name)| {
        let (other_stem, other_number) = stem_and_number(&spelling);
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
