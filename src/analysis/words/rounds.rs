//! A sentence or two about one round, in at most 250 bytes.

use super::{Standing, name, third_person};
use crate::analysis::{Game, Round};
use crate::solver::{Action, Rated};

pub(crate) fn narration(game: &Game, round: &Round) -> String {
    let Action { verb, object } = game.rules.action(round.before, round.transition());
    let verb = third_person(verb, game.rules.is_forced(round.before));
    let who = if round.after.is_solitaire() { "player".into() } else { name(round.player) };
    let effect = match (game.ruleset.presentation().counts_points, round.gain) {
        (true, gain) => format!(", and scores {gain} for a total of {}", round.after.scores()[round.player as usize]),
        (false, 0) => String::new(),
        (false, 1..) => ", and wins by making the last move".into(),
        (false, _) => ", and loses by making the last move".into(),
    };
    format!("The {who} {verb} {object}{effect}.")
}

/// `standings` are the mover's before and after the round, in a game of two players.
pub(in crate::analysis) fn comment(
    game: &Game,
    round: &Round,
    best: Rated,
    regret: i64,
    standings: Option<(Standing, Standing)>,
) -> String {
    let counts_points = game.ruleset.presentation().counts_points;
    if regret == 0 {
        return match standings {
            _ if game.rules.is_forced(round.before) => "The move was forced.",
            Some((Standing::Win, _)) if !counts_points => "This keeps a winning position.",
            _ if !counts_points => "The position was losing, so no move is better.",
            _ => "No move is better.",
        }
        .into();
    }
    let cost = match standings {
        _ if !counts_points => "Turns a winning position into a losing one".into(),
        Some((was, is)) if was != is => format!("Costs {regret} and turns {} into {}", was.noun(), is.noun()),
        Some((Standing::Loss, _)) => format!("Costs {regret} in a game already lost"),
        Some((was, _)) => format!("Costs {regret}, but is still {}", was.noun()),
        None => format!("Costs {regret}"),
    };
    let Action { verb, object } = game.rules.action(round.before, best.transition);
    format!("{cost}. Best was to {verb} {object}.")
}
