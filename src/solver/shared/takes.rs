//! Checking and describing takes.

use crate::solver::{Action, Board, Move, Proposal, Row, Side, Transition, phrase};

/// The count of a legal take from the left.
pub(in crate::solver) fn check_from_left(board: Board, proposal: Proposal) -> Result<usize, String> {
    let legal = || phrase::choices(1, board.reach);
    match proposal {
        Proposal::Take { side: Some(Side::Right), .. } => {
            Err("stones cannot be taken from the right in this game; take from the left".into())
        }
        Proposal::Take { count: Some(count), .. } if (1..=board.reach).contains(&count) => Ok(count),
        Proposal::Take { count: Some(count), .. } => {
            Err(format!("cannot take {}; the count must be {} here", phrase::counted(count, "stone"), legal()))
        }
        Proposal::Take { count: None, .. } => Err(format!("the take has no count; it must be {} here", legal())),
        _ => Err(format!("this game's moves are takes; send a take with a count of {}", legal())),
    }
}

/// A scoring take from the left, after which the next mover may take up to `next_reach`.
pub(in crate::solver) fn from_left(row: &Row, board: Board, count: usize, next_reach: usize) -> Transition {
    let rest = board.start + count;
    Transition {
        mv: Move::Take { count, side: Side::Left },
        gain: row.sum(board.start..rest),
        after: Board::over(rest..board.end).with_reach(next_reach),
    }
}

/// The side of a legal take of one end stone. The last stone counts as the left one.
pub(in crate::solver) fn check_from_end(board: Board, proposal: Proposal) -> Result<Side, String> {
    match proposal {
        Proposal::Take { count: Some(count), .. } if count != 1 => {
            Err(format!("cannot take {count} stones; the count must be 1, or left out"))
        }
        Proposal::Take { .. } if board.len() == 1 => Ok(Side::Left),
        Proposal::Take { side, .. } => side.ok_or_else(|| "the take has no side; name the left or the right".into()),
        _ => Err("this game's moves are takes; send a take with a side".into()),
    }
}

/// A take of one end stone, scoring what `gain` makes of the board after it.
pub(in crate::solver) fn from_end(board: Board, side: Side, gain: impl FnOnce(Board) -> i64) -> Transition {
    let after = Board::over(match side {
        Side::Left => board.start + 1..board.end,
        Side::Right => board.start..board.end - 1,
    });
    Transition { mv: Move::Take { count: 1, side }, gain: gain(after), after }
}

/// The sides that end stones can come from, in tie order.
pub(in crate::solver) fn ends(board: Board) -> impl Iterator<Item = Side> {
    [Side::Left, Side::Right].into_iter().take(board.len())
}

pub(in crate::solver) fn action(verb: &'static str, row: &Row, board: Board, transition: Transition) -> Action {
    let side = if transition.after.start > board.start { Side::Left } else { Side::Right };
    let taken = phrase::stones(row, board.removed(transition.after));
    Action { verb, object: format!("{taken} from the {}", phrase::side(side)) }
}
