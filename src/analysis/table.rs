//! Explain's table of positions.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::evaluator::Evaluator;
use super::{ExplainOptions, Game, MoveDetail, Player};
use crate::solver::{Board, Budget, Error, Move, Reason, Result, Rules};

pub(super) const MAX_TABLE_STONES: usize = 100;
/// More than a reply could carry, and so never worth finding.
const MAX_ENTRIES: usize = 200_000;
const STEPS_PER_MOVE: u64 = 50;
/// With its board's place in the search.
const BYTES_PER_ENTRY: usize = 2 * size_of::<TableEntry>() + 4 * size_of::<Board>();
/// Likewise more than a reply could carry.
const MAX_TABLE_MOVES: usize = 70_000;
const STEPS_PER_TABLE_MOVE: u64 = 1_000;
/// With its detail, and the message made of both.
const BYTES_PER_TABLE_MOVE: usize = 640;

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
    /// With [`ExplainOptions::table_moves`], every legal move in tie order. `net` is the largest worth.
    pub moves: Vec<TableMove>,
}

/// One term of an entry's recurrence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableMove {
    /// The move.
    pub mv: Move,
    /// The points that it scores at once.
    pub gain: i64,
    /// The index in the table of the entry that it leads to, unless it ends the game.
    pub next: Option<usize>,
    /// `gain` less that entry's net, or in a one-player game plus it.
    pub worth: i64,
    /// How to show it.
    pub detail: MoveDetail,
}

/// The entries for the game's position and what follows it.
pub(super) fn table(
    game: &Game,
    evaluator: &mut Evaluator,
    options: &ExplainOptions,
    budget: &mut Budget,
) -> Result<Vec<TableEntry>> {
    let (rules, root) = (&game.rules, game.position.board);
    let mut boards = match options.whole_table.then(|| rules.textbook_boards(root)).flatten() {
        Some(boards) => boards,
        None => budget.scoped(|budget| reachable(&**rules, root, budget))?,
    };
    boards.sort_by_cached_key(|&board| (board.start, board.end, rules.take_limits(board), rules.mover(board)));
    let entries = boards.iter().map(|&board| {
        let best = evaluator.best(board, budget)?.expect("the boards are unfinished");
        let limits = rules.take_limits(board);
        Ok(TableEntry {
            remaining: board.span(),
            max_take: limits.max.map(|count| count as usize),
            min_take: limits.min.map(|count| count as usize),
            to_move: rules.mover(board).map(|index| Player::BOTH[index]),
            net: best.worth,
            best_move: best.transition.mv,
            moves: Vec::new(),
        })
    });
    let mut entries = entries.collect::<Result<Vec<_>>>()?;
    if options.table_moves {
        let count = count_moves(&**rules, &boards, budget)?;
        // The moves go to the caller, while an analyst's budget and solver live on.
        budget.holding(count * BYTES_PER_TABLE_MOVE, |budget| {
            add_moves(game, evaluator, &boards, &mut entries, budget)
        })?;
    }
    Ok(entries)
}

fn count_moves(rules: &dyn Rules, boards: &[Board], budget: &mut Budget) -> Result<usize> {
    let mut count = 0;
    for &board in boards {
        count += rules.legal(board, budget)?.count();
        if count > MAX_TABLE_MOVES {
            let message = format!("the table would list over {MAX_TABLE_MOVES} moves; ask with fewer stones left");
            return Err(Error::at(Reason::ReplyTooLarge, "include_table", message));
        }
    }
    Ok(count)
}

/// `boards` are those of the `entries`.
fn add_moves(
    game: &Game,
    evaluator: &mut Evaluator,
    boards: &[Board],
    entries: &mut [TableEntry],
    budget: &mut Budget,
) -> Result<()> {
    let indexes: HashMap<Board, usize> = boards.iter().copied().zip(0..).collect();
    for (&board, entry) in boards.iter().zip(entries) {
        for transition in game.rules.legal(board, budget)? {
            budget.spend(STEPS_PER_TABLE_MOVE)?;
            entry.moves.push(TableMove {
                mv: transition.mv,
                gain: transition.gain,
                next: indexes.get(&transition.after).copied(),
                worth: evaluator.rate(transition, budget)?.worth,
                detail: game.detail_on(board, transition.mv),
            });
        }
    }
    Ok(())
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
