//! Results, rounds and verdicts in words.

mod last_move;
mod nim;
mod rounds;
mod summary;

pub(super) use rounds::comment;
pub(crate) use rounds::narration;
pub(super) use summary::summary;

use super::{Outcome, Player, Winner};

/// Completes "With best play …".
pub(crate) fn result(outcome: &Outcome, counts_points: bool) -> String {
    let (winner, own, other) = match (outcome.winner, &outcome.scores[..]) {
        (Some(Winner::First), [first, second]) => (Player::First, first, second),
        (Some(Winner::Second), [first, second]) => (Player::Second, second, first),
        (Some(_), [each, _]) if counts_points => return format!("it is a draw, {each} each"),
        (Some(_), _) => return "it is a draw".into(),
        (None, _) => return format!("the final score is {}", outcome.value),
    };
    if !counts_points {
        return format!("the {} wins", name(winner));
    }
    format!("the {} wins {own} to {other}, a margin of {}", name(winner), outcome.value.unsigned_abs())
}

pub(crate) fn ordinal(player: Player) -> &'static str {
    match player {
        Player::First => "first",
        Player::Second => "second",
    }
}

fn name(player: Player) -> String {
    [ordinal(player), " player"].concat()
}

/// "takes", or "is forced to take".
fn third_person(verb: &str, is_forced: bool) -> String {
    if is_forced { format!("is forced to {verb}") } else { format!("{verb}s") }
}

fn opponent(player: Player) -> Player {
    if player == Player::First { Player::Second } else { Player::First }
}

/// A result as one player sees it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    Win,
    Draw,
    Loss,
}

impl Standing {
    pub(super) fn of(player: Player, winner: Winner) -> Self {
        match (winner, player) {
            (Winner::Draw, _) => Self::Draw,
            (Winner::First, Player::First) | (Winner::Second, Player::Second) => Self::Win,
            _ => Self::Loss,
        }
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Win => "a win",
            Self::Draw => "a draw",
            Self::Loss => "a loss",
        }
    }
}
