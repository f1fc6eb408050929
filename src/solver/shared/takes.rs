//! The rules, notation and words of takes.

use std::ops::Range;

use crate::solver::{Action, Board, Move, Notation, Proposal, Row, Side, TakeLimits, Transition, Written, phrase};

pub(in crate::solver) static BY_COUNT: Notation = Notation {
    guide: "2 takes two stones from the left",
    caption: "how many stones each move takes",
    read: |word| Written::parse(word).filter(|written| written.count.is_some()).and_then(as_take),
    shorten: |written| Written { side: None, ..written },
};

pub(in crate::solver) static BY_SIDE: Notation = Notation {
    guide: "L takes the left stone, R the right",
    caption: "the end that each move takes from",
    read: |word| Written::parse(word).filter(|written| written.side.is_some()).and_then(as_take),
    shorten: |written| Written { count: None, ..written },
};

fn as_take(Written { count, side, start }: Written) -> Option<Proposal> {
    start.is_none().then_some(Proposal::Take { count, side })
}

/// A board of a game that limits takes from the left to `reach` stones.
pub(in crate::solver) fn with_reach(span: Range<usize>, reach: usize) -> Board {
    Board { state: reach.min(span.len()) as u64, ..Board::over(span) }
}

/// The most stones that the mover may take from such a board: never more than remain.
pub(in crate::solver) fn reach(board: Board) -> usize {
    board.state as usize
}

pub(in crate::solver) fn limits_from_left(board: Board) -> TakeLimits {
    TakeLimits { max: Some(reach(board) as u32), min: None }
}

/// The count of a legal take from the left.
pub(in crate::solver) fn check_from_left(board: Board, proposal: Proposal) -> Result<usize, String> {
    let legal = || phrase::choices(1, reach(board));
    match proposal {
        Proposal::Take { side: Some(Side::Right), .. } => {
            Err("stones cannot be taken from the right in this game; take from the left".into())
        }
        Proposal::Take { count: Some(count), .. } if (1..=reach(board)).contains(&count) => Ok(count),
        Proposal::Take { count: Some(count), .. } => {
            Err(format!("cannot take {}; the count must be {} here", phrase::counted(count, "stone"), legal()))
        }
        Proposal::Take { count: None, .. } => Err(format!("the take has no count; it must be {} here", legal())),
        _ => Err(format!("this game's moves are takes; make a take with a count of {}", legal())),
    }
}

/// A scoring take from the left, after which the next mover may take up to `next_reach`.
pub(in crate::solver) fn from_left(row: &Row, board: Board, count: usize, next_reach: usize) -> Transition {
    let rest = board.start + count;
    Transition {
        mv: Move::Take { count, side: Side::Left },
        gain: row.sum(board.start..rest),
        after: with_reach(rest..board.end, next_reach),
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
        _ => Err("this game's moves are takes; make a take with a side".into()),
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

fn count_and_side(mv: Move) -> (usize, Side) {
    let Move::Take { count, side } = mv else { unreachable!("{mv:?} is not on offer") };
    (count, side)
}

pub(in crate::solver) fn removed(board: Board, mv: Move) -> Range<usize> {
    match count_and_side(mv) {
        (count, Side::Left) => board.start..board.start + count,
        (count, Side::Right) => board.end - count..board.end,
    }
}

pub(in crate::solver) fn action(verb: &'static str, row: &Row, board: Board, mv: Move) -> Action {
    let (taken, (_, side)) = (phrase::stones(row, removed(board, mv)), count_and_side(mv));
    Action { verb, object: format!("{taken} from the {}", phrase::side(side)) }
}

/// The option at fault, and why, if these limits on a take make no game.
pub(in crate::solver) fn fault_in_limits(
    min: Option<u64>,
    max: Option<u64>,
    lists_zero: bool,
) -> Option<(&'static str, String)> {
    let zero = |name| Some((name, "a move takes at least one stone, so 0 is no count; use 1 or more".to_owned()));
    match (min, max) {
        (Some(0), _) => zero("min_take"),
        (_, Some(0)) => zero("max_take"),
        (Some(min), Some(max)) if max < min => {
            Some(("max_take", format!("{max} is under the smallest take; use {min} or more")))
        }
        _ if lists_zero => zero("counts"),
        _ => None,
    }
}
