//! A flag for each option that any game has. The games say what those are.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use super::chosen_game::{ChosenGame, Source};
use super::failure::{Failure, Result};
use super::spelling::{command_line_name, flag};
use crate::solver::{Kind, OptionSpec, Ruleset};

/// The names and values of those that were given.
#[derive(Clone, Default)]
pub(super) struct GameOptions(Vec<(&'static str, String)>);

/// Each option once, with what it means in every game that has it.
fn all_options() -> Vec<(&'static OptionSpec, Vec<String>)> {
    let mut all: Vec<(&OptionSpec, Vec<String>)> = Vec::new();
    for kind in Kind::ALL {
        for option in kind.about().options {
            let meaning = format!("In {}: {}", command_line_name(kind.name()), option.help);
            match all.iter_mut().find(|(known, _)| known.name == option.name) {
                Some((_, meanings)) => meanings.push(meaning),
                None => all.push((option, vec![meaning])),
            }
        }
    }
    all
}

impl GameOptions {
    /// The name of a list that was given just one entry.
    pub(super) fn lone_list_entry(&self) -> Option<&'static str> {
        let is_list =
            |name| all_options().iter().any(|(option, _)| option.name == name && option.value == Some("LIST"));
        self.0.iter().find(|(name, value)| value.parse::<u64>().is_ok() && is_list(*name)).map(|&(name, _)| name)
    }

    /// An option that the game's name sets cannot be changed.
    pub(super) fn apply(&self, chosen: &mut ChosenGame) -> Result {
        let (typed, named) = (&chosen.name, &chosen.ruleset);
        let (kind, game) = (named.kind(), command_line_name(named.kind().name()));
        let mut ruleset = named.clone();
        for (name, value) in &self.0 {
            let refuse = |why: String| Err(Failure::bad_input(format!("{}: {why}", flag(name))));
            if matches!(chosen.source, Source::File(_) | Source::Hosted(_)) {
                return refuse(format!("{typed} has its rules in its file; leave this out"));
            }
            if !kind.about().options.iter().any(|option| option.name == *name) {
                return refuse(format!("{game} has no such option; leave it out"));
            }
            ruleset = ruleset.with_option(name, value)?;
            if *named != Ruleset::new(kind) && ruleset != *named {
                return refuse(format!("{typed} has rules of its own; name the game {game} to choose them"));
            }
        }
        chosen.ruleset = ruleset;
        Ok(())
    }
}

impl Args for GameOptions {
    fn augment_args(command: Command) -> Command {
        command.args(all_options().into_iter().map(|(option, meanings)| {
            let argument = Arg::new(option.name).long(command_line_name(option.name));
            let argument = argument.help(meanings.join(". ")).help_heading("Rules");
            match option.value {
                Some(placeholder) => argument.value_name(placeholder).allow_negative_numbers(true),
                None => argument.action(ArgAction::Set).num_args(0).default_missing_value("true"),
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for GameOptions {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let given =
            |(option, _): (&OptionSpec, _)| Some((option.name, matches.get_one::<String>(option.name)?.clone()));
        Ok(Self(all_options().into_iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> std::result::Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|options| *self = options)
    }
}
