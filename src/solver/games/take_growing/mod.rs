//! Stone Game II. A board's reach is 2M, or the whole row if that is shorter.

mod table;

use std::ops::Range;
use std::sync::Arc;

use crate::solver::shared::takes;
use crate::solver::{
    About, Action, Alias, Board, Budget, Columns, Kind, Marks, Move, Presentation, Proposal, Result, Row, Rules,
    Solver, TableLayout, TakeLimits, Transition,
};

pub(in crate::solver) static ABOUT: About = About {
    name: "take_growing",
    title: "Stone Game II",
    rules: "Two players take turns. Each takes 1 to 2M stones from the left and scores them. M starts at 1 and \
            becomes the largest take so far. The game ends when no stone is left.",
    recurrence: "net(i, M) is the largest of sum(i, i + x) - net(i + x, max(M, x)), over every x from 1 to 2M that \
                 is within the row: the mover scores x stones, then the other player nets the rest. An empty row \
                 nets 0. Once 2M reaches the end of the row, a larger M changes nothing, and one entry stands for all.",
    aliases: &[Alias::plain("stone-game-ii"), Alias::plain("leetcode-1140")],
    options: &[],
    players: 2,
    presentation: Presentation { notation: &takes::BY_COUNT, marks: Marks::TAKEN, table: TABLE, counts_points: true },
    example: &[3, 8, 9, 4, 5],
    max_len: 15_000,
    long_rows: None,
    build: |row| Arc::new(TakeGrowing { row }),
};

const TABLE: TableLayout = TableLayout {
    columns: Columns::Limits(|limits| format!("M={}", limits.max.unwrap_or(0).div_ceil(2))),
    meaning: "on, when up to 2M may be taken",
};

struct TakeGrowing {
    row: Row,
}

impl TakeGrowing {
    fn transition(&self, board: Board, count: usize) -> Transition {
        takes::from_left(&self.row, board, count, takes::reach(board).max(2 * count))
    }
}

impl Rules for TakeGrowing {
    fn kind(&self) -> Kind {
        Kind::TakeGrowing
    }

    fn row(&self) -> &Row {
        &self.row
    }

    fn opening(&self, span: Range<usize>) -> Board {
        takes::with_reach(span, 2)
    }

    fn is_over(&self, board: Board) -> bool {
        board.len() == 0
    }

    fn transitions(&self, board: Board) -> Box<dyn Iterator<Item = Transition> + '_> {
        Box::new((1..=takes::reach(board)).map(move |count| self.transition(board, count)))
    }

    fn check(&self, board: Board, proposal: Proposal) -> std::result::Result<Transition, String> {
        takes::check_from_left(board, proposal).map(|count| self.transition(board, count))
    }

    fn removed(&self, board: Board, mv: Move) -> Range<usize> {
        takes::removed(board, mv)
    }

    fn take_limits(&self, board: Board) -> TakeLimits {
        takes::limits_from_left(board)
    }

    fn action(&self, board: Board, transition: Transition) -> Action {
        takes::action("take", &self.row, board, transition.mv)
    }

    fn fixed_total(&self, board: Board) -> Option<i64> {
        Some(self.row.sum(board.span()))
    }

    fn solver(&self, _root: Board, budget: &mut Budget) -> Result<Box<dyn Solver>> {
        Ok(Box::new(table::LimitTable::new(self.row.clone(), budget)?))
    }
}
