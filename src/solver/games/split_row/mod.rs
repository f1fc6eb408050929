//! Stone Game V.

mod alignment;
mod attempts;
mod bounds;
mod cache;
mod cells;
mod checksums;
mod copies;
mod cuts;
mod memo;
mod moves;
mod plain;
mod pruning;
mod repeats;
mod rounding;
mod runs;
mod search;
mod signed_cuts;
mod solver;
mod sorted;
mod table;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::Arc;

use crate::solver::{
    About, Action, Alias, Board, Budget, Kind, Marks, Move, Notation, Presentation, Proposal, Recurrence, Result, Row,
    Rules, Side, Solved, Solver, TableLayout, Transition, Written, phrase,
};

pub(in crate::solver) static ABOUT: About = About {
    name: "split_row",
    title: "Stone Game V",
    rules: "One player cuts the row into two non-empty parts. The part with the larger sum is thrown away; the \
            player scores the other part's sum and plays on with it. On equal sums the player chooses. The game \
            ends at one stone.",
    recurrence: "net(i, j) is the largest of sum(kept) + net(kept), over every cut between i and j, where kept is \
                 the part with the smaller sum, or either part on equal sums. One stone nets 0.",
    aliases: &[Alias::plain("stone-game-v"), Alias::plain("leetcode-1563")],
    options: &[],
    players: 1,
    presentation: Presentation {
        notation: &NOTATION,
        marks: Marks { is_cut: true, ..Marks::THROWN },
        table: TableLayout::BY_SPAN,
        counts_points: true,
    },
    example: &[7, 3, 4, 5, 6, 6],
    max_len: table::MAX_LEN,
    long_rows: Some("A longer row must fit the work budget; nearly all do, with negative values or without"),
    build: |row| Arc::new(SplitRow { row }),
};

static NOTATION: Notation = Notation {
    guide: "3L cuts after 3 stones and keeps the left part, 3R the right; 3 will do unless they tie",
    caption: "the stones left of each cut, and the part kept",
    read: |word| match Written::parse(word)? {
        Written { count: Some(left_count), side: keep, start: None } => Some(Proposal::Split { left_count, keep }),
        _ => None,
    },
    shorten: |written| written,
};

/// Where a split cuts `board`, and the part that it keeps.
fn cut_and_side(board: Board, mv: Move) -> (usize, Side) {
    let Move::Split { left_count, keep } = mv else { unreachable!("{mv:?} is not on offer") };
    (board.start + left_count, keep)
}

struct SplitRow {
    row: Row,
}

/// The cut before stone `cut`, legal or not.
fn transition(row: &Row, board: Board, cut: usize, keep: Side) -> Transition {
    let after = Board::over(match keep {
        Side::Left => board.start..cut,
        Side::Right => cut..board.end,
    });
    Transition { mv: Move::Split { left_count: cut - board.start, keep }, gain: row.sum(after.span()), after }
}

impl SplitRow {
    fn transitions_at(&self, board: Board, cut: usize) -> impl Iterator<Item = Transition> + use<> {
        let sum = self.row.sum(board.span());
        let both = [Side::Left, Side::Right].map(|keep| transition(&self.row, board, cut, keep));
        both.into_iter().filter(move |transition| 2 * transition.gain <= sum)
    }
}

impl Rules for SplitRow {
    fn kind(&self) -> Kind {
        Kind::SplitRow
    }

    fn row(&self) -> &Row {
        &self.row
    }

    fn is_over(&self, board: Board) -> bool {
        board.len() <= 1
    }

    fn transitions(&self, board: Board) -> Box<dyn Iterator<Item = Transition> + '_> {
        Box::new((board.start + 1..board.end).flat_map(move |cut| self.transitions_at(board, cut)))
    }

    fn check(&self, board: Board, proposal: Proposal) -> std::result::Result<Transition, String> {
        let legal = || phrase::choices(1, board.len() - 1);
        let Proposal::Split { left_count, keep } = proposal else {
            return Err(format!("this game's moves are splits; make a split after stone {}", legal()));
        };
        if !(1..board.len()).contains(&left_count) {
            let (cut, len) = (phrase::counted(left_count, "stone"), board.len());
            return Err(format!("cannot cut after {cut} of {len}; the cut must come after stone {} here", legal()));
        }
        let cut = board.start + left_count;
        let (left, right) = (self.row.sum(board.start..cut), self.row.sum(cut..board.end));
        let lighter = if left < right { Side::Left } else { Side::Right };
        match keep {
            None if left == right => Err(format!("both parts sum to {left}; say which to keep, the left or the right")),
            Some(keep) if left != right && keep != lighter => Err(format!(
                "the left part sums to {left} and the right to {right}; only the smaller, the {}, may be kept",
                phrase::side(lighter)
            )),
            _ => Ok(transition(&self.row, board, cut, keep.unwrap_or(lighter))),
        }
    }

    fn removed(&self, board: Board, mv: Move) -> Range<usize> {
        match cut_and_side(board, mv) {
            (cut, Side::Left) => cut..board.end,
            (cut, Side::Right) => board.start..cut,
        }
    }

    fn action(&self, board: Board, transition: Transition) -> Action {
        let (kept, thrown) = (transition.after.span(), self.removed(board, transition.mv));
        let (cut, side) = cut_and_side(board, transition.mv);
        let object = format!(
            "after stone {}, keeping {} on the {} and throwing away a sum of {}",
            cut - board.start,
            phrase::stones(&self.row, kept),
            phrase::side(side),
            self.row.sum(thrown)
        );
        Action { verb: "cut", object }
    }

    fn textbook_boards(&self, root: Board) -> Option<Vec<Board>> {
        let spans = root.span().flat_map(|start| (start + 2..=root.end).map(move |end| start..end));
        Some(spans.map(Board::over).collect())
    }

    fn recurrence(&self) -> Option<Recurrence> {
        Some(Recurrence::SplitRow)
    }

    fn solver(&self, root: Board, budget: &mut Budget) -> Result<Box<dyn Solver>> {
        solver::new(&self.row, root, budget)
    }

    /// No total of a row without negative values passes 10^18, so there is always headroom.
    fn solve_directly(&self, board: Board, _: u64, budget: &mut Budget) -> Option<Result<Solved>> {
        let best = attempts::best_directly(&self.row, board, budget).transpose()?;
        Some(best.map(|best| Solved { best, total: best.worth.into() }))
    }
}
