//! Any game in which a move takes neighbouring stones from an end, under rules that the caller states.
//!
//! In a ring every span starts below the row's length, and may end past it.

mod by_name;
mod check;
mod options;
mod presentation;
mod solvers;
mod turn;
mod words;

use std::ops::Range;
use std::sync::Arc;

pub(crate) use self::options::{Ends, HouseOptions, HouseScoring};
#[cfg(feature = "server")]
pub(crate) use self::options::{Formula, TakeCounts};
use self::turn::Turn;
use crate::solver::shared::takes;
use crate::solver::{About, Action, Board, Budget, Kind, Move, Options, Proposal, Result, Row, Rules, Side};
use crate::solver::{Solved, Solver, TakeLimits, Transition};

pub(in crate::solver) static ABOUT: About = About {
    name: "house_rules",
    title: "House rules",
    rules: "Two players take turns to take neighbouring stones from an end, under rules that you state: which \
            ends, how many stones, whether that depends on the last take, whether the stones form a ring, what \
            scores, and whether a player is greedy. Unless stated otherwise, a move takes any number of stones \
            from the left and scores them. The game ends when the player to move has no move.",
    recurrence: "It follows from the rules that are stated.",
    aliases: &[],
    options: by_name::SPECS,
    players: 2,
    presentation: presentation::DEFAULT,
    example: &[4, -6, 9, -3, -7, 2],
    max_len: 100,
    long_rows: Some("A longer row is served if its rules fit the work and memory budgets"),
    build: |row| Arc::<HouseOptions>::default().build(row),
};

#[derive(Clone)]
struct HouseRules {
    row: Row,
    options: Arc<HouseOptions>,
}

impl HouseRules {
    fn is_unopened_ring(&self, board: Board) -> bool {
        self.options.ring && board.len() == self.row.len()
    }

    /// `span`, moved so that in a ring it starts within the row.
    fn wrapped(&self, span: Range<usize>) -> Range<usize> {
        let lap = if self.options.ring && span.start >= self.row.len() { self.row.len() } else { 0 };
        span.start - lap..span.end - lap
    }

    /// The ends that the mover may take from.
    fn sides(&self, turn: Turn) -> &'static [Side] {
        match (self.options.ends(), turn.mover) {
            (Ends::Either, _) => &[Side::Left, Side::Right],
            (Ends::Own, 1) => &[Side::Right],
            _ => &[Side::Left],
        }
    }

    /// From how many places a count can be taken, unless it takes every stone.
    fn places(&self, board: Board) -> usize {
        if self.is_unopened_ring(board) { board.len() } else { self.sides(Turn::of(board)).len() }
    }

    /// How many moves are on offer. Taking every stone is one move, wherever it starts.
    fn move_count(&self, board: Board) -> u64 {
        let (turn, places) = (Turn::of(board), self.places(board) as u64);
        let takes_all = u64::from(turn.max == board.len());
        (turn.counts(&self.options).len() as u64 - takes_all) * places + takes_all
    }

    /// The move with this index in tie order.
    fn move_at(&self, board: Board, index: u64) -> Move {
        let (counts, places) = (Turn::of(board).counts(&self.options), self.places(board) as u64);
        self.move_from(board, counts.get((index / places) as usize), (index % places) as usize)
    }

    /// The move that takes `count` stones from one of the [places](Self::places).
    fn move_from(&self, board: Board, count: usize, place: usize) -> Move {
        if self.is_unopened_ring(board) {
            Move::Open { count, start: place }
        } else {
            Move::Take { count, side: self.sides(Turn::of(board))[place] }
        }
    }

    /// What a move on offer does.
    fn transition(&self, board: Board, mv: Move) -> Transition {
        let removed = self.removed(board, mv);
        let rest = board.len() - removed.len();
        let remaining = match mv {
            Move::Take { side: Side::Right, .. } => board.start..board.start + rest,
            _ => self.wrapped(removed.end..removed.end + rest),
        };
        let next = Turn::new(&self.options, rest, Some(removed.len()), 1 - Turn::of(board).mover);
        let points = match self.options.scoring() {
            HouseScoring::Taken => self.row.sum_around(removed),
            HouseScoring::Remaining => self.row.sum_around(remaining.clone()),
            HouseScoring::LastMove => next.is_over().into(),
        };
        Transition { mv, gain: if self.options.misere { -points } else { points }, after: next.on(remaining) }
    }
}

impl Rules for HouseRules {
    fn kind(&self) -> Kind {
        Kind::HouseRules
    }

    fn row(&self) -> &Row {
        &self.row
    }

    fn last_move_gain(&self) -> i64 {
        let gain = i64::from(self.options.scoring() == HouseScoring::LastMove);
        if self.options.misere { -gain } else { gain }
    }

    fn opening(&self, span: Range<usize>) -> Board {
        Turn::new(&self.options, span.len(), None, 0).on(span)
    }

    fn is_over(&self, board: Board) -> bool {
        Turn::of(board).is_over()
    }

    fn transitions(&self, board: Board) -> Box<dyn Iterator<Item = Transition> + '_> {
        Box::new((0..self.move_count(board)).map(move |index| self.transition(board, self.move_at(board, index))))
    }

    fn check(&self, board: Board, proposal: Proposal) -> std::result::Result<Transition, String> {
        self.complete(board, proposal).map(|mv| self.transition(board, mv))
    }

    fn is_forced(&self, board: Board) -> bool {
        self.options.greedy[Turn::of(board).mover]
    }

    fn removed(&self, board: Board, mv: Move) -> Range<usize> {
        match mv {
            Move::Open { count, start } => start..start + count,
            _ => self.wrapped(takes::removed(board, mv)),
        }
    }

    fn take_limits(&self, board: Board) -> TakeLimits {
        let turn = Turn::of(board);
        TakeLimits { min: Some(turn.min as u32), max: Some(turn.max as u32) }
    }

    fn mover(&self, board: Board) -> Option<usize> {
        self.options.players_differ().then(|| Turn::of(board).mover)
    }

    fn action(&self, board: Board, transition: Transition) -> Action {
        words::action(self, board, transition)
    }

    /// Stones are left over only if a minimum above 1, or a maximum under it, can occur.
    fn fixed_total(&self, board: Board) -> Option<i64> {
        let options = &*self.options;
        let one_is_always_legal = options.min_take.is_none_or(|min| min == 1)
            && options.counts.rising().first().is_none_or(|&count| count == 1)
            && options.next_min.is_none_or(|formula| formula.times == 0 && formula.plus <= 1)
            && options.next_max.is_none_or(|formula| formula.after(1) >= 1);
        let sum = self.row.sum_around(board.span());
        (one_is_always_legal && options.scoring() == HouseScoring::Taken).then_some(if options.misere {
            -sum
        } else {
            sum
        })
    }

    fn solver(&self, root: Board, budget: &mut Budget) -> Result<Box<dyn Solver>> {
        solvers::choose(self, root, budget)
    }

    fn solve_directly(&self, board: Board, _headroom: u64, budget: &mut Budget) -> Option<Result<Solved>> {
        solvers::solve_directly(self, board, budget)
    }
}
