//! A game's short form of moves, to and from messages.

use super::messages::whole_move;
use super::output::printable;
use crate::proto::{self, r#move::Kind as Field};
use crate::solver::Ruleset;

/// How moves are written in a game.
pub(super) fn guide(ruleset: &Ruleset) -> &'static str {
    ruleset.presentation().notation.guide
}

/// Whether the move is legal is for the service to say.
pub(super) fn parse(ruleset: &Ruleset, word: &str) -> Result<proto::Move, String> {
    ruleset.presentation().notation.parse(word).map(Into::into)
}

/// Whether a number alone can be a move.
pub(super) fn has_bare_counts(ruleset: &Ruleset) -> bool {
    parse(ruleset, "1").is_ok()
}

pub(super) fn write(ruleset: &Ruleset, played: Option<&proto::Move>) -> String {
    match played.and_then(|played| played.kind.as_ref()) {
        Some(Field::Named(named)) => printable(&named.name).into(),
        _ => whole_move(played).map_or_else(|| "none".into(), |mv| ruleset.write_move(mv)),
    }
}

/// "2 (take 2 stones from the left)". A named move is only its name.
pub(super) fn write_and_explain(ruleset: &Ruleset, played: Option<&proto::Move>) -> String {
    write(ruleset, played) + &whole_move(played).map(|mv| format!(" ({mv})")).unwrap_or_default()
}
