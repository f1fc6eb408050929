//! The summary of a game in which all that counts is who moves last.

use super::{name, opponent, third_person};
use crate::analysis::Position;
use crate::analysis::evaluator::{Evaluator, STEPS_PER_ROUND};
use crate::solver::{Action, Budget, Ranking, Rated, Result};

pub(super) fn reasons(
    evaluator: &mut Evaluator,
    position: &Position,
    ranking: &Ranking,
    budget: &mut Budget,
) -> Result<Vec<String>> {
    let (best, mover) = (ranking.best[0], name(position.mover()));
    let (legal, winning) = (ranking.legal_count, if best.worth > 0 { ranking.optimal_count } else { 0 });
    let kind = if winning > 0 { "winning" } else { "losing" };
    let choice = match (legal, winning) {
        _ if evaluator.rules.is_forced(position.board) => "That player is greedy, and so forced".into(),
        (1, _) => "The only move is".into(),
        (_, 0) => "Every move loses. One is".into(),
        (_, 1) => format!("Of the {legal} moves, the one that wins is"),
        _ if winning == legal => "Every move wins. One is".into(),
        _ => format!("Of the {legal} moves, {winning} win. One is"),
    };
    let mut sentences = vec![
        format!("This is a {kind} position for the {mover}, who is to move."),
        format!("{choice} {}.", consequence(evaluator, position, best, budget)?),
    ];
    if let Some(&losing) = ranking.best.iter().find(|rated| rated.worth < best.worth) {
        sentences.push(format!("It would lose {}.", consequence(evaluator, position, losing, budget)?));
    }
    Ok(sentences)
}

/// "to take …: …".
fn consequence(evaluator: &mut Evaluator, position: &Position, rated: Rated, budget: &mut Budget) -> Result<String> {
    budget.spend(STEPS_PER_ROUND)?;
    let (other, after) = (name(opponent(position.mover())), rated.transition.after);
    let sequel = match evaluator.best(after, budget)? {
        None if rated.worth > 0 => "that is the last move, which wins".into(),
        None => "that is the last move, which loses".into(),
        Some(_) if rated.worth > 0 => format!("that is a losing position for the {other}"),
        Some(reply) => {
            let Action { verb, object } = evaluator.rules.action(after, reply.transition);
            let verb = third_person(verb, evaluator.rules.is_forced(after));
            format!("that is a winning position for the {other}, who {verb} {object}")
        }
    };
    let Action { verb, object } = evaluator.rules.action(position.board, rated.transition);
    Ok(format!("to {verb} {object}: {sequel}"))
}
