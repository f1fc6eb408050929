//! Moves given as the values that they take, as people tell a game: "I took 8, she took 5".

use foldhash::HashMap;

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

/// A board that fits the values so far, and the first way to it.
struct Fit {
    board: Board,
    /// Its parent's index among the last value's fits, and the move from there.
    from: (usize, Move),
    has_other_way: bool,
}

impl Game {
    /// The moves from here that take these values. A take is known by the sum of its stones, and any
    /// other move by its gain. Equal stones are told apart by what follows.
    pub(crate) fn moves_taking(&self, values: &[i64], budget: &mut Budget) -> Result<Reading> {
        let (mut boards, mut layers) = (vec![self.position.board], Vec::new());
        for (index, &value) in values.iter().enumerate() {
            let fits = self.fits(&boards, value, budget)?;
            if fits.is_empty() {
                let message = self.why_none_fits(boards[0], value, budget)?;
                return Err(Error::at(Reason::IllegalMove, Argument::Move(self.position.played() + index), message));
            }
            boards = fits.iter().map(|fit| fit.board).collect();
            layers.push(fits);
        }
        let mut doubtful = (boards.len() > 1).then(|| values.len() - 1);
        let (mut moves, mut place) = (Vec::new(), 0);
        for (index, fits) in layers.iter().enumerate().rev() {
            let Fit { from: (parent, mv), has_other_way, .. } = fits[place];
            let has_sibling = doubtful.is_some() && fits.len() > 1;
            doubtful = if has_other_way || has_sibling { Some(index) } else { doubtful };
            moves.push(mv);
            place = parent;
        }
        moves.reverse();
        Ok(Reading { moves, doubtful })
    }

    fn value_taken(&self, board: Board, transition: Transition) -> i64 {
        match transition.mv {
            Move::Take { .. } | Move::Open { .. } => self.row().sum_around(self.rules.removed(board, transition.mv)),
            _ => transition.gain,
        }
    }

    fn fits(&self, boards: &[Board], value: i64, budget: &mut Budget) -> Result<Vec<Fit>> {
        let (mut fits, mut places) = (Vec::<Fit>::new(), HashMap::<Board, usize>::default());
        for (parent, &board) in boards.iter().enumerate().filter(|(_, board)| !self.rules.is_over(**board)) {
            for transition in self.rules.legal(board, budget)? {
                budget.spend(STEPS_PER_MOVE)?;
                if self.value_taken(board, transition) != value {
                    continue;
                }
                let place = *places.entry(transition.after).or_insert(fits.len());
                if let Some(fit) = fits.get_mut(place) {
                    fit.has_other_way = true;
                } else {
                    budget.reserve::<Fit>(4)?;
                    fits.push(Fit { board: transition.after, from: (parent, transition.mv), has_other_way: false });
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
