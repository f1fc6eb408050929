//! Coins in a Line II and Stone Game III.

mod sweep;

use std::sync::Arc;

use crate::solver::shared::{left_table::LeftTable, takes};
use crate::solver::{About, Action, Alias, Board, Budget, Kind, Proposal, Rated, Result, Row, Rules};
use crate::solver::{Solved, Solver, Transition};

pub(in crate::solver) static ABOUT: About = About {
    name: "take_left",
    title: "Coins in a Line II",
    rules: "Two players take turns. Each takes 1 to max_take stones (2 by default) from the left and scores them. \
            The game ends when no stone is left.",
    recurrence: "net(i) is the largest of sum(i, j) - net(j), over every j from i + 1 to i + max_take that is within \
                 the row: the mover scores the stones taken, then the other player nets net(j). An empty row nets 0.",
    aliases: &[
        Alias::plain("coins-in-a-line-ii"),
        Alias::plain("lintcode-395"),
        Alias { name: "stone-game-iii", max_take: Some(3) },
        Alias { name: "leetcode-1406", max_take: Some(3) },
    ],
    players: 2,
    final_len: 0,
    default_max_take: Some(2),
    example: &[1, 2, 4],
    max_len: Row::MAX_LEN,
    long_rows: None,
    build: |row, max_take| Arc::new(TakeLeft { row, max_take }),
};

struct TakeLeft {
    row: Row,
    max_take: usize,
}

/// A board's reach is `max_take` until fewer stones remain, so it serves as the next limit too.
fn transition_to(rules: &dyn Rules, board: Board, rest: usize) -> Transition {
    takes::from_left(rules.row(), board, rest - board.start, board.reach)
}

impl TakeLeft {
    fn solve(&self, board: Board, budget: &mut Budget) -> Result<Solved> {
        let (count, worth) = sweep::best_take(&self.row.prefix()[board.start..], board.reach, budget)?;
        let transition = transition_to(self, board, board.start + count);
        Ok(Solved { best: Rated { transition, worth }, total: self.row.sum(board.span()).into() })
    }
}

impl Rules for TakeLeft {
    fn kind(&self) -> Kind {
        Kind::TakeLeft
    }

    fn row(&self) -> &Row {
        &self.row
    }

    fn opening(&self) -> Board {
        Board::over(0..self.row.len()).with_reach(self.max_take)
    }

    fn transitions(&self, board: Board) -> Box<dyn Iterator<Item = Transition> + '_> {
        Box::new((1..=board.reach).map(move |count| transition_to(self, board, board.start + count)))
    }

    fn check(&self, board: Board, proposal: Proposal) -> std::result::Result<Transition, String> {
        takes::check_from_left(board, proposal).map(|count| transition_to(self, board, board.start + count))
    }

    fn action(&self, board: Board, transition: Transition) -> Action {
        takes::action("take", &self.row, board, transition)
    }

    fn fixed_total(&self, board: Board) -> Option<i64> {
        Some(self.row.sum(board.span()))
    }

    fn solver(&self, root: Board, budget: &mut Budget) -> Result<Box<dyn Solver>> {
        LeftTable::build(root, transition_to, budget, |nets, budget| {
            sweep::all_nets(&self.row.prefix()[root.start..], root.reach, nets, budget)
        })
    }

    fn solve_directly(&self, board: Board, budget: &mut Budget) -> Option<Result<Solved>> {
        Some(self.solve(board, budget))
    }
}
