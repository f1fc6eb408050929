//! A sum of independent piles: each move changes one pile, and only the last move counts.
//!
//! By the Sprague-Grundy theorem each pile acts as a pile of Nim, whose size is the pile's *nim-value*: the least
//! number that is not the nim-value of what any move leaves. The player to move loses exactly when the exclusive or
//! of all the nim-values, the *nim-sum*, is 0. For example, piles with the values 3, 4 and 5 have the nim-sum 2, so
//! the winning move is one that turns the 3 into a 3 ^ 2 = 1.
//!
//! A [`Pile`] says what moves one pile has, and [`PileValues`] what it is worth. The rest is written here once.

mod history;
mod listing;
mod nim;
mod pile;
mod solver;
mod tally;

use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use self::history::History;
pub(crate) use self::nim::{MAX_LISTED_PILES, MAX_TABLE_SIZE, NimChange};
pub use self::nim::{NimAnalysis, NimEntry, Period};
pub(super) use self::pile::{Left, Pile, PileValues, Step};
pub(super) use self::tally::{MoveCounts, Tally};
use super::{Action, Board, Budget, Kind, Move, NamedMove, Proposal, Result, Rules, Solver, Transition};

const STEPS_PER_MOVE: u64 = 100;

/// The rules of the sum. Cheap to clone.
pub(super) struct Sum<P>(Arc<Shared<P>>);

struct Shared<P> {
    pile: P,
    opening: Board,
    /// The number of piles at the start. In `piles` it never changes.
    pile_count: usize,
    /// Clones of a game share it, and take turns to move it to the board that they ask about.
    history: Mutex<History>,
}

impl<P: Pile> Sum<P> {
    /// `movable` of the piles have a move.
    pub(super) fn new(pile: P, sizes: Vec<i64>, movable: usize) -> Self {
        let (pile_count, history) = (sizes.len(), History::new(sizes, movable));
        Self(Arc::new(Shared { pile, opening: history.opening(), pile_count, history: Mutex::new(history) }))
    }

    fn history(&self) -> MutexGuard<'_, History> {
        self.0.history.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The history, with its piles as they are on `board`.
    fn at(&self, board: Board) -> MutexGuard<'_, History> {
        let mut history = self.history();
        history.go_to(board, &self.0.pile);
        history
    }
}

impl<P: Pile> Rules for Sum<P> {
    fn kind(&self) -> Kind {
        P::KIND
    }

    fn start(&self) -> Board {
        self.0.opening
    }

    fn values(&self) -> Vec<i64> {
        if P::KIND == Kind::Piles { self.at(self.0.opening).sizes().to_vec() } else { Vec::new() }
    }

    fn span(&self, _board: Board) -> Range<usize> {
        0..if P::KIND == Kind::Piles { self.0.pile_count } else { 0 }
    }

    fn last_move_gain(&self) -> i64 {
        self.0.pile.last_move_gain()
    }

    fn is_over(&self, board: Board) -> bool {
        history::is_over(board)
    }

    fn transitions(&self, board: Board) -> Box<dyn Iterator<Item = Transition> + '_> {
        let (pile, history) = (&self.0.pile, self.at(board));
        let (origin, piles) = (history.origin(), history.movable_piles(pile).collect());
        Box::new(listing::in_tie_order(pile, piles).map(move |(step, size)| origin.transition(pile, step, size)))
    }

    fn check(&self, board: Board, proposal: Proposal) -> std::result::Result<Transition, String> {
        let (pile, history) = (&self.0.pile, self.at(board));
        let step = pile.check(proposal, history.sizes(), history.origin().movable)?;
        Ok(history.origin().transition(pile, step, history.sizes()[step.pile]))
    }

    fn charge_move(&self, _board: Board, budget: &mut Budget) -> Result<()> {
        let mut history = self.history();
        budget.spend(STEPS_PER_MOVE + self.0.pile.steps_per_move(history.sizes()))?;
        history.reserve_new_nodes(budget)
    }

    fn greedy(&self, board: Board, budget: &mut Budget) -> Result<Transition> {
        let (pile, history) = (&self.0.pile, self.at(board));
        let (index, size) = history.first_movable_pile(pile, budget)?;
        let choice = history.winning_at_once(pile, size, budget)?.unwrap_or_else(|| pile.choice(0));
        Ok(history.origin().transition(pile, Step { pile: index, choice }, size))
    }

    fn removed(&self, _board: Board, mv: Move) -> Range<usize> {
        if let Move::Reduce { pile, .. } = mv { pile..pile + 1 } else { 0..0 }
    }

    fn move_name(&self, mv: NamedMove) -> Option<String> {
        self.0.pile.move_name(mv)
    }

    fn action(&self, board: Board, transition: Transition) -> Action {
        let step = history::last_step(transition.after);
        let size = self.at(board).sizes()[step.pile];
        self.0.pile.action(step, size)
    }

    fn rows(&self, board: Board, budget: &mut Budget) -> Result<Vec<Vec<i64>>> {
        self.0.pile.rows(self.at(board).sizes(), budget)
    }

    fn is_sum(&self) -> bool {
        true
    }

    fn scale(&self, board: Board) -> (u64, f64) {
        (
            self.at(board)
                .sizes()
                .iter()
                .take(MAX_LISTED_PILES)
                .fold(0, |mixed, &size| mixed.rotate_left(7) ^ size as u64),
            1.0,
        )
    }

    fn fixed_total(&self, _board: Board) -> Option<i64> {
        Some(self.last_move_gain())
    }

    fn solver(&self, root: Board, budget: &mut Budget) -> Result<Box<dyn Solver>> {
        Ok(Box::new(solver::NimSums::new(Self(self.0.clone()), root, budget)?))
    }
}
