//! Moves given as the values that they take, as people tell a game: "I took 8, she took 5".

use std::collections::BTreeSet;

use super::Game;
use crate::solver::{Argument, Board, Budget, Error, Move, Reason, Result, Transition};

const STEPS_PER_MOVE: u64 = 30;
const MAX_LISTED_VALUES: usize = 8;

pub(crate) struct Reading {
    /// The first in tie order that fits.
    pub moves: Vec<Move>,
    /// The index of a value that another move would fit as well, if there is one.
    pub doubtful: Option<usize>,
}

/// A move that takes the right value, between the boards that fit the values before it and up to it.
struct Fit {
    from: Board,
    mv: Move,
    to: Board,
}

impl Game {
    /// The moves from here that take these values. A take is known by the sum of its stones or, from a pile,
    /// by their count, and any other move by its gain. Equal stones are told apart by what follows.
    pub(crate) fn moves_taking(&self, values: &[i64], budget: &mut Budget) -> Result<Reading> {
        let (mut boards, mut fits_by_value) = (BTreeSet::from([self.position.board]), Vec::new());
        for (index, &value) in values.iter().enumerate() {
            let fits = self.fits(&boards, value, budget)?;
            if let (Some(&board), true) = (boards.first(), fits.is_empty()) {
                let message = self.why_none_fits(board, value, budget)?;
                return Err(Error::at(Reason::IllegalMove, Argument::Move(self.position.played() + index), message));
            }
            boards = fits.iter().map(|fit| fit.to).collect();
            fits_by_value.push(fits);
        }
        // Drops the fits that no later value can follow.
        for fits in fits_by_value.iter_mut().rev() {
            fits.retain(|fit| boards.contains(&fit.to));
            boards = fits.iter().map(|fit| fit.from).collect();
        }
        let mut board = self.position.board;
        let moves = fits_by_value.iter().filter_map(|fits| {
            let fit = fits.iter().find(|fit| fit.from == board)?;
            board = fit.to;
            Some(fit.mv)
        });
        Ok(Reading { moves: moves.collect(), doubtful: fits_by_value.iter().position(|fits| fits.len() > 1) })
    }

    fn value_taken(&self, board: Board, transition: Transition) -> i64 {
        match transition.mv {
            Move::Take { .. } | Move::Open { .. } => self.row().sum_around(self.rules.removed(board, transition.mv)),
            Move::Reduce { count, .. } => count as i64,
            _ => transition.gain,
        }
    }

    fn fits(&self, boards: &BTreeSet<Board>, value: i64, budget: &mut Budget) -> Result<Vec<Fit>> {
        let mut fits = Vec::new();
        for &from in boards.iter().filter(|&&board| !self.rules.is_over(board)) {
            self.rules.charge_move(from, budget)?;
            for transition in self.rules.legal(from, budget)? {
                budget.spend(STEPS_PER_MOVE)?;
                if self.value_taken(from, transition) == value {
                    // With room for the list to double, and for its board in a set.
                    budget.reserve::<Fit>(3)?;
                    fits.push(Fit { from, mv: transition.mv, to: transition.after });
                }
            }
        }
        Ok(fits)
    }

    fn why_none_fits(&self, board: Board, value: i64, budget: &mut Budget) -> Result<String> {
        if self.rules.is_over(board) {
            return Ok("the game is over by then; give no more".into());
        }
        let mut offered = self.rules.legal(board, budget)?.map(|each| self.value_taken(board, each).to_string());
        let listed = offered.by_ref().take(MAX_LISTED_VALUES).collect::<Vec<_>>().join(", ");
        let more = if offered.next().is_some() { ", …" } else { "" };
        Ok(format!("no move takes {value} here; the moves take {listed}{more}"))
    }
}
