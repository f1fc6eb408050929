//! What a game provides: its rules on one row, and a solver for them.

use std::ops::Range;

use super::ranking::Shortlist;
use super::{Board, Budget, Kind, Move, Proposal, Ranking, Rated, Result, Row, TakeLimits, Transition};
use super::{NamedMove, NimAnalysis, NimChange, Recurrence};

/// The cost of rating one move from a table.
pub(super) const STEPS_PER_MOVE: u64 = 10;

/// A move in words: "take" and "[1, 2] from the left".
pub(crate) struct Action {
    /// Forms its third person by adding "s".
    pub verb: &'static str,
    /// At most 140 bytes, so that narrations and comments keep within their limit.
    pub object: String,
}

impl Action {
    /// "play" and the move's name.
    pub(super) fn by_name(rules: &dyn Rules, mv: Move) -> Self {
        Self { verb: "play", object: rules.name_of(mv).unwrap_or_default() }
    }
}

/// The answer for one unfinished board.
pub(crate) struct Solved {
    pub best: Rated,
    /// What all players together score from here under best play in tie order.
    pub total: i128,
}

/// One game with its stones. Boards passed in are reachable from [`Rules::start`], and unfinished
/// unless a method says otherwise.
pub(crate) trait Rules: Send + Sync {
    fn kind(&self) -> Kind;

    /// Empty unless the game [is on a row](Kind::is_on_a_row).
    fn row(&self) -> &Row {
        Row::none()
    }

    /// The values that the game was made from.
    fn values(&self) -> Vec<i64> {
        self.row().values(0..self.row().len()).collect()
    }

    fn players(&self) -> usize {
        self.kind().about().players
    }

    /// What the move that ends the game gains, if nothing else counts. Otherwise 0.
    fn last_move_gain(&self) -> i64 {
        0
    }

    /// Whether the game is a sum of independent piles, which nim-values solve.
    fn is_sum(&self) -> bool {
        false
    }

    fn start(&self) -> Board {
        self.opening(0..self.row().len())
    }

    /// The indexes of the values in play. For any board.
    fn span(&self, board: Board) -> Range<usize> {
        board.span()
    }

    /// What people see of any board, unless the game is on a row.
    fn rows(&self, _board: Board, _budget: &mut Budget) -> Result<Vec<Vec<i64>>> {
        Ok(Vec::new())
    }

    /// The board with which a game on only these stones would start.
    fn opening(&self, span: Range<usize>) -> Board {
        Board::over(span)
    }

    /// For any board.
    fn is_over(&self, board: Board) -> bool;

    /// The moves on offer, in tie order. All are legal unless the mover [is forced](Self::is_forced).
    fn transitions(&self, board: Board) -> Box<dyn Iterator<Item = Transition> + '_>;

    /// Completes a proposed move, or says why it is not on offer and what is. O(1), or else paid for
    /// by [`charge_move`](Self::charge_move).
    fn check(&self, board: Board, proposal: Proposal) -> std::result::Result<Transition, String>;

    /// Pays for checking and making a move, where that is not a small constant.
    fn charge_move(&self, _board: Board, _budget: &mut Budget) -> Result<()> {
        Ok(())
    }

    /// The first move in tie order with the largest gain.
    fn greedy(&self, board: Board, budget: &mut Budget) -> Result<Transition> {
        let mut largest: Option<Transition> = None;
        for transition in self.transitions(board) {
            budget.spend(STEPS_PER_MOVE)?;
            if largest.is_none_or(|largest| transition.gain > largest.gain) {
                largest = Some(transition);
            }
        }
        Ok(largest.expect("an unfinished board has a move"))
    }

    /// Whether the mover's only legal move is the greedy one.
    fn is_forced(&self, _board: Board) -> bool {
        false
    }

    /// The stones that a move on offer takes out of play.
    fn removed(&self, board: Board, mv: Move) -> Range<usize>;

    /// As the move is written. `None` if it is not this game's.
    fn move_name(&self, _mv: NamedMove) -> Option<String> {
        None
    }

    /// A number that tells this game from most others, and the size of a usual gain. They grade an opponent's errors.
    fn scale(&self, _board: Board) -> (u64, f64) {
        (self.row().magnitude(), self.row().magnitude() as f64 / self.row().len() as f64)
    }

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

    /// How many short rows are solved at once, if the game has a way.
    fn recurrence(&self) -> Option<Recurrence> {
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

    /// The name of a named move of this game.
    pub(crate) fn name_of(&self, mv: Move) -> Option<String> {
        if let Move::Named(named) = mv { self.move_name(named) } else { None }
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

    /// Whether it has reserved all the memory that it will ever need, so that it can be kept for later calls.
    #[cfg(feature = "server")]
    fn has_fixed_memory(&self) -> bool {
        false
    }

    fn rate(&mut self, rules: &dyn Rules, transition: Transition, budget: &mut Budget) -> Result<Rated> {
        budget.spend(STEPS_PER_MOVE)?;
        let next = self.net(transition.after, budget)?;
        let worth = if rules.players() == 1 { transition.gain + next } else { transition.gain - next };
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
            budget.spend(shortlist.offer([rated].into_iter()))?;
            shortlist.offer_as_greedy(rated);
        }
        Ok(shortlist.finish(legal_count))
    }

    /// For any board of a game that [is a sum](Rules::is_sum).
    fn nim_analysis(&mut self, _board: Board, _with_table: bool, _budget: &mut Budget) -> Result<Option<NimAnalysis>> {
        Ok(None)
    }

    /// For a move of such a game.
    fn nim_change(&mut self, _transition: Transition) -> Option<NimChange> {
        None
    }

    /// A sentence on the pattern of such a game's nim-values, if one is known.
    fn nim_pattern(&mut self, _budget: &mut Budget) -> Result<Option<String>> {
        Ok(None)
    }
}
