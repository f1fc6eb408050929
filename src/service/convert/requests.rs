//! Generate's requests into generators, and the winner that they may ask for.

use super::games::puzzle_ruleset;
use crate::analysis::{Generator, Winner};
use crate::problems::Problem;
use crate::proto;
use crate::script::Script;
use crate::solver::{Error, Reason, Result, Ruleset};

/// `script` is the game file that the request names, if it names one.
pub(crate) fn generator(request: &proto::GenerateRequest, script: Option<&Script>) -> Result<Generator> {
    let generator = unchecked_generator(request, || puzzle_ruleset(request, script))?;
    match script {
        Some(script) => script
            .check_deal(generator.length, &(request.min_value..=request.max_value))
            .and_then(|()| generator.check_filters())?,
        None => generator.check()?,
    }
    Ok(generator)
}

/// For a request that names a problem, which then has no other way to name a game.
pub(crate) fn problem_generator(request: &proto::GenerateRequest, problem: &Problem) -> Result<Generator> {
    let others = [
        ("kind", !request.kind.is_empty()),
        ("name", !request.name.is_empty()),
        ("max_take", request.max_take.is_some()),
        ("rules", request.rules.is_some()),
        ("pile_rules", request.pile_rules.is_some()),
    ];
    if let Some((field, _)) = others.into_iter().find(|&(_, is_set)| is_set) {
        return Err(Error::at(Reason::InvalidOption, field, "a problem has its own rules; leave this out"));
    }
    let generator = unchecked_generator(request, || Ok(Ruleset::described(problem.script().description().clone())))?;
    if request.min_value > request.max_value {
        let message = format!("{} is above the largest value; use {} or less", request.min_value, request.max_value);
        return Err(Error::at(Reason::InvalidOption, "min_value", message));
    }
    generator.check_filters()?;
    Ok(generator)
}

fn unchecked_generator(request: &proto::GenerateRequest, ruleset: impl Fn() -> Result<Ruleset>) -> Result<Generator> {
    let winner = proto::Winner::try_from(request.winner).map_err(|_| {
        let message = format!("{} is no winner; use WINNER_FIRST, WINNER_SECOND or WINNER_DRAW", request.winner);
        Error::at(Reason::InvalidOption, "winner", message)
    })?;
    Ok(Generator {
        ruleset: ruleset()?,
        length: request.length as usize,
        min_value: request.min_value,
        max_value: request.max_value,
        seed: request.seed,
        winner: read_winner(winner),
        greedy_fails: request.greedy_fails,
        min_greedy_regret: request.min_greedy_regret,
        unique_best_move: request.unique_best_move,
        one_winning_move: request.one_winning_move,
        greedy_loses: request.greedy_loses,
        max_attempts: request.max_attempts.into(),
    })
}

pub(crate) fn read_winner(winner: proto::Winner) -> Option<Winner> {
    match winner {
        proto::Winner::Unspecified => None,
        proto::Winner::First => Some(Winner::First),
        proto::Winner::Second => Some(Winner::Second),
        proto::Winner::Draw => Some(Winner::Draw),
    }
}
