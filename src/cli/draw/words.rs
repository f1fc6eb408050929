//! The few phrases that the service does not supply.

use crate::cli::input::Setup;
use crate::proto::{Outcome, Player, Winner};
use crate::solver::phrase;

pub(in crate::cli) fn title(setup: &Setup) -> String {
    let about = setup.kind.about();
    let limit = setup.max_take.map(|max_take| format!(", taking up to {max_take}")).unwrap_or_default();
    format!("{}{limit}: {}", about.title, phrase::counted(setup.values.len(), "stone"))
}

pub(in crate::cli) fn player(player: Player) -> &'static str {
    if player == Player::Second { "second" } else { "first" }
}

/// The result of best play, as a sentence.
pub(in crate::cli) fn outcome(outcome: &Outcome) -> String {
    let margin = outcome.value().unsigned_abs();
    match (outcome.winner(), &outcome.scores[..]) {
        (Winner::First, [first, second]) => format!("The first player wins by {margin}, {first} to {second}."),
        (Winner::Second, [first, second]) => format!("The second player wins by {margin}, {second} to {first}."),
        (Winner::Draw, [each, _]) => format!("It is a draw, {each} each."),
        _ => format!("The final score is {}.", outcome.value()),
    }
}

/// A result in a table's cell.
pub(in crate::cli) fn result(winner: Winner, value: i64) -> String {
    match winner {
        Winner::First => format!("first wins by {value}"),
        Winner::Second => format!("second wins by {}", value.unsigned_abs()),
        Winner::Draw => "draw".into(),
        Winner::Unspecified => format!("score {value}"),
    }
}
