//! The solver for games whose board is known by its start alone.

use crate::solver::{Board, Budget, Rated, Result, Rules, Solver, Transition};

/// Sound where a move's worth is a term for the start that it leaves plus a term for the start
/// that it reaches, and the reachable starts form a window that only slides right.
pub(in crate::solver) struct LeftTable {
    first: usize,
    /// The net of each start from `first` on.
    nets: Vec<i64>,
    /// The move from a board to a later start.
    transition_to: fn(&dyn Rules, Board, usize) -> Transition,
    /// The start last asked about, and where its best move led.
    last_answer: (usize, usize),
}

impl LeftTable {
    /// `fill` writes the nets, indexed from `root.start`; finished boards keep their 0.
    pub(in crate::solver) fn build(
        root: Board,
        transition_to: fn(&dyn Rules, Board, usize) -> Transition,
        budget: &mut Budget,
        fill: impl FnOnce(&mut [i64], &mut Budget) -> Result<()>,
    ) -> Result<Box<dyn Solver>> {
        budget.spend(root.len() as u64 * 4)?;
        budget.reserve::<i64>(root.len() + 1)?;
        let mut nets = vec![0; root.len() + 1];
        fill(&mut nets, budget)?;
        Ok(Box::new(Self { first: root.start, nets, transition_to, last_answer: (0, 0) }))
    }
}

impl Solver for LeftTable {
    #[cfg(feature = "server")]
    fn has_fixed_memory(&self) -> bool {
        true
    }

    fn net(&mut self, board: Board, _: &mut Budget) -> Result<i64> {
        Ok(self.nets[board.start - self.first])
    }

    /// The leftmost maximum of a sliding window never moves left, so the scan resumes where the
    /// last one stopped and a whole game costs O(n), however far one move can reach.
    fn best(&mut self, rules: &dyn Rules, board: Board, budget: &mut Budget) -> Result<Rated> {
        let net = self.net(board, budget)?;
        let (asked, reached) = self.last_answer;
        let mut next = if asked <= board.start { reached.max(board.start + 1) } else { board.start + 1 };
        loop {
            let rated = self.rate(rules, (self.transition_to)(rules, board, next), budget)?;
            if rated.worth == net {
                self.last_answer = (board.start, next);
                return Ok(rated);
            }
            next += 1;
        }
    }
}
