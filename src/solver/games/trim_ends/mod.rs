//! Stone Game VII.

use std::ops::Range;
use std::sync::Arc;

use crate::solver::shared::ends::{EndSolver, Payoff};
use crate::solver::shared::takes;
use crate::solver::{
    About, Action, Alias, Board, Budget, Kind, Marks, Move, Presentation, Proposal, Recurrence, Result, Row, Rules,
    Side, Solver, TableLayout, Transition, phrase,
};

pub(in crate::solver) static ABOUT: About = About {
    name: "trim_ends",
    title: "Stone Game VII",
    rules: "Two players take turns. Each removes one stone from either end and scores the sum of those that remain. \
            The game ends at one stone.",
    recurrence: "net(i, j) is the larger of sum(i + 1, j) - net(i + 1, j) and sum(i, j - 1) - net(i, j - 1): the \
                 mover scores what remains, then the other player nets from it. One stone nets 0.",
    aliases: &[Alias::plain("stone-game-vii"), Alias::plain("leetcode-1690")],
    options: &[],
    players: 2,
    presentation: Presentation {
        notation: &takes::BY_SIDE,
        marks: Marks::THROWN,
        table: TableLayout::BY_SPAN,
        counts_points: true,
    },
    example: &[6, 2, 9, 1, 4],
    max_len: Row::MAX_LEN,
    long_rows: None,
    build: |row| Arc::new(TrimEnds { row }),
};

struct TrimEnds {
    row: Row,
}

impl TrimEnds {
    fn transition(&self, board: Board, side: Side) -> Transition {
        takes::from_end(board, side, |after| self.row.sum(after.span()))
    }
}

impl Rules for TrimEnds {
    fn kind(&self) -> Kind {
        Kind::TrimEnds
    }

    fn row(&self) -> &Row {
        &self.row
    }

    fn is_over(&self, board: Board) -> bool {
        board.len() <= 1
    }

    fn transitions(&self, board: Board) -> Box<dyn Iterator<Item = Transition> + '_> {
        Box::new(takes::ends(board).map(move |side| self.transition(board, side)))
    }

    fn check(&self, board: Board, proposal: Proposal) -> std::result::Result<Transition, String> {
        takes::check_from_end(board, proposal).map(|side| self.transition(board, side))
    }

    fn removed(&self, board: Board, mv: Move) -> Range<usize> {
        takes::removed(board, mv)
    }

    fn action(&self, board: Board, transition: Transition) -> Action {
        let Action { verb, object } = takes::action("remove", &self.row, board, transition.mv);
        Action { verb, object: format!("{object}, leaving {}", phrase::stones(&self.row, transition.after.span())) }
    }

    fn recurrence(&self) -> Option<Recurrence> {
        Some(Recurrence::TrimEnds)
    }

    fn solver(&self, root: Board, budget: &mut Budget) -> Result<Box<dyn Solver>> {
        Ok(Box::new(EndSolver::new(&self.row, root, Payoff::Remaining(1), budget)?))
    }
}
