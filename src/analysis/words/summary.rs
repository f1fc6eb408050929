//! Explain's summary: the result, then the best move's arithmetic beside that of its rivals.

use super::{Standing, last_move, name, nim, opponent, result};
use crate::analysis::evaluator::{Evaluator, STEPS_PER_ROUND};
use crate::analysis::{Game, Outcome, Player, Position};
use crate::solver::{Action, Budget, NimAnalysis, Ranking, Rated, Result};

/// Gains that are spelt out before the rest are lumped together.
const MAX_TERMS: usize = 6;

pub(in crate::analysis) fn summary(
    game: &Game,
    evaluator: &mut Evaluator,
    outcome: &Outcome,
    ranking: Option<&Ranking>,
    nim: Option<&NimAnalysis>,
    budget: &mut Budget,
) -> Result<String> {
    let (position, counts_points) = (&game.position, game.ruleset.presentation().counts_points);
    let result = result(outcome, counts_points);
    let Some(ranking) = ranking else {
        let has_no_first_move = position.played() == 0 && !counts_points;
        let why = if has_no_first_move { "The first player has no move" } else { "The game is over" };
        return Ok(format!("{why}: {result}."));
    };
    let reasons = if counts_points {
        arithmetic(evaluator, position, outcome, ranking, budget)?
    } else if let Some(nim) = nim {
        nim::reasons(evaluator, position, ranking, nim, budget)?
    } else {
        last_move::reasons(evaluator, position, ranking, budget)?
    };
    Ok(format!("With best play {result}. {}", reasons.join(" ")))
}

fn arithmetic(
    evaluator: &mut Evaluator,
    position: &Position,
    outcome: &Outcome,
    ranking: &Ranking,
    budget: &mut Budget,
) -> Result<Vec<String>> {
    let is_forced = evaluator.rules.is_forced(position.board);
    let standing = outcome.winner.map(|winner| Standing::of(position.mover(), winner));
    let mut writer = Writer { evaluator, position, budget, net: ranking.best[0].worth, standing };
    let (best, greedy) = (ranking.best[0], ranking.greedy);

    let mut sentences = Vec::from_iter(points_so_far(position));
    sentences.push(writer.judge(&introduce_best(position, ranking, standing, is_forced), best)?);
    let runner_up = ranking.best.get(1).copied().filter(|rated| rated.worth < best.worth);
    if greedy.worth < best.worth {
        let opening =
            if runner_up == Some(greedy) { "The runner-up is the greedy move," } else { "The greedy move is" };
        sentences.push(writer.judge(opening, greedy)?);
    } else if ranking.legal_count > ranking.optimal_count && greedy.transition.gain == best.transition.gain {
        sentences.push("No move scores more at once.".into());
    } else if greedy.transition.gain > best.transition.gain {
        sentences.push(writer.judge("Just as good is the greedy move,", greedy)?);
    }
    if let Some(runner_up) = runner_up.filter(|&rated| rated != greedy) {
        sentences.push(writer.judge("The runner-up is", runner_up)?);
    }
    Ok(sentences)
}

/// The points made so far, which the arithmetic that follows leaves out.
fn points_so_far(position: &Position) -> Option<String> {
    (position.played() > 0).then(|| match position.scores() {
        [first, second] => format!("So far the first player has {first} and the second {second}."),
        scores => format!("Of that, {} is already scored.", scores[0]),
    })
}

fn introduce_best(position: &Position, ranking: &Ranking, standing: Option<Standing>, is_forced: bool) -> String {
    let mover = name(position.mover());
    let whose = if position.is_solitaire() { "The".into() } else { format!("The {mover}'s") };
    let (legal, optimal) = (ranking.legal_count, ranking.optimal_count);
    let equals = match legal - optimal {
        0 if legal == 2 => "both".into(),
        0 => format!("all {legal}"),
        _ => format!("{optimal} of the {legal}"),
    };
    match (standing, optimal) {
        _ if is_forced => format!("The {mover} is greedy, and so forced"),
        _ if legal == 1 => format!("{whose} only move is"),
        (Some(Standing::Loss), 1) => format!("Every move loses for the {mover}, and the least bad is"),
        (Some(Standing::Loss), _) => format!("Every move loses for the {mover}, {equals} by that margin. One is"),
        (_, 1) => format!("{whose} best move is"),
        _ => format!("{whose} moves tie: {equals} are optimal. One is"),
    }
}

/// "4 ahead", "4 behind" or "level".
fn lead(points: i128) -> String {
    match points {
        0 => "level".into(),
        1.. => format!("{points} ahead"),
        _ => format!("{} behind", -points),
    }
}

/// A number that follows an operator.
fn operand(number: i64) -> String {
    if number < 0 { format!("({number})") } else { number.to_string() }
}

struct Writer<'a> {
    evaluator: &'a mut Evaluator,
    position: &'a Position,
    budget: &'a mut Budget,
    /// The best move's worth and result.
    net: i64,
    standing: Option<Standing>,
}

impl Writer<'_> {
    /// "`opening` to take …: it scores …", and what the move costs if it is not optimal.
    fn judge(&mut self, opening: &str, rated: Rated) -> Result<String> {
        self.budget.spend(STEPS_PER_ROUND)?;
        let Action { verb, object } = self.evaluator.rules.action(self.position.board, rated.transition);
        let mover = self.position.mover();
        let sequel = if self.position.is_solitaire() { self.later_gains(rated)? } else { self.reply(mover, rated)? };
        let (value, winner) = self.position.result(rated.worth)?;
        let in_all = match mover {
            _ if self.position.played() == 0 => String::new(),
            _ if self.position.is_solitaire() => format!(", so {value} in all"),
            Player::First => format!(", so {} in all", lead(value.into())),
            Player::Second => format!(", so {} in all", lead(-i128::from(value))),
        };
        let cost = match (self.net - rated.worth, winner) {
            (0, _) => String::new(),
            (regret, Some(winner)) if Some(Standing::of(mover, winner)) != self.standing => {
                format!(". That is {regret} worse, and makes it {}", Standing::of(mover, winner).noun())
            }
            (regret, _) => format!(". That is {regret} worse"),
        };
        Ok(format!("{opening} to {verb} {object}: it scores {}{sequel}{in_all}{cost}.", rated.transition.gain))
    }

    fn later_gains(&mut self, rated: Rated) -> Result<String> {
        let (mut board, mut terms) = (rated.transition.after, Vec::new());
        while let Some(next) = self.evaluator.best(board, self.budget)? {
            if terms.len() == MAX_TERMS {
                terms.push(format!("{} in later rounds", operand(next.worth)));
                break;
            }
            terms.push(operand(next.transition.gain));
            board = next.transition.after;
        }
        if terms.is_empty() {
            return Ok(" and ends the game".into());
        }
        let only = if rated.worth < self.net { "at best " } else { "" };
        Ok(format!(", then {only}{}, for {}", terms.join(" + "), rated.worth))
    }

    fn reply(&mut self, mover: Player, rated: Rated) -> Result<String> {
        let Some(reply) = self.evaluator.best(rated.transition.after, self.budget)? else {
            return Ok(" and ends the game".into());
        };
        let Action { verb, object } = self.evaluator.rules.action(rated.transition.after, reply.transition);
        let (other, gain) = (name(opponent(mover)), rated.transition.gain);
        let verb = super::third_person(verb, self.evaluator.rules.is_forced(rated.transition.after));
        Ok(format!(
            ", then the {other} {verb} {object} and comes out {} over the rest of the game, which leaves {gain} - {} = {}",
            lead(reply.worth.into()),
            operand(reply.worth),
            rated.worth
        ))
    }
}
