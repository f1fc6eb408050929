//! Explain: ranked moves, the optimal line, the table and a summary.

use std::collections::BTreeSet;
use std::ops::Range;

use super::analyst::Analyst;
use super::position::max_take;
use super::{Game, MoveAnalysis, Outcome, Position, Round, check_option, summary};
use crate::solver::{Board, Budget, Error, Move, Reason, Result};

const MAX_LISTED: usize = 10_000;
const MAX_TABLE_STONES: usize = 100;
const STEPS_PER_LISTED_MOVE: u64 = 100;

/// How much an explanation holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ExplainOptions {
    /// How many of the best moves to list: at most 10,000. Default 10.
    pub max_moves: usize,
    /// How many rounds of the optimal line to list: at most 10,000. Default 100.
    pub max_rounds: usize,
    /// Whether to fill [`Explanation::table`]. At most 100 stones may remain. Default false.
    pub include_table: bool,
}

impl Default for ExplainOptions {
    fn default() -> Self {
        Self { max_moves: 10, max_rounds: 100, include_table: false }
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
}

/// A solved position, whatever the scores so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableEntry {
    /// As [`Position::remaining`].
    pub remaining: Range<usize>,
    /// As [`Position::max_take`].
    pub max_take: Option<usize>,
    /// What the player to move scores from here on, less what the other does.
    pub net: i64,
    /// The first optimal move in tie order.
    pub best_move: Move,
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
        check_option("max_moves", options.max_moves, 0..=MAX_LISTED)?;
        check_option("max_rounds", options.max_rounds, 0..=MAX_LISTED)?;
        let stones = self.position.board.len();
        if options.include_table && stones > MAX_TABLE_STONES {
            let message = format!("{stones} stones remain, and a table is given for at most {MAX_TABLE_STONES}");
            return Err(Error::at(Reason::RowTooLong, "include_table", message));
        }
        budget.scoped(|budget| self.explain_with(&mut Analyst::new(self, budget)?, options, budget))
    }

    fn explain_with(
        &self,
        analyst: &mut Analyst,
        options: &ExplainOptions,
        budget: &mut Budget,
    ) -> Result<Explanation> {
        let position = self.position;
        let outcome = analyst.outcome(&position, budget)?;
        // The summary needs a runner-up, however few moves are listed.
        let ranking = analyst.rank(position.board, options.max_moves.max(2), budget)?;
        let ranked = ranking.as_ref().map_or(&[][..], |ranking| &ranking.best);
        budget.spend(ranked.len() as u64 * STEPS_PER_LISTED_MOVE)?;
        let moves =
            ranked.iter().take(options.max_moves).map(|&rated| MoveAnalysis::new(&position, rated, ranked[0].worth));
        let line = analyst.line(self, options.max_rounds, budget)?;
        Ok(Explanation {
            position,
            summary: summary::write(analyst, &position, &outcome, ranking.as_ref(), budget)?,
            outcome,
            moves: moves.collect::<Result<_>>()?,
            legal_move_count: ranking.as_ref().map_or(0, |ranking| ranking.legal_count),
            optimal_move_count: ranking.as_ref().map_or(0, |ranking| ranking.optimal_count),
            line_truncated: !line.last().map_or(position, |round| round.after).is_over(),
            line,
            table: if options.include_table { table(analyst, position.board, budget)? } else { Vec::new() },
        })
    }
}

fn table(analyst: &mut Analyst, root: Board, budget: &mut Budget) -> Result<Vec<TableEntry>> {
    let (mut seen, mut pending, mut entries) = (BTreeSet::from([root]), vec![root], Vec::new());
    while let Some(board) = pending.pop() {
        let Some(best) = analyst.best(board, budget)? else { continue };
        let (remaining, max_take) = (board.span(), max_take(board));
        entries.push(TableEntry { remaining, max_take, net: best.worth, best_move: best.transition.mv });
        for transition in analyst.rules.transitions(board) {
            budget.spend(STEPS_PER_LISTED_MOVE)?;
            if seen.insert(transition.after) {
                pending.push(transition.after);
            }
        }
    }
    entries.sort_by_key(|entry| (entry.remaining.start, entry.remaining.end, entry.max_take));
    Ok(entries)
}
