//! Where a game's solvers come from, when they outlive one question.

use super::Game;
use crate::solver::{Board, Budget, Result, Rules, Solver};

/// Keeps the solvers of one game.
pub(crate) trait SolverStore: Send + Sync {
    /// Whether it had one for the game's position.
    fn has_solver(&self) -> bool;

    /// A kept solver that answers for `root`, or else a new one. Either way its memory is reserved in `budget`.
    fn solver(&self, rules: &dyn Rules, root: Board, budget: &mut Budget) -> Result<HeldSolver>;
}

/// A solver that goes back to its store when it is dropped.
#[cfg(feature = "server")]
pub(crate) trait LentSolver: Send {
    fn solver(&mut self) -> &mut (dyn Solver + 'static);
}

pub(crate) enum HeldSolver {
    Own(Box<dyn Solver>),
    #[cfg(feature = "server")]
    Lent(Box<dyn LentSolver>),
}

impl HeldSolver {
    #[inline]
    pub(super) fn get(&mut self) -> &mut dyn Solver {
        match self {
            Self::Own(solver) => &mut **solver,
            #[cfg(feature = "server")]
            Self::Lent(lent) => lent.solver(),
        }
    }
}

impl Game {
    /// Every method then gets its solver from `store`, here and after later moves.
    #[cfg(feature = "server")]
    pub(crate) fn with_solvers_from(self, store: Option<std::sync::Arc<dyn SolverStore>>) -> Self {
        Self { store, ..self }
    }

    pub(crate) fn board(&self) -> Board {
        self.position.board
    }

    /// Answers for the game's position and every later one.
    pub(crate) fn new_solver(&self, budget: &mut Budget) -> Result<Box<dyn Solver>> {
        self.rules.solver(self.board(), budget)
    }

    pub(super) fn solver(&self, budget: &mut Budget) -> Result<HeldSolver> {
        match &self.store {
            Some(store) => store.solver(&*self.rules, self.board(), budget),
            None => self.new_solver(budget).map(HeldSolver::Own),
        }
    }
}
