//! Review: every move of a played game, judged from one solution of it.

use super::evaluator::{Evaluator, STEPS_PER_ROUND};
use super::words::{self, Standing};
use super::{Game, Outcome, Position, Round};
use crate::solver::{Argument, Budget, Error, Move, Proposal, Reason, Result};

const MAX_REFUTATION_ROUNDS: usize = 100;
const STEPS_PER_PLAYED_MOVE: u64 = 150;

/// How a game is reviewed. Both options are off by default.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReviewOptions {
    /// Whether an illegal move ends the review, in [`Review::illegal_move`], instead of failing it.
    pub stop_at_illegal: bool,
    /// Whether to leave each [`ReviewedRound::comment`] empty, which saves time.
    pub omit_text: bool,
}

/// How good a played move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// No move was better.
    Optimal,
    /// Points were lost, but best play still gives the same winner.
    Inaccuracy,
    /// The winner changed. A draw counts as a result of its own.
    Blunder,
}

/// A played move, judged.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedRound {
    /// The move as it was played.
    pub round: Round,
    /// What it cost its player: 0 or more.
    pub regret: i64,
    /// How much that mattered.
    pub verdict: Verdict,
    /// The first optimal move in tie order. The played move may be another that is just as good.
    pub best_move: Move,
    /// The verdict in words. The wording may change between releases.
    pub comment: String,
}

/// The first move of a game that lost points.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FirstError {
    /// Its [`Round::number`].
    pub round_number: usize,
    /// Best play after it, up to 100 rounds.
    pub refutation: Vec<Round>,
}

/// One player's record over a reviewed game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayerReview {
    /// The sum of the player's regrets.
    pub total_regret: i64,
    /// How many of the player's moves were optimal.
    pub optimal_count: usize,
}

/// A judged game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// One entry for each move.
    pub rounds: Vec<ReviewedRound>,
    /// `None` if every move was optimal.
    pub first_error: Option<FirstError>,
    /// One entry for each player.
    pub players: Vec<PlayerReview>,
    /// The game after the last move.
    pub position: Position,
    /// How it ends under best play from there.
    pub outcome: Outcome,
    /// With [`ReviewOptions::stop_at_illegal`], what was wrong with the move after the last of `rounds`.
    pub illegal_move: Option<Error>,
}

/// The legal rounds of a game, and why any others were left out.
pub(super) struct Played {
    rounds: Vec<Round>,
    illegal_move: Option<Error>,
}

impl Game {
    /// Judges `moves`, played from here.
    ///
    /// # Errors
    ///
    /// As [`Game::solve`] and [`Game::play`].
    ///
    /// # Examples
    ///
    /// ```
    /// use stonewise::{Budget, Game, Kind, ReviewOptions, Verdict};
    ///
    /// let game = Game::new(Kind::TakeEnds, vec![3, 9, 1, 2])?;
    /// let review = game.review(&[game.parse_move("L")?], &ReviewOptions::default(), &mut Budget::default())?;
    /// assert_eq!((review.rounds[0].verdict, review.rounds[0].regret), (Verdict::Blunder, 12));
    /// assert_eq!(game.ruleset().write_move(review.rounds[0].best_move), "R");
    /// # Ok::<(), stonewise::Error>(())
    /// ```
    pub fn review(&self, moves: &[Move], options: &ReviewOptions, budget: &mut Budget) -> Result<Review> {
        self.review_proposals(moves.iter().map(|&mv| mv.into()), options, budget)
    }

    pub(crate) fn review_proposals(
        &self,
        moves: impl Iterator<Item = Proposal>,
        options: &ReviewOptions,
        budget: &mut Budget,
    ) -> Result<Review> {
        // An illegal move is refused before any solving.
        let played = self.play_for_review(moves, options, budget)?;
        budget.scoped(|budget| self.review_with(&mut Evaluator::new(self, budget)?, played, options, budget))
    }

    pub(super) fn play_for_review(
        &self,
        moves: impl Iterator<Item = Proposal>,
        options: &ReviewOptions,
        budget: &mut Budget,
    ) -> Result<Played> {
        let (mut game, mut rounds) = (self.clone(), Vec::new());
        for proposal in moves {
            budget.spend(STEPS_PER_PLAYED_MOVE)?;
            match game.propose(proposal, budget) {
                Err(error) if options.stop_at_illegal && error.reason() == Reason::IllegalMove => {
                    return Ok(Played { rounds, illegal_move: Some(error) });
                }
                round => rounds.push(round?),
            }
        }
        Ok(Played { rounds, illegal_move: None })
    }

    pub(super) fn review_with(
        &self,
        evaluator: &mut Evaluator,
        played: Played,
        options: &ReviewOptions,
        budget: &mut Budget,
    ) -> Result<Review> {
        let (mut game, mut rounds, mut first_error) = (self.clone(), Vec::new(), None);
        for round in played.rounds {
            budget.spend(2 * STEPS_PER_ROUND)?;
            let judged = game.judge(evaluator, round, options, budget)?;
            game.position = judged.round.after;
            if judged.regret > 0 && first_error.is_none() {
                let refutation = evaluator.line(&game, MAX_REFUTATION_ROUNDS, budget)?;
                first_error = Some(FirstError { round_number: judged.round.number, refutation });
            }
            rounds.push(judged);
        }
        let (players, position) = (self.records(&rounds)?, game.position);
        let outcome = evaluator.outcome(&position, budget)?;
        Ok(Review { rounds, first_error, players, position, outcome, illegal_move: played.illegal_move })
    }

    /// `round` is the next from here.
    fn judge(
        &self,
        evaluator: &mut Evaluator,
        round: Round,
        options: &ReviewOptions,
        budget: &mut Budget,
    ) -> Result<ReviewedRound> {
        let best = evaluator.best(self.position.board, budget)?.expect("a move was legal here");
        let worth = evaluator.rate(round.transition(), budget)?.worth;
        let regret = best.worth - worth;
        let winner_if_mover_nets = |net| self.position.result(net).map(|(_, winner)| winner);
        let winners = winner_if_mover_nets(best.worth)?.zip(winner_if_mover_nets(worth)?);
        let verdict = match winners {
            _ if regret == 0 => Verdict::Optimal,
            Some((was, is)) if was != is => Verdict::Blunder,
            _ => Verdict::Inaccuracy,
        };
        let standings = winners.map(|(was, is)| (Standing::of(round.player, was), Standing::of(round.player, is)));
        let comment = (!options.omit_text).then(|| words::comment(self, &round, best, regret, standings));
        Ok(ReviewedRound {
            round,
            regret,
            verdict,
            best_move: best.transition.mv,
            comment: comment.unwrap_or_default(),
        })
    }

    fn records(&self, rounds: &[ReviewedRound]) -> Result<Vec<PlayerReview>> {
        let mut players = vec![PlayerReview::default(); self.position.scores().len()];
        for judged in rounds {
            let record = &mut players[judged.round.player as usize];
            record.optimal_count += usize::from(judged.regret == 0);
            record.total_regret = record.total_regret.checked_add(judged.regret).ok_or_else(|| {
                let number = judged.round.number;
                let message = format!(
                    "the moves are legal, but by move {number} one player's regrets sum to more than a signed 64-bit \
                     integer holds (about 9.2 * 10^18); review only the moves before it, or use smaller values"
                );
                Error::at(Reason::TotalOverflow, Argument::Row(self.ruleset.kind()), message)
            })?;
        }
        Ok(players)
    }
}
