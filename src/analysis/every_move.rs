//! Every move of a position with its value, and every move that a game can have.

use std::collections::BTreeSet;

use foldhash::HashSet;

use super::evaluator::Evaluator;
use super::{Game, Position};
use crate::solver::{Board, Budget, Error, Kind, Move, Reason, Result, Row, Ruleset, Transition};

/// A pile may have 10^18 moves.
const MAX_MOVES: usize = 1_000_000;
/// Room for so many is made at once.
const USUAL_MOVES: usize = 12;
const STEPS_PER_MOVE: u64 = 30;
/// With its place in a set and on a stack, and room for both to double.
const BYTES_PER_BOARD: usize = 4 * size_of::<Board>();

/// What all the positions of a game have between them.
#[derive(Debug)]
pub struct Extent {
    /// Every move, as it is written. In a built-in game they are in tie order.
    pub moves: Vec<String>,
    /// The most numbers that a position shows, with one more for each row.
    pub shown: usize,
}

impl Game {
    /// A game that offers, at its start, every move that any other does with as many values, none above `largest`.
    /// Zeros tie at every cut, and the largest piles allow every count.
    pub(crate) fn with_most_moves(ruleset: Ruleset, length: usize, largest: i64) -> Result<Self> {
        let kind = ruleset.kind();
        kind.check_len(length)?;
        Budget::default().reserve::<i64>(length)?;
        let most = Row::MAX_MAGNITUDE as i64 / length.max(1) as i64;
        Self::with_rules(ruleset, vec![if kind.is_on_a_row() { 0 } else { largest.clamp(0, most) }; length])
    }

    /// The legal moves in tie order, unless there are too many to list.
    pub(crate) fn listed_moves(&self, budget: &mut Budget) -> Result<Vec<Move>> {
        self.list_legal(budget, |transition, _| Ok(transition.mv))
    }

    /// As [`Self::listed_moves`], but also those that a greedy player may not make.
    pub(super) fn offered_moves(&self) -> Result<Vec<Move>> {
        let offered = (!self.position.is_over()).then(|| self.rules.transitions(self.position.board));
        let moves: Vec<_> = offered.into_iter().flatten().take(MAX_MOVES + 1).map(|each| each.mv).collect();
        check_count(moves.len()).map(|()| moves)
    }

    /// The legal moves in tie order, each with the [value](super::Outcome::value) of the game after it.
    pub(super) fn move_values(&self, evaluator: &mut Evaluator, budget: &mut Budget) -> Result<Vec<(Move, i64)>> {
        self.list_legal(budget, |transition, budget| {
            Ok((transition.mv, self.position.result(evaluator.rate(transition, budget)?.worth)?.0))
        })
    }

    fn list_legal<T>(
        &self,
        budget: &mut Budget,
        mut entry: impl FnMut(Transition, &mut Budget) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut entries = Vec::with_capacity(USUAL_MOVES);
        if !self.position.is_over() {
            for transition in self.rules.legal(self.position.board, budget)? {
                budget.spend(STEPS_PER_MOVE)?;
                check_count(entries.len() + 1)?;
                entries.push(entry(transition, budget)?);
            }
        }
        Ok(entries)
    }

    /// It holds from the start of this game and, for a built-in one, of any other with as many values, none larger.
    pub(crate) fn extent(&self, budget: &mut Budget) -> Result<Extent> {
        if self.ruleset.kind() == Kind::Scripted {
            return self.searched_extent(budget);
        }
        let values = self.values();
        let largest = values.iter().copied().max().unwrap_or(0);
        let widest = Self::with_most_moves(self.ruleset.clone(), values.len(), largest)?;
        // A pile only loses moves as it shrinks.
        let mut moves = BTreeSet::from_iter(widest.offered_moves()?);
        if !self.rules.is_sum() {
            widest.walk(budget, |board, budget| {
                for transition in widest.offered(board) {
                    budget.spend(STEPS_PER_MOVE)?;
                    moves.insert(transition.mv);
                }
                check_count(moves.len())
            })?;
        }
        Ok(Extent { moves: moves.into_iter().map(|mv| widest.write_move(mv)).collect(), shown: values.len() + 1 })
    }

    fn searched_extent(&self, budget: &mut Budget) -> Result<Extent> {
        if self.rules.is_sum() {
            let message = "a game with `pile_moves` can gain piles, so it has no fixed list of moves; use `moves`";
            return Err(Error::at(Reason::InvalidOption, "game", message));
        }
        let (mut extent, mut names) = (Extent { moves: Vec::new(), shown: 0 }, HashSet::default());
        self.walk(budget, |board, budget| {
            let shown = self.rules.rows(board, budget)?.iter().map(|row| row.len() + 1).sum();
            extent.shown = extent.shown.max(shown);
            let offered = self.offered(board).map(|transition| self.write_move(transition.mv));
            extent.moves.extend(offered.filter(|name| names.insert(name.clone())));
            check_count(extent.moves.len())
        })?;
        Ok(extent)
    }

    fn offered(&self, board: Board) -> impl Iterator<Item = Transition> {
        (!self.rules.is_over(board)).then(|| self.rules.transitions(board)).into_iter().flatten()
    }

    /// Visits the boards that follow the opening, but only one of those that differ just in where their span lies.
    fn walk(&self, budget: &mut Budget, mut visit: impl FnMut(Board, &mut Budget) -> Result<()>) -> Result<()> {
        let opening = Position::opening(&*self.rules).board;
        let (mut seen, mut unvisited) = (HashSet::from_iter([opening.moved_to_zero()]), vec![opening]);
        while let Some(board) = unvisited.pop() {
            budget.reserve::<u8>(BYTES_PER_BOARD)?;
            visit(board, budget)?;
            for Transition { after, .. } in self.offered(board) {
                budget.spend(STEPS_PER_MOVE)?;
                unvisited.extend(seen.insert(after.moved_to_zero()).then_some(after));
            }
        }
        Ok(())
    }
}

fn check_count(count: usize) -> Result<()> {
    if count <= MAX_MOVES {
        return Ok(());
    }
    let message =
        format!("there are over {MAX_MOVES} moves, too many to list; use a smaller game, or ask for the best");
    Err(Error::new(Reason::ListTooLong, message))
}
