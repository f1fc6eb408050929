//! An error's argument as the path of a request's field, such as `game.take_left.values`.
//!
//! The library and the service both promise these paths, so they are written here, once.

use std::fmt;

use crate::solver::{Argument, Error, Kind};

impl Error {
    /// The path of the request field at fault, such as `moves[2]`, if one is.
    pub fn field(&self) -> Option<&str> {
        self.argument_name(write)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(field) = self.field() {
            write!(f, "{field}: ")?;
        }
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {}

fn write(argument: &Argument) -> String {
    let group = |kind: &Kind| if kind.groups_its_options() { "rules." } else { "" };
    match argument {
        Argument::Row(Kind::Scripted) => "game.scripted.rows".into(),
        Argument::PuzzleOption(Kind::Piles, name) => format!("pile_rules.{name}"),
        Argument::Row(kind) => format!("game.{kind}.values"),
        Argument::GameOption(kind, name) => format!("game.{kind}.{}{name}", group(kind)),
        Argument::PuzzleOption(kind, name) => format!("{}{name}", group(kind)),
        Argument::Move(index) => format!("moves[{index}]"),
        Argument::Named(name) => name.to_string(),
    }
}

/// The argument that a server's path stands for.
#[cfg(feature = "cli")]
pub(crate) fn read(path: &str) -> Argument {
    let index = path.strip_prefix("moves[").and_then(|rest| rest.strip_suffix(']')?.parse::<u32>().ok());
    let of_games = Kind::ALL.iter().flat_map(|&kind| {
        let names = kind.about().options.iter().map(|option| option.name);
        let options =
            names.flat_map(move |name| [Argument::GameOption(kind, name), Argument::PuzzleOption(kind, name)]);
        options.chain([Argument::Row(kind)])
    });
    let mut known =
        of_games.chain([Argument::Row(Kind::Scripted)]).chain(index.map(|index| Argument::Move(index as usize)));
    known.find(|argument| write(argument) == path).unwrap_or_else(|| path.to_owned().into())
}

#[cfg(all(test, feature = "server"))]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_is_a_field(request: &str, argument: Argument) {
        let path = write(&argument);
        let mut message = crate::proto::POOL.get_message_by_name(&format!("stonewise.v1.{request}"));
        for name in path.split('.') {
            let field = message.and_then(|message| message.get_field_by_name(name));
            message = field.unwrap_or_else(|| panic!("{request} has no {path}")).kind().as_message().cloned();
        }
    }

    #[test]
    fn every_games_row_and_options_are_where_their_paths_say() {
        for &kind in Kind::ALL {
            assert_is_a_field("SolveRequest", Argument::Row(kind));
            for option in kind.about().options {
                assert_is_a_field("SolveRequest", Argument::GameOption(kind, option.name));
                assert_is_a_field("GenerateRequest", Argument::PuzzleOption(kind, option.name));
            }
        }
    }
}
