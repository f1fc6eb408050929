//! Review: every move of a played game, judged from one solution of it.

use super::analyst::{Analyst, STEPS_PER_ROUND};
use super::wording::Fate;
use super::{Game, Outcome, Position, Round};
use crate::solver::{Action, Budget, Move, Proposal, Rated, Result};

pub(crate) const MAX_REVIEWED_MOVES: usize = 5_000;
const MAX_REFUTATION_ROUNDS: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Optimal,
    Inaccuracy,
    Blunder,
}

pub(crate) struct ReviewedRound {
    pub round: Round,
    pub regret: i64,
    pub verdict: Verdict,
    pub best_move: Move,
    pub comment: String,
}

pub(crate) struct FirstError {
    pub round_number: usize,
    pub refutation: Vec<Round>,
}

#[derive(Clone, Default)]
pub(crate) struct PlayerRecord {
    pub total_regret: i64,
    pub optimal_count: usize,
}

pub(crate) struct Review {
    pub rounds: Vec<ReviewedRound>,
    pub first_error: Option<FirstError>,
    pub players: Vec<PlayerRecord>,
    pub position: Position,
    pub outcome: Outcome,
}

impl Game {
    /// Judges `moves`, played from here.
    pub(crate) fn review(&self, moves: impl Iterator<Item = Proposal>, budget: &mut Budget) -> Result<Review> {
        // An illegal move is refused before any solving.
        let mut game = self.clone();
        let played = moves.map(|proposal| game.propose(proposal)).collect::<Result<Vec<_>>>()?;
        budget.spend(2 * STEPS_PER_ROUND * played.len() as u64)?;

        let mut analyst = Analyst::new(self, budget)?;
        let mut players = vec![PlayerRecord::default(); self.position.scores().len()];
        let (mut rounds, mut first_error, mut before) = (Vec::new(), None, self.position);
        for round in played {
            let judged = judge(&mut analyst, &before, round, budget)?;
            before = judged.round.after;
            let record = &mut players[judged.round.player as usize];
            record.total_regret = before.narrow(i128::from(record.total_regret) + i128::from(judged.regret))?;
            record.optimal_count += usize::from(judged.regret == 0);
            if judged.regret > 0 && first_error.is_none() {
                let erred = Game { position: before, ..self.clone() };
                let refutation = analyst.line(&erred, MAX_REFUTATION_ROUNDS, budget)?;
                first_error = Some(FirstError { round_number: judged.round.number, refutation });
            }
            rounds.push(judged);
        }
        Ok(Review { rounds, first_error, players, position: before, outcome: analyst.outcome(&before, budget)? })
    }
}

fn judge(analyst: &mut Analyst, before: &Position, round: Round, budget: &mut Budget) -> Result<ReviewedRound> {
    let best = analyst.best(before.board, budget)?.expect("a move was legal here");
    let worth = analyst.rate(round.transition(), budget)?.worth;
    let regret = best.worth - worth;
    let fate = |worth| before.result(worth).map(|(_, winner)| winner.map(|winner| Fate::of(round.player, winner)));
    let (verdict, cost) = match (fate(best.worth)?, fate(worth)?) {
        _ if regret == 0 => (Verdict::Optimal, None),
        (Some(was), Some(is)) if was != is => {
            (Verdict::Blunder, Some(format!(" and turns {} into {}", was.noun(), is.noun())))
        }
        (Some(Fate::Loss), _) => (Verdict::Inaccuracy, Some(" in a game already lost".into())),
        (Some(was), _) => (Verdict::Inaccuracy, Some(format!(", but is still {}", was.noun()))),
        _ => (Verdict::Inaccuracy, Some(String::new())),
    };
    let comment = match cost {
        Some(cost) => format!("Costs {regret}{cost}. {}", better(analyst, before, best)),
        None => "No move is better.".into(),
    };
    Ok(ReviewedRound { round, regret, verdict, best_move: best.transition.mv, comment })
}

fn better(analyst: &Analyst, before: &Position, best: Rated) -> String {
    let Action { verb, object } = analyst.rules.action(before.board, best.transition);
    format!("Best was to {verb} {object}.")
}
