//! The few phrases that the service does not supply.

use crate::analysis;
use crate::cli::messages;
use crate::cli::notation;
use crate::proto::{Outcome, Player, Round, Winner};
use crate::solver::Ruleset;

/// The rules, if options make them differ from those that the game's name stands for.
pub(in crate::cli) fn chosen_rules(ruleset: &Ruleset) -> Option<String> {
    Some(ruleset.rules()).filter(|rules| rules != ruleset.kind().rules()).map(Into::into)
}

pub(in crate::cli) fn player(player: Player) -> &'static str {
    analysis::words::ordinal(messages::read_player(player))
}

pub(in crate::cli) fn ends_game(round: &Round) -> bool {
    round.after.as_ref().is_some_and(|after| after.over())
}

/// The moves of `rounds` as `--moves` takes them, and what they are.
pub(in crate::cli) fn line(ruleset: &Ruleset, rounds: &[Round]) -> String {
    let moves: Vec<String> = rounds.iter().map(|round| notation::write(ruleset, round.r#move.as_ref())).collect();
    let more = if rounds.last().is_some_and(ends_game) { "" } else { " …" };
    format!("{}{more} ({})", moves.join(" "), ruleset.presentation().notation.caption)
}

pub(in crate::cli) fn is_forced(ruleset: &Ruleset, player: Player) -> bool {
    ruleset.is_greedy(usize::from(player == Player::Second))
}

/// Completes "With best play …".
pub(in crate::cli) fn ending(ruleset: &Ruleset, outcome: &Outcome) -> String {
    analysis::words::result(&messages::read_outcome(outcome), ruleset.presentation().counts_points)
}

/// The same as a sentence.
pub(in crate::cli) fn outcome(ruleset: &Ruleset, outcome: &Outcome) -> String {
    capitalised(&ending(ruleset, outcome)) + "."
}

/// For stonewise's own phrases, which start with a letter.
pub(in crate::cli) fn capitalised(phrase: &str) -> String {
    phrase[..1].to_ascii_uppercase() + &phrase[1..]
}

/// A result in a table's cell.
pub(in crate::cli) fn result(ruleset: &Ruleset, winner: Winner, value: i64) -> String {
    let margin =
        if ruleset.presentation().counts_points { format!(" by {}", value.unsigned_abs()) } else { String::new() };
    match winner {
        Winner::First => format!("first wins{margin}"),
        Winner::Second => format!("second wins{margin}"),
        Winner::Draw => "draw".into(),
        Winner::Unspecified => format!("score {value}"),
    }
}

/// The heading above the round at `index`, where the first `played` rounds were given and the rest are best play.
pub(in crate::cli) fn stage(index: usize, played: usize) -> Option<&'static str> {
    match index {
        _ if played == 0 => None,
        0 => Some("Played so far:"),
        _ => (index == played).then_some("Best play from here:"),
    }
}
