//! Explain's summary: the result, then the best move's arithmetic beside that of its rivals.

use super::analyst::{Analyst, STEPS_PER_ROUND};
use super::wording::{self, Fate};
use super::{Outcome, Player, Position, Winner};
use crate::solver::{Action, Budget, Ranking, Rated, Result};

/// Gains that are spelt out before the rest are lumped together.
const MAX_TERMS: usize = 6;

pub(super) fn write(
    analyst: &mut Analyst,
    position: &Position,
    outcome: &Outcome,
    ranking: Option<&Ranking>,
    budget: &mut Budget,
) -> Result<String> {
    let Some(ranking) = ranking else { return Ok(format!("The game is over: {}.", result(outcome))) };
    let fate = outcome.winner.map(|winner| Fate::of(position.mover(), winner));
    let mut writer = Writer { analyst, position, budget, net: ranking.best[0].worth, fate };
    let (best, greedy) = (ranking.best[0], ranking.greedy);

    let mut sentences = vec![format!("With best play {}.", result(outcome))];
    sentences.extend(standing(position));
    sentences.push(writer.judge(&introduce_best(position, ranking, fate), best)?);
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
    Ok(sentences.join(" "))
}

fn result(outcome: &Outcome) -> String {
    let (scores, margin) = (&outcome.scores, outcome.value.unsigned_abs());
    match outcome.winner {
        None => format!("the final score is {}", outcome.value),
        Some(Winner::Draw) => format!("it is a draw, {} each", scores[0]),
        Some(Winner::First) => format!("the first player wins by {margin}, {} to {}", scores[0], scores[1]),
        Some(Winner::Second) => format!("the second player wins by {margin}, {} to {}", scores[1], scores[0]),
    }
}

/// The points made so far, which the arithmetic that follows leaves out.
fn standing(position: &Position) -> Option<String> {
    (position.played() > 0).then(|| match position.scores() {
        [first, second] => format!("So far the first player has {first} and the second {second}."),
        scores => format!("Of that, {} is already scored.", scores[0]),
    })
}

fn introduce_best(position: &Position, ranking: &Ranking, fate: Option<Fate>) -> String {
    let mover = wording::name(position.mover());
    let whose = if position.is_solitaire() { "The".into() } else { format!("The {mover}'s") };
    let (legal, optimal) = (ranking.legal_count, ranking.optimal_count);
    let equals = match legal - optimal {
        0 if legal == 2 => "both".into(),
        0 => format!("all {legal}"),
        _ => format!("{optimal} of the {legal}"),
    };
    match (fate, optimal) {
        _ if legal == 1 => format!("{whose} only move is"),
        (Some(Fate::Loss), 1) => format!("Every move loses for the {mover}, and the least bad is"),
        (Some(Fate::Loss), _) => format!("Every move loses for the {mover}, {equals} by that margin. One is"),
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
    analyst: &'a mut Analyst,
    position: &'a Position,
    budget: &'a mut Budget,
    /// The best move's worth and result.
    net: i64,
    fate: Option<Fate>,
}

impl Writer<'_> {
    /// "`opening` to take …: it scores …", and what the move costs if it is not optimal.
    fn judge(&mut self, opening: &str, rated: Rated) -> Result<String> {
        self.budget.spend(STEPS_PER_ROUND)?;
        let Action { verb, object } = self.analyst.rules.action(self.position.board, rated.transition);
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
            (regret, Some(winner)) if Some(Fate::of(mover, winner)) != self.fate => {
                format!(". That is {regret} worse, and makes it {}", Fate::of(mover, winner).noun())
            }
            (regret, _) => format!(". That is {regret} worse"),
        };
        Ok(format!("{opening} to {verb} {object}: it scores {}{sequel}{in_all}{cost}.", rated.transition.gain))
    }

    fn later_gains(&mut self, rated: Rated) -> Result<String> {
        let (mut board, mut terms) = (rated.transition.after, Vec::new());
        while let Some(next) = self.analyst.best(board, self.budget)? {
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
        let Some(reply) = self.analyst.best(rated.transition.after, self.budget)? else {
            return Ok(" and ends the game".into());
        };
        let Action { verb, object } = self.analyst.rules.action(rated.transition.after, reply.transition);
        let (other, gain) = (wording::name(wording::opponent(mover)), rated.transition.gain);
        Ok(format!(
            ", then the {other} {verb}s {object} and comes out {} over the rest of the game, which leaves {gain} - {} = {}",
            lead(reply.worth.into()),
            operand(reply.worth),
            rated.worth
        ))
    }
}
