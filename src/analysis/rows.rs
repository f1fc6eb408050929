//! The rows of numbers that show a position which is not a span of one row.

use super::{Game, Position};
use crate::solver::{Board, Budget, Error, Reason, Result};

/// A number takes a byte at the least, so no reply could carry more.
const MAX_SHOWN: usize = 4 << 20;
const STEPS_PER_NUMBER: u64 = 10;
/// What a row counts as, besides its numbers.
const NUMBERS_PER_ROW: usize = 2;
/// A number, with its share of its row's own size.
const BYTES_PER_NUMBER: usize = 12;

impl Game {
    /// What people see of a position of this game, whatever has been played since.
    ///
    /// In [`Kind::Piles`](crate::Kind::Piles) it is one row of the piles' sizes, or none if there are over 1,000.
    /// Under a caller's rules it is what they [show](crate::GameRules::show). A game on one row has none, since
    /// [`Position::remaining`] says which of its stones are left.
    ///
    /// # Errors
    ///
    /// The budget runs out, or a caller's rules fail.
    ///
    /// # Panics
    ///
    /// It may, if the position is from another game.
    pub fn rows(&self, position: &Position, budget: &mut Budget) -> Result<Vec<Vec<i64>>> {
        self.rules.rows(position.board, budget)
    }
}

/// Counts the rows of one answer, so that they cannot outgrow its memory.
#[derive(Default)]
pub(crate) struct ShownRows {
    numbers: usize,
}

impl ShownRows {
    #[cfg(feature = "server")]
    pub(crate) fn numbers(&self) -> usize {
        self.numbers
    }

    /// As [`Game::rows`], and reserves their memory.
    #[inline]
    #[cfg(feature = "server")]
    pub(crate) fn add(&mut self, game: &Game, position: &Position, budget: &mut Budget) -> Result<Vec<Vec<i64>>> {
        if position.is_on_a_row() { Ok(Vec::new()) } else { self.add_board(game, position.board, budget) }
    }

    pub(super) fn add_board(&mut self, game: &Game, board: Board, budget: &mut Budget) -> Result<Vec<Vec<i64>>> {
        let rows = game.rules.rows(board, budget)?;
        let numbers: usize = rows.iter().map(|row| NUMBERS_PER_ROW + row.len()).sum();
        self.numbers += numbers;
        if self.numbers > MAX_SHOWN {
            let message =
                format!("the positions would show over {MAX_SHOWN} numbers; ask for fewer rounds, or no table");
            return Err(Error::new(Reason::ReplyTooLarge, message));
        }
        budget.spend(numbers as u64 * STEPS_PER_NUMBER)?;
        budget.reserve::<u8>(numbers * BYTES_PER_NUMBER).map(|()| rows)
    }
}
