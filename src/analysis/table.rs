//! Explain's table of positions.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::evaluator::Evaluator;
use super::{ExplainOptions, Game, MoveDetail, Player, ShownRows};
use crate::solver::{Board, Budget, Error, Move, Reason, Result, Rules, Transition};

pub(super) const MAX_TABLE_STONES: usize = 100;
/// More than a reply could carry, and so never worth finding.
const MAX_ENTRIES: usize = 200_000;
/// Where each entry carries its rows.
const MAX_SHOWN_ENTRIES: usize = 5_000;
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
    /// As [`Game::rows`].
    pub rows: Vec<Vec<i64>>,
    /// What the player to move alone scores from here on, under best play in tie order. `None` only if that does not
    /// fit in 64 bits.
    pub total: Option<i64>,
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
    let indexes: HashMap<Board, usize> = boards.iter().copied().zip(0..).collect();
    let mut best_moves = Vec::with_capacity(boards.len());
    let entries = boards.iter().map(|&board| {
        let best = evaluator.best(board, budget)?.expect("the boards are unfinished");
        best_moves.push(best.transition);
        let limits = rules.take_limits(board);
        Ok(TableEntry {
            remaining: rules.span(board),
            max_take: limits.max.map(|count| count as usize),
            min_take: limits.min.map(|count| count as usize),
            to_move: rules.mover(board).map(|index| Player::BOTH[index]),
            net: best.worth,
            best_move: best.transition.mv,
            moves: Vec::new(),
            rows: Vec::new(),
            total: None,
        })
    });
    let mut entries = entries.collect::<Result<Vec<_>>>()?;
    add_totals(&best_moves, &indexes, &mut entries);
    if !game.position.is_on_a_row() {
        budget.scoped(|budget| add_rows(game, &boards, &mut entries, budget))?;
    }
    if options.table_moves {
        let count = count_moves(&**rules, &boards, budget)?;
        // The moves go to the caller, while an analyst's budget and solver live on.
        budget.holding(count * BYTES_PER_TABLE_MOVE, |budget| {
            add_moves(game, evaluator, &boards, &indexes, &mut entries, budget)
        })?;
    }
    Ok(entries)
}

/// An entry's total is half of its net plus what both players score together from there, which is its best move's
/// gain plus the same sum for the next entry. Each line of best play is followed only as far as a known sum.
fn add_totals(best_moves: &[Transition], indexes: &HashMap<Board, usize>, entries: &mut [TableEntry]) {
    let (mut together, mut line) = (vec![None; entries.len()], Vec::new());
    for (first, entry) in entries.iter_mut().enumerate() {
        let mut next = Some(first);
        while let Some(index) = next.filter(|&index| together[index].is_none()) {
            line.push(index);
            next = indexes.get(&best_moves[index].after).copied();
        }
        let mut sum: i128 = next.and_then(|index| together[index]).unwrap_or(0);
        while let Some(index) = line.pop() {
            sum += i128::from(best_moves[index].gain);
            together[index] = Some(sum);
        }
        entry.total = ((sum + i128::from(entry.net)) / 2).try_into().ok();
    }
}

fn add_rows(game: &Game, boards: &[Board], entries: &mut [TableEntry], budget: &mut Budget) -> Result<()> {
    let mut shown = ShownRows::default();
    for (&board, entry) in boards.iter().zip(entries) {
        entry.rows = shown.add_board(game, board, budget)?;
    }
    Ok(())
}

fn count_moves(rules: &dyn Rules, boards: &[Board], budget: &mut Budget) -> Result<usize> {
    let mut count = 0;
    for &board in boards {
        let moves = rules.legal(board, budget)?.take(MAX_TABLE_MOVES + 1).count();
        budget.spend(moves as u64 * STEPS_PER_MOVE)?;
        count += moves;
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
    indexes: &HashMap<Board, usize>,
    entries: &mut [TableEntry],
    budget: &mut Budget,
) -> Result<()> {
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
    let max_entries = if rules.kind().is_on_a_row() { MAX_ENTRIES } else { MAX_SHOWN_ENTRIES };
    while let Some(&board) = boards.get(expanded) {
        expanded += 1;
        for transition in rules.legal(board, budget)? {
            budget.spend(STEPS_PER_MOVE)?;
            if !rules.is_over(transition.after) && seen.insert(transition.after) {
                budget.reserve::<u8>(BYTES_PER_ENTRY)?;
                boards.push(transition.after);
            }
        }
        if boards.len() > max_entries {
            let message = format!("the table would have over {max_entries} entries; ask with fewer stones left");
            return Err(Error::at(Reason::ReplyTooLarge, "include_table", message));
        }
    }
    Ok(boards)
}
