//! Stone Game II. A board's reach is 2M, or the whole row if that is shorter.

mod table;

use std::sync::Arc;

use crate::solver::shared::takes;
use crate::solver::{About, Action, Alias, Board, Budget, Kind, Proposal, Result, Row, Rules, Solver, Transition};

pub(in crate::solver) static ABOUT: About = About {
    name: "take_growing",
    title: "Stone Game II",
    rules: "Two players take turns. Each takes 1 to 2M stones from the left and scores them. M starts at 1 and \
            becomes the largest take so far. The game ends when no stone is left.",
    recurrence: "net(i, M) is the largest of sum(i, i + x) - net(i + x, max(M, x)), over every x from 1 to 2M that \
                 is within the row: the mover scores x stones, then the other player nets the rest. An empty row \
                 nets 0. An entry's max_take is 2M, or the number of stones left if that is less.",
    aliases: &[Alias::plain("stone-game-ii"), Alias::plain("leetcode-1140")],
    players: 2,
    final_len: 0,
    default_max_take: None,
    example: &[3, 8, 9, 4, 5],
    max_len: 15_000,
    long_rows: None,
    build: |row, _| Arc::new(TakeGrowing { row }),
};

struct TakeGrowing {
    row: Row,
}

impl TakeGrowing {
    fn transition(&self, board: Board, count: usize) -> Transition {
        takes::from_left(&self.row, board, count, board.reach.max(2 * count))
    }
}

impl Rules for TakeGrowing {
    fn kind(&self) -> Kind {
        Kind::TakeGrowing
    }

    fn row(&self) -> &Row {
        &self.row
    }

    fn opening(&self) -> Board {
        Board::over(0..self.row.len()).with_reach(2)
    }

    fn transitions(&self, board: Board) -> Box<dyn Iterator<Item = Transition> + '_> {
        Box::new((1..=board.reach).map(move |count| self.transition(board, count)))
    }

    fn check(&self, board: Board, proposal: Proposal) -> std::result::Result<Transition, String> {
        takes::check_from_left(board, proposal).map(|count| self.transition(board, count))
    }

    fn action(&self, board: Board, transition: Transition) -> Action {
        takes::action("take", &self.row, board, transition)
    }

    fn fixed_total(&self, board: Board) -> Option<i64> {
        Some(self.row.sum(board.span()))
    }

    fn solver(&self, _root: Board, budget: &mut Budget) -> Result<Box<dyn Solver>> {
        Ok(Box::new(table::Table::new(self.row.clone(), budget)?))
    }
}
