//! Coins in a Line III, Stone Game, Predict the Winner.

use std::ops::Range;
use std::sync::Arc;

use crate::solver::shared::ends::{EndSolver, Payoff};
use crate::solver::shared::takes;
use crate::solver::{
    About, Action, Alias, Board, Budget, Kind, Marks, Move, Presentation, Proposal, Recurrence, Result, Row, Rules,
    Side, Solved, Solver, TableLayout, Transition,
};

pub(in crate::solver) static ABOUT: About = About {
    name: "take_ends",
    title: "Coins in a Line III",
    rules: "Two players take turns. Each takes one stone from either end and scores it. The game ends when no stone \
            is left.",
    recurrence: "net(i, j) is the larger of values[i] - net(i + 1, j) and values[j - 1] - net(i, j - 1): the mover \
                 scores an end stone, then the other player nets the rest. An empty row nets 0.",
    aliases: &[
        Alias::plain("coins-in-a-line-iii"),
        Alias::plain("lintcode-396"),
        Alias::plain("stone-game"),
        Alias::plain("leetcode-877"),
        Alias::plain("predict-the-winner"),
        Alias::plain("leetcode-486"),
        Alias::plain("removal-game"),
        Alias::plain("cses-1097"),
        Alias::plain("deque"),
        Alias::plain("atcoder-dp-l"),
    ],
    options: &[],
    players: 2,
    presentation: Presentation {
        notation: &takes::BY_SIDE,
        marks: Marks::TAKEN,
        table: TableLayout::BY_SPAN,
        counts_points: true,
    },
    example: &[3, 9, 1, 2],
    max_len: Row::MAX_LEN,
    long_rows: None,
    build: |row| Arc::new(TakeEnds { row }),
};

struct TakeEnds {
    row: Row,
}

impl TakeEnds {
    fn transition(&self, board: Board, side: Side) -> Transition {
        takes::from_end(board, side, |after| self.row.sum(board.span()) - self.row.sum(after.span()))
    }
}

impl Rules for TakeEnds {
    fn kind(&self) -> Kind {
        Kind::TakeEnds
    }

    fn row(&self) -> &Row {
        &self.row
    }

    fn is_over(&self, board: Board) -> bool {
        board.len() == 0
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
        takes::action("take", &self.row, board, transition.mv)
    }

    fn why_second_never_wins(&self) -> Option<&'static str> {
        self.row.len().is_multiple_of(2).then_some(
            "on a row of even length the first player can take all the stones at odd places or all those at even \
             ones, and so never loses; use an odd length",
        )
    }

    fn fixed_total(&self, board: Board) -> Option<i64> {
        Some(self.row.sum(board.span()))
    }

    fn recurrence(&self) -> Option<Recurrence> {
        Some(Recurrence::TakeEnds)
    }

    fn solver(&self, root: Board, budget: &mut Budget) -> Result<Box<dyn Solver>> {
        Ok(Box::new(EndSolver::new(&self.row, root, Payoff::Taken(1), budget)?))
    }

    fn solve_directly(&self, board: Board, _headroom: u64, budget: &mut Budget) -> Option<Result<Solved>> {
        let best = EndSolver::without_tables(&self.row, Payoff::Taken(1)).best(self, board, budget);
        Some(best.map(|best| Solved { best, total: self.row.sum(board.span()).into() }))
    }
}
