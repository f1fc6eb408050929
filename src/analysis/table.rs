//! Explain's table of positions.

use std::ops::Range;

use foldhash::HashSet;

use super::Player;
use super::evaluator::Evaluator;
use crate::solver::{Board, Budget, Error, Move, Reason, Result, Rules};

pub(super) const MAX_TABLE_STONES: usize = 100;
/// More than a reply could carry, and so never worth finding.
const MAX_ENTRIES: usize = 200_000;
const STEPS_PER_MOVE: u64 = 50;
/// With its board's place in the search.
const BYTES_PER_ENTRY: usize = 2 * size_of::<TableEntry>() + 4 * size_of::<Board>();

/// A solved position, whatever the scores so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableEntry {
    /// As [`Position::remaining`](crate::Position::remaining).
    pub remaining: Range<usize>,
    /// As [`Position::max_take`](crate::Position::max_take).
    pub max_take: Option<usize>,
    /// As [`Position::min_take`](crate::Position::min_take).
    pub min_take: Option<usize>,
    /// Whose turn it is, only where the players' rules differ.
    pub to_move: Option<Player>,
    /// What the player to move scores from here on, less what the other does.
    pub net: i64,
    /// The first optimal move in tie order.
    pub best_move: Move,
}

/// The entries for `root` and what follows it: if `whole`, all that a textbook would list.
pub(super) fn table(
    evaluator: &mut Evaluator,
    root: Board,
    whole: bool,
    budget: &mut Budget,
) -> Result<Vec<TableEntry>> {
    let rules = evaluator.rules.clone();
    let mut boards = match whole.then(|| rules.textbook_boards(root)).flatten() {
        Some(boards) => boards,
        None => budget.scoped(|budget| reachable(&*rules, root, budget))?,
    };
    boards.sort_by_cached_key(|&board| (board.start, board.end, rules.take_limits(board), rules.mover(board)));
    let entries = boards.into_iter().map(|board| {
        let best = evaluator.best(board, budget)?.expect("the boards are unfinished");
        let limits = rules.take_limits(board);
        Ok(TableEntry {
            remaining: board.span(),
            max_take: limits.max.map(|count| count as usize),
            min_take: limits.min.map(|count| count as usize),
            to_move: rules.mover(board).map(|index| Player::BOTH[index]),
            net: best.worth,
            best_move: best.transition.mv,
        })
    });
    entries.collect()
}

/// The unfinished boards that play can reach, `root` included.
fn reachable(rules: &dyn Rules, root: Board, budget: &mut Budget) -> Result<Vec<Board>> {
    let mut boards = Vec::from_iter((!rules.is_over(root)).then_some(root));
    let (mut seen, mut expanded) = (HashSet::default(), 0);
    while let Some(&board) = boards.get(expanded) {
        expanded += 1;
        for transition in rules.legal(board, budget)? {
            budget.spend(STEPS_PER_MOVE)?;
            if !rules.is_over(transition.after) && seen.insert(transition.after) {
                budget.reserve::<u8>(BYTES_PER_ENTRY)?;
                boards.push(transition.after);
            }
        }
        if boards.len() > MAX_ENTRIES {
            let message = format!("the table would have over {MAX_ENTRIES} entries; ask with fewer stones left");
            return Err(Error::at(Reason::ReplyTooLarge, "include_table", message));
        }
    }
    Ok(boards)
}
