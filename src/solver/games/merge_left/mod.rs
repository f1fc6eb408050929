//! Stone Game VIII. The stone at a board's start stands for all that were merged.

mod sweep;

use std::ops::Range;
use std::sync::Arc;

use crate::solver::shared::left_table::LeftTable;
use crate::solver::{
    About, Action, Alias, Board, Budget, Kind, Marks, Move, Notation, Presentation, Proposal, Rated, Recurrence,
    Result, Row, Rules, Solved, Solver, TableLayout, Transition, Written, phrase,
};

pub(in crate::solver) static ABOUT: About = About {
    name: "merge_left",
    title: "Stone Game VIII",
    rules: "Two players take turns. Each merges the two or more leftmost stones into one and scores its value. \
            The game ends at one stone.",
    recurrence: "With stones 0 to i merged, net(i) is the largest of sum(0, k + 1) - net(k), over every later stone \
                 k: the mover scores the new stone, then the other player nets net(k). One stone nets 0.",
    aliases: &[Alias::plain("stone-game-viii"), Alias::plain("leetcode-1872")],
    options: &[],
    players: 2,
    presentation: Presentation {
        notation: &NOTATION,
        marks: Marks { meaning: "merged and scored", ..Marks::TAKEN },
        table: TableLayout::BY_START,
        counts_points: true,
    },
    example: &[4, -6, 5, -7, 3, 2],
    max_len: Row::MAX_LEN,
    long_rows: None,
    build: |row| Arc::new(MergeLeft { row }),
};

static NOTATION: Notation = Notation {
    guide: "3 merges the three leftmost stones",
    caption: "how many stones each move merges",
    read: |word| match Written::parse(word)? {
        Written { count: Some(count), side: None, start: None } => Some(Proposal::Merge { count }),
        _ => None,
    },
    shorten: |written| written,
};

struct MergeLeft {
    row: Row,
}

/// The merge that ends with stone `last`.
fn transition_to(rules: &dyn Rules, board: Board, last: usize) -> Transition {
    let mv = Move::Merge { count: last - board.start + 1 };
    Transition { mv, gain: rules.row().sum(0..last + 1), after: Board::over(last..board.end) }
}

impl MergeLeft {
    /// What a merge that ends with each stone of `board` scores.
    fn gains(&self, board: Board) -> &[i64] {
        &self.row.prefix()[board.start + 1..]
    }

    /// The sum of the positive stones, which no gain passes.
    fn ceiling(&self) -> i64 {
        (self.row.magnitude() as i64 + self.row.sum(0..self.row.len())) / 2
    }

    /// Solves without a table. Returns `None` if a running total might pass `headroom`. The line is then played out as
    /// in the other methods, so that all of them agree on whether it overflows.
    fn solve(&self, board: Board, headroom: u64, budget: &mut Budget) -> Result<Option<Solved>> {
        let line = sweep::best_line(self.gains(board), self.ceiling(), budget, |_, _| ())?;
        let transition = transition_to(self, board, board.start + line.first_stop);
        let best = Rated { transition, worth: line.net };
        Ok((line.turnover <= headroom).then_some(Solved { best, total: line.total.into() }))
    }
}

impl Rules for MergeLeft {
    fn kind(&self) -> Kind {
        Kind::MergeLeft
    }

    fn row(&self) -> &Row {
        &self.row
    }

    fn is_over(&self, board: Board) -> bool {
        board.len() <= 1
    }

    fn transitions(&self, board: Board) -> Box<dyn Iterator<Item = Transition> + '_> {
        Box::new((board.start + 1..board.end).map(move |last| transition_to(self, board, last)))
    }

    fn check(&self, board: Board, proposal: Proposal) -> std::result::Result<Transition, String> {
        let legal = || phrase::choices(2, board.len());
        match proposal {
            Proposal::Merge { count } if (2..=board.len()).contains(&count) => {
                Ok(transition_to(self, board, board.start + count - 1))
            }
            Proposal::Merge { count } => {
                Err(format!("cannot merge {}; the count must be {} here", phrase::counted(count, "stone"), legal()))
            }
            _ => Err(format!("this game's moves are merges; make a merge with a count of {}", legal())),
        }
    }

    fn removed(&self, board: Board, mv: Move) -> Range<usize> {
        let Move::Merge { count } = mv else { unreachable!("{mv:?} is not on offer") };
        board.start..board.start + count - 1
    }

    /// The stone that stays to stand for the merge is part of it.
    fn parts(&self, removed: Range<usize>, remaining: Range<usize>) -> [Range<usize>; 2] {
        [removed.start..removed.end + 1, remaining.start + 1..remaining.end]
    }

    fn leftmost_stone(&self, index: usize) -> i64 {
        self.row.sum(0..index + 1)
    }

    fn action(&self, board: Board, transition: Transition) -> Action {
        let added = board.start + 1..transition.after.start + 1;
        let merged = std::iter::once(self.leftmost_stone(board.start)).chain(self.row.values(added.clone()));
        Action { verb: "merge", object: format!("{} into one", phrase::list(added.len() + 1, merged)) }
    }

    fn recurrence(&self) -> Option<Recurrence> {
        Some(Recurrence::MergeLeft)
    }

    fn solver(&self, root: Board, budget: &mut Budget) -> Result<Box<dyn Solver>> {
        LeftTable::build(root, transition_to, budget, |nets, budget| {
            if root.len() < 2 {
                return Ok(());
            }
            sweep::best_line(self.gains(root), self.ceiling(), budget, |start, net| nets[start] = net).map(drop)
        })
    }

    fn solve_directly(&self, board: Board, headroom: u64, budget: &mut Budget) -> Option<Result<Solved>> {
        self.solve(board, headroom, budget).transpose()
    }
}
