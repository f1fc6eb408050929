//! The value of every opening move, for many rows of one length.

use super::Game;
use super::evaluator::Evaluator;
use crate::solver::{Budget, Error, ILLEGAL, LANES, LaneSolver, Move, Reason, Recurrence, Result, Ruleset};

/// Labels the rows of one game and one length. Short rows are solved several at a time, with no allocation for each,
/// in the games that state a recurrence for it. Every other row goes to its game's solver.
#[derive(Debug)]
pub struct Labeller {
    ruleset: Ruleset,
    length: usize,
    moves: Vec<Move>,
    recurrence: Option<Recurrence>,
}

/// Where labels are written. The last two have a line for each row, and a column for each of [`Labeller::moves`].
#[derive(Debug)]
pub struct Labels<'a> {
    /// Each row's [`Outcome::value`](super::Outcome::value).
    pub values: &'a mut [i64],
    /// That value after each move, or 0 if it is illegal.
    pub move_values: &'a mut [i64],
    /// Whether the row forbids the move.
    pub is_illegal: &'a mut [bool],
}

impl Labeller {
    /// For rows of `length` values. In a game of piles, none may be above `largest`.
    ///
    /// # Errors
    ///
    /// As [`Game::with_rules`], and [`Reason::ListTooLong`] for over a million moves.
    pub fn new(ruleset: Ruleset, length: usize, largest: i64) -> Result<Self> {
        let widest = Game::with_most_moves(ruleset.clone(), length, largest)?;
        Ok(Self { ruleset, length, moves: widest.offered_moves()?, recurrence: widest.rules.recurrence() })
    }

    /// Every move with which such a row may open, in tie order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Labels rows that lie end to end. Each has all of the budget's steps.
    ///
    /// # Errors
    ///
    /// As [`Game::solve`], for the first row that fails. The error's field gives its index, counted from `first_index`.
    ///
    /// # Panics
    ///
    /// If `labels` does not have the room for exactly these rows.
    pub fn label(&self, rows: &[i64], first_index: usize, mut labels: Labels, budget: &mut Budget) -> Result<()> {
        let (count, cells) = (labels.values.len(), labels.values.len() * self.moves.len());
        assert_eq!(
            [rows.len(), labels.move_values.len(), labels.is_illegal.len()],
            [count * self.length, cells, cells]
        );
        let lanes = |recurrence| LaneSolver::new(recurrence, self.length, self.moves.len());
        let mut lanes = self.recurrence.and_then(lanes).filter(|lanes| budget.afford(lanes.steps()).is_ok());
        for first in (0..count).step_by(LANES) {
            let group = first..count.min(first + LANES);
            if let Some(lanes) = &mut lanes {
                budget.renew_quietly();
                budget.spend(lanes.steps())?;
                if let Some(worths) = lanes.solve(&rows[group.start * self.length..group.end * self.length]) {
                    for (lane, index) in (0..LANES).zip(group) {
                        labels.write(index, worths.iter().map(|worth| worth.0[lane]));
                    }
                    continue;
                }
            }
            for index in group {
                budget.renew();
                let row = &rows[index * self.length..][..self.length];
                let labelled = budget.scoped(|budget| self.label_one(row, index, &mut labels, budget));
                labelled.map_err(|error| error.moved_to(format!("rows[{}]", first_index + index)))?;
            }
        }
        Ok(())
    }

    fn label_one(&self, row: &[i64], index: usize, labels: &mut Labels, budget: &mut Budget) -> Result<()> {
        let game = Game::with_rules(self.ruleset.clone(), row.to_vec())?;
        let values = game.move_values(&mut Evaluator::new(&game, budget)?, budget)?;
        let mut legal = values.into_iter().peekable();
        let worth = |column: &Move| legal.next_if(|(mv, _)| mv == column).map_or(ILLEGAL, |(_, value)| value);
        labels.write(index, self.moves.iter().map(worth));
        if let Some((missed, _)) = legal.next() {
            let message =
                format!("the piles are too large for a column to hold the move \"{missed}\"; use smaller ones");
            return Err(Error::new(Reason::ValuesTooLarge, message));
        }
        if game.position.is_over() {
            labels.values[index] = game.position.outcome(None)?.value;
        }
        Ok(())
    }
}

impl Labels<'_> {
    /// Before any move, what a move nets its player is the value of the game.
    #[inline]
    fn write(&mut self, index: usize, worths: impl ExactSizeIterator<Item = i64>) {
        let line = index * worths.len()..(index + 1) * worths.len();
        let mut best = ILLEGAL;
        for ((worth, value), is_illegal) in
            worths.zip(&mut self.move_values[line.clone()]).zip(&mut self.is_illegal[line])
        {
            *is_illegal = worth == ILLEGAL;
            *value = if *is_illegal { 0 } else { worth };
            best = best.max(worth);
        }
        self.values[index] = best;
    }
}
