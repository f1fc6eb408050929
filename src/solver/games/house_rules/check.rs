//! Completes a proposed move, or lists the moves on offer.

use super::turn::Turn;
use super::{HouseRules, words};
use crate::solver::{Board, Move, Proposal, Side, phrase};

impl HouseRules {
    /// The move as it is listed.
    pub(super) fn complete(&self, board: Board, proposal: Proposal) -> Result<Move, String> {
        let completed = match (proposal, self.is_unopened_ring(board)) {
            (Proposal::Open { count, start }, true) => self.complete_opening(board, count, start.unwrap_or(0)),
            (Proposal::Take { count, side }, false) => self.complete_take(board, count, side),
            (_, true) => Err("the ring must be opened first".into()),
            (Proposal::Open { .. }, false) if self.options.ring => Err("the ring is open already".into()),
            (Proposal::Open { .. }, false) => Err("the stones form no ring".into()),
            (_, false) => Err("this game's moves are takes".into()),
        };
        completed.map_err(|cause| format!("{cause}; here a move takes {}", self.offer(board)))
    }

    fn complete_opening(&self, board: Board, count: Option<usize>, start: usize) -> Result<Move, String> {
        let count = self.complete_count(board, count)?;
        if start >= board.len() {
            return Err(format!("the ring has no index {start}"));
        }
        Ok(Move::Open { count, start: if count == board.len() { 0 } else { start } })
    }

    fn complete_take(&self, board: Board, count: Option<usize>, side: Option<Side>) -> Result<Move, String> {
        let (count, sides) = (self.complete_count(board, count)?, self.sides(Turn::of(board)));
        let side = match side {
            Some(side) if !sides.contains(&side) => {
                return Err(format!("this player cannot take from the {}", phrase::side(side)));
            }
            _ if sides.len() == 1 || count == board.len() => sides[0],
            side => side.ok_or("the take has no side")?,
        };
        Ok(Move::Take { count, side })
    }

    fn complete_count(&self, board: Board, count: Option<usize>) -> Result<usize, String> {
        let turn = Turn::of(board);
        match count {
            Some(count) if turn.counts(&self.options).contains(count) => Ok(count),
            Some(count) => Err(format!("cannot take {}", phrase::counted(count, "stone"))),
            None if turn.min == turn.max => Ok(turn.min),
            None => Err("the move has no count".into()),
        }
    }

    /// "1, 3 or 4 stones from the left or the right".
    fn offer(&self, board: Board) -> String {
        let turn = Turn::of(board);
        let stones = words::stones(turn.counts(&self.options));
        if self.is_unopened_ring(board) {
            return format!("{stones} out of the ring, from index {} on", phrase::choices(0, board.len() - 1));
        }
        let sides = self.sides(turn).iter().map(|&side| format!("the {}", phrase::side(side)));
        format!("{stones} from {}", words::either_of(sides))
    }
}
