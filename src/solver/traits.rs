//! What a game provides. Every provided method is correct for any game; a game overrides one
//! only to be faster.

use super::ranking::Shortlist;
use super::{Board, Budget, Kind, Proposal, Ranking, Rated, Result, Row, Transition};

/// The cost of rating one move from a table.
pub(super) const STEPS_PER_MOVE: u64 = 10;

/// A move in words: "take" and "[1, 2] from the left".
pub(crate) struct Action {
    /// Forms its third person by adding "s".
    pub verb: &'static str,
    /// At most 140 bytes, so that narrations and comments keep within their limit.
    pub object: String,
}

/// The answer for one unfinished board.
pub(crate) struct Solved {
    pub best: Rated,
    /// What all players together score from here under best play in tie order.
    pub total: i128,
}

/// One game on one row. Boards passed in are reachable from [`Rules::opening`], and unfinished
/// unless a method says otherwise.
pub(crate) trait Rules: Send + Sync {
    fn kind(&self) -> Kind;

    fn row(&self) -> &Row;

    fn opening(&self) -> Board {
        Board::over(0..self.row().len())
    }

    /// The legal moves, in tie order.
    fn transitions(&self, board: Board) -> Box<dyn Iterator<Item = Transition> + '_>;

    /// Completes a proposed move, or says why it is illegal and what would be legal. O(1).
    fn check(&self, board: Board, proposal: Proposal) -> std::result::Result<Transition, String>;

    fn action(&self, board: Board, transition: Transition) -> Action;

    /// What all players together score from `board`, if that does not depend on how they play.
    fn fixed_total(&self, _board: Board) -> Option<i64> {
        None
    }

    /// Prepares to answer for `root` and every board that can follow it.
    fn solver(&self, root: Board, budget: &mut Budget) -> Result<Box<dyn Solver>>;

    /// Answers for `board` alone, if the game has a cheaper way than a [`Solver`].
    fn solve_directly(&self, _board: Board, _budget: &mut Budget) -> Option<Result<Solved>> {
        None
    }
}

/// Exact answers for the boards of one game, sharing work between them.
pub(crate) trait Solver: Send {
    /// What the player to move scores from here on, less what the other does. 0 on a finished board.
    fn net(&mut self, board: Board, budget: &mut Budget) -> Result<i64>;

    fn rate(&mut self, rules: &dyn Rules, transition: Transition, budget: &mut Budget) -> Result<Rated> {
        budget.spend(STEPS_PER_MOVE)?;
        let next = self.net(transition.after, budget)?;
        let worth = if rules.kind().about().players == 1 { transition.gain + next } else { transition.gain - next };
        Ok(Rated { transition, worth })
    }

    /// The first optimal move in tie order.
    fn best(&mut self, rules: &dyn Rules, board: Board, budget: &mut Budget) -> Result<Rated> {
        let net = self.net(board, budget)?;
        for transition in rules.transitions(board) {
            let rated = self.rate(rules, transition, budget)?;
            if rated.worth == net {
                return Ok(rated);
            }
        }
        unreachable!("a board's net is the worth of one of its moves")
    }

    /// The best `limit` moves (at least 1), with a census of all of them.
    fn rank(&mut self, rules: &dyn Rules, board: Board, limit: usize, budget: &mut Budget) -> Result<Ranking> {
        let mut shortlist = Shortlist::new(limit);
        let mut legal_count = 0;
        for transition in rules.transitions(board) {
            let rated = self.rate(rules, transition, budget)?;
            legal_count += 1;
            shortlist.offer([rated].into_iter());
            shortlist.offer_as_greedy(rated);
        }
        Ok(shortlist.finish(legal_count))
    }
}
