//! What a game provides: its rules on one row, and a solver for them.

use std::ops::Range;

use super::ranking::Shortlist;
use super::{Board, Budget, Kind, Move, Proposal, Ranking, Rated, Result, Row, TakeLimits, Transition};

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

    /// The board with which a game on only these stones would start.
    fn opening(&self, span: Range<usize>) -> Board {
        Board::over(span)
    }

    /// For any board.
    fn is_over(&self, board: Board) -> bool;

    /// The moves on offer, in tie order. All are legal unless the mover [is forced](Self::is_forced).
    fn transitions(&self, board: Board) -> Box<dyn Iterator<Item = Transition> + '_>;

    /// Completes a proposed move, or says why it is not on offer and what is. O(1).
    fn check(&self, board: Board, proposal: Proposal) -> std::result::Result<Transition, String>;

    /// Whether the mover's only legal move is the greedy one.
    fn is_forced(&self, _board: Board) -> bool {
        false
    }

    /// The stones that a move on offer takes out of play.
    fn removed(&self, board: Board, mv: Move) -> Range<usize>;

    fn take_limits(&self, _board: Board) -> TakeLimits {
        TakeLimits::default()
    }

    /// Who moves, counted from 0, if the players' rules differ so that a board must know.
    fn mover(&self, _board: Board) -> Option<usize> {
        None
    }

    fn action(&self, board: Board, transition: Transition) -> Action;

    /// A round's stones as a picture groups them: those that it acts on, and the others.
    fn parts(&self, removed: Range<usize>, remaining: Range<usize>) -> [Range<usize>; 2] {
        [removed, remaining]
    }

    /// What the stone at `index` is worth once it is the leftmost in play.
    fn leftmost_stone(&self, index: usize) -> i64 {
        self.row().sum(index..index + 1)
    }

    /// The boards that a textbook's table has below `root`, if play cannot reach them all.
    fn textbook_boards(&self, _root: Board) -> Option<Vec<Board>> {
        None
    }

    /// The proof, if one is known, that the second player wins on no row of this length.
    fn why_second_never_wins(&self) -> Option<&'static str> {
        None
    }

    /// What all players together score from `board`, if that does not depend on how they play.
    fn fixed_total(&self, _board: Board) -> Option<i64> {
        None
    }

    /// Prepares to answer for `root` and every board that can follow it, in any order.
    fn solver(&self, root: Board, budget: &mut Budget) -> Result<Box<dyn Solver>>;

    /// Answers for `board` alone, if the game has a cheaper way than a [`Solver`]. That must show
    /// that neither player's total moves by more than `headroom` at any point of the best line, as
    /// only playing the line out can otherwise tell whether it overflows.
    fn solve_directly(&self, _board: Board, _headroom: u64, _budget: &mut Budget) -> Option<Result<Solved>> {
        None
    }
}

impl dyn Rules + '_ {
    /// The legal moves, in tie order.
    pub(crate) fn legal(&self, board: Board, budget: &mut Budget) -> Result<Box<dyn Iterator<Item = Transition> + '_>> {
        if self.is_forced(board) {
            return Ok(Box::new(std::iter::once(self.greedy(board, budget)?)));
        }
        Ok(self.transitions(board))
    }

    /// The first move in tie order with the largest gain.
    pub(crate) fn greedy(&self, board: Board, budget: &mut Budget) -> Result<Transition> {
        let mut largest: Option<Transition> = None;
        for transition in self.transitions(board) {
            budget.spend(STEPS_PER_MOVE)?;
            if largest.is_none_or(|largest| transition.gain > largest.gain) {
                largest = Some(transition);
            }
        }
        Ok(largest.expect("an unfinished board has a move"))
    }

    /// Completes a proposed move, or says why it is illegal and what would be legal.
    pub(crate) fn check_legal(
        &self,
        board: Board,
        proposal: Proposal,
        budget: &mut Budget,
    ) -> Result<std::result::Result<Transition, String>> {
        if let Proposal::Invalid(why) = proposal {
            return Ok(Err(why.into()));
        }
        if !self.is_forced(board) {
            return Ok(self.check(board, proposal));
        }
        let forced = self.greedy(board, budget)?;
        let proposed = self.check(board, proposal.completed_by(forced.mv)).ok().filter(|&each| each == forced);
        Ok(proposed.ok_or_else(|| format!("this player is greedy, and is forced to {}", forced.mv)))
    }
}

/// Exact answers for the boards of one game, sharing work between them. The provided methods are
/// right for any game, and are overridden only to be faster. An error leaves it fit to be asked again.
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
        for transition in rules.legal(board, budget)? {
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
        for transition in rules.legal(board, budget)? {
            let rated = self.rate(rules, transition, budget)?;
            legal_count += 1;
            shortlist.offer([rated].into_iter());
            shortlist.offer_as_greedy(rated);
        }
        Ok(shortlist.finish(legal_count))
    }
}
