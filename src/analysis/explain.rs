//! Explain: ranked moves, the optimal line, the table and a summary.

use super::evaluator::{Evaluator, STEPS_PER_ROUND};
use super::table::{MAX_TABLE_STONES, table};
use super::{Game, MoveAnalysis, Outcome, Position, Round, TableEntry, check_option, words};
use crate::solver::{Budget, Error, NimAnalysis, Reason, Result};

const MAX_LISTED: usize = 10_000;
const STEPS_PER_LISTED_MOVE: u64 = 100;

/// How much an explanation holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ExplainOptions {
    /// How many of the best moves to list: at most 10,000. Default 10.
    pub max_moves: usize,
    /// How many rounds of the optimal line to list: at most 10,000. Default 100.
    pub max_rounds: usize,
    /// Whether to fill [`Explanation::table`]. At most 100 stones may remain in a row, and 5,000
    /// positions under a caller's rules. A game of independent piles fills [`NimAnalysis::table`] instead.
    /// Default false.
    pub include_table: bool,
    /// Whether the table also holds the positions that a textbook lists but play cannot reach, as
    /// in [`Kind::SplitRow`](crate::Kind::SplitRow). Default false.
    pub whole_table: bool,
    /// Whether to fill each entry's [`TableEntry::moves`]. Default false.
    pub table_moves: bool,
    /// Whether to fill [`Explanation::greedy`]. Default false.
    pub include_greedy: bool,
    /// Whether to leave [`Explanation::summary`] empty, which saves time. Default false.
    pub omit_text: bool,
}

impl Default for ExplainOptions {
    fn default() -> Self {
        Self {
            max_moves: 10,
            max_rounds: 100,
            include_table: false,
            whole_table: false,
            table_moves: false,
            include_greedy: false,
            omit_text: false,
        }
    }
}

impl ExplainOptions {
    pub(super) fn check(&self, game: &Game) -> Result<()> {
        check_option("max_moves", self.max_moves, 0..=MAX_LISTED)?;
        check_option("max_rounds", self.max_rounds, 0..=MAX_LISTED)?;
        let stones = game.position.remaining().len();
        if self.include_table && game.position.is_on_a_row() && stones > MAX_TABLE_STONES {
            let message = format!("{stones} stones remain, and a table is given for at most {MAX_TABLE_STONES}");
            return Err(Error::at(Reason::RowTooLong, "include_table", message));
        }
        Ok(())
    }
}

/// An explained position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explanation {
    /// The position that is explained.
    pub position: Position,
    /// How it ends under best play.
    pub outcome: Outcome,
    /// Who wins, by how much, and why. The wording may change between releases.
    pub summary: String,
    /// The best moves, by regret and then tie order.
    pub moves: Vec<MoveAnalysis>,
    /// How many moves are legal.
    pub legal_move_count: usize,
    /// How many of them are optimal.
    pub optimal_move_count: usize,
    /// The first rounds of best play.
    pub line: Vec<Round>,
    /// Whether the game goes on after `line`.
    pub line_truncated: bool,
    /// On request, this and every later unfinished position that play can reach.
    pub table: Vec<TableEntry>,
    /// On request, what greed leads to.
    pub greedy: Option<GreedyGame>,
    /// In a game of independent piles, their nim-values.
    pub nim: Option<NimAnalysis>,
}

/// The game in which the player to move always makes the first move in tie order with the largest
/// gain. The other plays the best move, not counting on further greed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GreedyGame {
    /// Its first rounds.
    pub line: Vec<Round>,
    /// How it ends.
    pub outcome: Outcome,
}

impl Game {
    /// Why the result is what it is.
    ///
    /// # Errors
    ///
    /// As [`Game::solve`], and an option that is out of range.
    ///
    /// # Examples
    ///
    /// ```
    /// use stonewise::{Budget, ExplainOptions, Game, Kind};
    ///
    /// let game = Game::new(Kind::TakeLeft, vec![1, 2, 4])?;
    /// let explanation = game.explain(&ExplainOptions::default(), &mut Budget::default())?;
    /// let values: Vec<i64> = explanation.moves.iter().map(|analysis| analysis.value).collect();
    /// assert_eq!(values, [-1, -5]);
    /// assert!(explanation.summary.contains("Every move loses"));
    /// # Ok::<(), stonewise::Error>(())
    /// ```
    pub fn explain(&self, options: &ExplainOptions, budget: &mut Budget) -> Result<Explanation> {
        options.check(self)?;
        budget.scoped(|budget| self.explain_with(&mut Evaluator::new(self, budget)?, options, budget))
    }

    pub(super) fn explain_with(
        &self,
        evaluator: &mut Evaluator,
        options: &ExplainOptions,
        budget: &mut Budget,
    ) -> Result<Explanation> {
        let position = self.position;
        let outcome = evaluator.outcome(&position, budget)?;
        // The summary needs a runner-up, however few moves are listed.
        let ranking = evaluator.rank(position.board, options.max_moves.max(2), budget)?;
        let ranked = ranking.as_ref().map_or(&[][..], |ranking| &ranking.best);
        budget.spend(ranked.len() as u64 * STEPS_PER_LISTED_MOVE)?;
        let listed = ranked.iter().take(options.max_moves);
        let moves = listed.map(|&rated| MoveAnalysis::new(&position, rated, ranked[0].worth)).collect::<Result<_>>()?;

        let line = evaluator.line(self, options.max_rounds, budget)?;
        let nim = evaluator.nim_analysis(position.board, options.include_table, budget)?;
        let summary = (!options.omit_text)
            .then(|| words::summary(self, evaluator, &outcome, ranking.as_ref(), nim.as_ref(), budget));
        let table = (options.include_table && nim.is_none()).then(|| table(self, evaluator, options, budget));
        let greedy = options.include_greedy.then(|| self.greedy_game(evaluator, options.max_rounds, budget));
        Ok(Explanation {
            position,
            outcome,
            summary: summary.transpose()?.unwrap_or_default(),
            moves,
            legal_move_count: ranking.as_ref().map_or(0, |ranking| ranking.legal_count),
            optimal_move_count: ranking.as_ref().map_or(0, |ranking| ranking.optimal_count),
            line_truncated: !line.last().map_or(position, |round| round.after).is_over(),
            line,
            table: table.transpose()?.unwrap_or_default(),
            greedy: greedy.transpose()?,
            nim,
        })
    }

    fn greedy_game(&self, evaluator: &mut Evaluator, max_rounds: usize, budget: &mut Budget) -> Result<GreedyGame> {
        let (mut game, mut line) = (self.clone(), Vec::new());
        while let Some(mover) = game.position.to_move() {
            let round = if mover == self.position.mover() {
                // A lost game of piles stays lost however it is played, and may be too long to play out.
                if line.len() == max_rounds && self.rules.is_sum() && evaluator.net(game.position.board, budget)? < 0 {
                    return Ok(GreedyGame { line, outcome: evaluator.outcome(&game.position, budget)? });
                }
                game.advance(self.rules.greedy(game.position.board, budget)?, budget)?
            } else {
                evaluator.play_best(&mut game, budget)?.expect("the game is unfinished")
            };
            if line.len() < max_rounds {
                budget.spend(STEPS_PER_ROUND)?;
                line.push(round);
            }
        }
        Ok(GreedyGame { line, outcome: game.position.outcome(None)? })
    }
}
