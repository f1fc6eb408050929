//! Coins in a Line II and Stone Game III.

mod options;

use std::ops::Range;

pub(crate) use self::options::TakeLeftOptions;
use crate::solver::shared::{left_sweep, left_table::LeftTable, takes};
use crate::solver::{
    About, Action, Alias, Board, Budget, Kind, Marks, Move, OptionSpec, Options, Presentation, Proposal, Rated,
    Recurrence, Result, Row, Rules, Solved, Solver, TableLayout, TakeLimits, Transition,
};

pub(in crate::solver) static ABOUT: About = About {
    name: "take_left",
    title: "Coins in a Line II",
    rules: "Two players take turns. Each takes 1 or 2 stones from the left, and scores them. The game ends when \
            no stone is left.",
    recurrence: "net(i) is the largest of sum(i, j) - net(j), over every take that ends at some j within the row: \
                 the mover scores the stones taken, then the other player nets net(j). An empty row nets 0.",
    aliases: &[
        Alias::plain("coins-in-a-line-ii"),
        Alias::plain("lintcode-395"),
        Alias { name: "stone-game-iii", options: &[("max_take", "3")] },
        Alias { name: "leetcode-1406", options: &[("max_take", "3")] },
    ],
    options: &[OptionSpec {
        name: "max_take",
        value: Some("N"),
        help: "the most stones that one move may take (2 if not set)",
        choices: &[],
    }],
    players: 2,
    presentation: Presentation {
        notation: &takes::BY_COUNT,
        marks: Marks::TAKEN,
        table: TableLayout::BY_START,
        counts_points: true,
    },
    example: &[1, 2, 4],
    max_len: Row::MAX_LEN,
    long_rows: None,
    build: |row| TakeLeftOptions::default().build(row),
};

struct TakeLeft {
    row: Row,
    max_take: usize,
}

/// A board's reach is `max_take` until fewer stones remain, so it serves as the next limit too.
fn transition_to(rules: &dyn Rules, board: Board, rest: usize) -> Transition {
    takes::from_left(rules.row(), board, rest - board.start, takes::reach(board))
}

impl TakeLeft {
    fn solve(&self, board: Board, budget: &mut Budget) -> Result<Solved> {
        let (count, worth) = left_sweep::best_take(&self.row.prefix()[board.start..], takes::reach(board), budget)?;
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

    fn opening(&self, span: Range<usize>) -> Board {
        takes::with_reach(span, self.max_take)
    }

    fn is_over(&self, board: Board) -> bool {
        board.len() == 0
    }

    fn transitions(&self, board: Board) -> Box<dyn Iterator<Item = Transition> + '_> {
        Box::new((1..=takes::reach(board)).map(move |count| transition_to(self, board, board.start + count)))
    }

    fn check(&self, board: Board, proposal: Proposal) -> std::result::Result<Transition, String> {
        takes::check_from_left(board, proposal).map(|count| transition_to(self, board, board.start + count))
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

    fn recurrence(&self) -> Option<Recurrence> {
        Some(Recurrence::TakeLeft)
    }

    fn solver(&self, root: Board, budget: &mut Budget) -> Result<Box<dyn Solver>> {
        LeftTable::build(root, transition_to, budget, |nets, budget| {
            left_sweep::all_nets(&self.row.prefix()[root.start..], takes::reach(root), budget, |start, net| {
                nets[start] = net
            })
        })
    }

    fn solve_directly(&self, board: Board, _headroom: u64, budget: &mut Budget) -> Option<Result<Solved>> {
        Some(self.solve(board, budget))
    }
}
