//! An error's argument as the path of a request's field, such as `game.take_left.values`.
//!
//! The library and the service both promise these paths, so they are written here, once.

use super::Argument;
use crate::solver::Kind;

impl Argument {
    pub(crate) fn field_path(&self) -> String {
        let group = |kind: &Kind| if kind.groups_its_options() { "rules." } else { "" };
        match self {
            Argument::Row(Kind::Scripted) => "game.scripted.rows".into(),
            Argument::PuzzleOption(Kind::Piles, name) => format!("pile_rules.{name}"),
            Argument::Row(kind) => format!("game.{kind}.values"),
            Argument::GameOption(kind, name) => format!("game.{kind}.{}{name}", group(kind)),
            Argument::PuzzleOption(kind, name) => format!("{}{name}", group(kind)),
            Argument::Move(index) => format!("moves[{index}]"),
            Argument::Named(name) => name.to_string(),
        }
    }
}

#[cfg(all(test, feature = "server"))]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_is_a_field(request: &str, argument: Argument) {
        let path = argument.field_path();
        let mut message = Some(crate::proto::descriptor(request));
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
