//! The most that Solve, or Explain with its default options, spends once a table is filled.

use super::tabled::STEPS_PER_MOVE;
use crate::solver::games::house_rules::HouseRules;
use crate::solver::games::house_rules::options::Ends;
use crate::solver::games::house_rules::turn::{LegalCounts, Turn, limits};
use crate::solver::{Board, Rules};

/// The root's moves are looked through for the best, for the ranking and for the line.
const PASSES_OVER_OPENING: u64 = 3;
/// The summary finds the replies to the best move, the greedy one and the runner-up.
const REPLIES: u64 = 3;
const EXPLAINED_ROUNDS: u64 = 100;
/// What Explain charges for a round, with a share of its listed moves and its summary.
const STEPS_PER_EXPLAINED_ROUND: u64 = 600;
const STEPS_PER_SUMMARY: u64 = 2_500;

/// How a solver finds a board's best move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Finding {
    /// It reads the table's entries in order, at one step each, and knows the greedy moves.
    FromTable,
    /// It rates one move for each count.
    ByCount,
    /// It rates every move.
    ByMove,
}

#[derive(Clone, Copy)]
pub(super) struct Questions<'a> {
    pub game: &'a HouseRules,
    pub root: Board,
    pub finding: Finding,
}

impl Questions<'_> {
    /// The steps that the questions would take if the root had only `len` stones.
    pub(super) fn steps(&self, len: usize) -> u64 {
        let explained = EXPLAINED_ROUNDS.min(len as u64);
        // Only playing the whole line out gives totals that depend on it.
        let whole = if self.game.fixed_total(self.root).is_some() { 0 } else { self.most_rounds(len) };
        let lines = self.line_steps(len, explained).saturating_add(self.line_steps(len, whole));
        let rated = PASSES_OVER_OPENING * self.opening_moves(len) + REPLIES * self.sides() * self.most_counts(len);
        let words = STEPS_PER_EXPLAINED_ROUND * explained + STEPS_PER_SUMMARY;
        rated.saturating_mul(STEPS_PER_MOVE).saturating_add(lines).saturating_add(words)
    }

    fn line_steps(&self, len: usize, rounds: u64) -> u64 {
        // A search stops at the best move, having passed no more counts than that move takes stones.
        let passed = (rounds * self.most_counts(len)).min(len as u64);
        match self.finding {
            Finding::FromTable => STEPS_PER_MOVE * rounds + passed,
            _ if self.game.options.greedy == [false; 2] => STEPS_PER_MOVE * self.sides() * passed,
            _ => STEPS_PER_MOVE.saturating_mul(self.offered_along_line(len, rounds) + rounds),
        }
    }

    pub(super) fn opening_moves(&self, len: usize) -> u64 {
        let turn = Turn::of(self.root);
        let counts = LegalCounts::within(&self.game.options, turn.min..=turn.max.min(len)).len() as u64;
        let has_many_places = self.finding == Finding::ByMove && self.game.is_unopened_ring(self.root);
        counts * if has_many_places { len as u64 } else { self.sides() }
    }

    /// All the moves on offer in so many rounds after the first.
    pub(super) fn offered_along_line(&self, len: usize, rounds: u64) -> u64 {
        // A take of k allows at most k times as many counts as a take of 1 could, and the takes sum to `len`.
        let by_takes = self.game.options.next_max.map_or(u64::MAX, |formula| {
            (u64::from(formula.times) + u64::from(formula.plus.max(0).unsigned_abs())).saturating_mul(len as u64)
        });
        self.sides() * by_takes.min(rounds * self.most_counts(len))
    }

    pub(super) fn most_rounds(&self, len: usize) -> u64 {
        let counts = self.later_counts(len);
        1 + if counts.len() == 0 { 0 } else { (len / counts.get(0)) as u64 }
    }

    fn most_counts(&self, len: usize) -> u64 {
        self.later_counts(len).len() as u64
    }

    /// Those that may follow some take.
    fn later_counts(&self, len: usize) -> LegalCounts<'_> {
        let after = |take| limits(&self.game.options, len, Some(take));
        LegalCounts::within(&self.game.options, *after(1).start()..=*after(len).end())
    }

    fn sides(&self) -> u64 {
        if self.finding == Finding::ByMove && self.game.options.ends() == Ends::Either { 2 } else { 1 }
    }
}
