//! Solves a sum by its nim-sum. Every question costs at most one pass over the piles, whatever their sizes.
//!
//! The nim-sum is found once, and then updated move by move. To find a winning move, each pile says directly which of
//! its moves would make the nim-sum 0, so the moves of a huge pile are never tried one by one.

use std::collections::BinaryHeap;

use super::history::{self, History, NodeId};
use super::{MAX_LISTED_PILES, MoveCounts, NimAnalysis, NimChange, Pile, PileValues, Step, Sum, Tally, listing};
use crate::solver::{Board, Budget, Ranking, Rated, Result, Rules, Solver, Transition};

/// Piles that are summed up together, in vector lanes where the rules allow, between two polls of the budget.
const RUN: usize = 256;
/// Nim-values alone cost little whatever the rules, so their runs are longer.
const TALLIED_RUN: usize = 4_096;
/// A run of piles that holds a move to be listed is counted again in parts of this length. Only the parts that hold
/// such a move are then looked at pile by pile.
const PART: usize = 16;
const STEPS_PER_PILE: u64 = 5;
const STEPS_PER_LISTED_MOVE: u64 = 50;

/// What a pass over the piles finds.
#[derive(Default)]
struct Census {
    /// The first winning moves, with the last in tie order on top.
    winning: BinaryHeap<(u64, u64)>,
    winning_count: u64,
    legal_count: u64,
}

pub(super) struct NimSums<P: Pile> {
    sum: Sum<P>,
    values: P::Values,
    /// The tally of the last node that was asked about.
    known: (NodeId, Tally),
}

/// `Ord` on these is the tie order.
fn tie_key<P: Pile>(Step { pile, choice }: Step) -> (u64, u64) {
    if P::TIES_GO_BY_CHOICE { (choice, pile as u64) } else { (pile as u64, choice) }
}

fn step_of<P: Pile>(key: (u64, u64)) -> Step {
    let (choice, pile) = if P::TIES_GO_BY_CHOICE { key } else { (key.1, key.0) };
    Step { pile: pile as usize, choice }
}

impl<P: Pile> NimSums<P> {
    pub(super) fn new(sum: Sum<P>, root: Board, budget: &mut Budget) -> Result<Self> {
        let (values, history) = (sum.0.pile.values(budget)?, sum.at(root));
        let mut tally = Tally { last_move_loses: sum.0.pile.last_move_gain() < 0, ..Tally::default() };
        for run in history.sizes().chunks(TALLIED_RUN) {
            tally = values.add(run, tally, budget)?;
        }
        let known = (history.current(), tally);
        drop(history);
        Ok(Self { sum, values, known })
    }

    /// The tally of the piles as `history` has them.
    fn tally(values: &P::Values, known: &mut (NodeId, Tally), history: &History) -> Tally {
        for (size, choice, is_made) in history.moves_between(known.0, history.current()) {
            let (before, after) = (values.value(size), values.value_after(size, choice));
            known.1 = if is_made { known.1.changed(before, after) } else { known.1.changed(after, before) };
        }
        known.0 = history.current();
        known.1
    }

    /// The tally before the move that led to `board`, and its pile's nim-value before and after.
    fn last_change(&mut self, parent: NodeId, board: Board) -> (Tally, u64, u64) {
        let (mut history, step) = (self.sum.history(), history::last_step(board));
        history.go_to_node(parent, &self.sum.0.pile);
        let size = history.sizes()[step.pile];
        let tally = Self::tally(&self.values, &mut self.known, &history);
        (tally, self.values.value(size), self.values.value_after(size, step.choice))
    }

    /// Finds the first `limit` winning moves. Unless it `counts_all`, it stops as soon as no earlier one can follow.
    fn census(
        &self,
        history: &History,
        tally: Tally,
        limit: usize,
        counts_all: bool,
        budget: &mut Budget,
    ) -> Result<Census> {
        let (mut census, mut start) = (Census::default(), history.first_movable());
        // The first runs are short, since in the middle of a game the answer is usually near.
        let mut run_len = 8;
        while let Some(rest) = history.sizes().get(start..).filter(|rest| !rest.is_empty()) {
            let run = &rest[..rest.len().min(run_len)];
            let counts = self.values.count_moves(run, tally, budget)?;
            census.winning_count += counts.winning;
            census.legal_count += counts.legal;
            if Self::may_list(&census, limit, start, counts) {
                self.list_run(&mut census, limit, (start, run), tally, budget)?;
            }
            (start, run_len) = (start + run.len(), (2 * run_len).min(RUN));
            if !counts_all && !Self::is_listed(&census, limit, Step { pile: start, choice: self.sum.0.pile.choice(0) })
            {
                break;
            }
        }
        Ok(census)
    }

    /// Whether a winning move would make the list.
    fn is_listed(census: &Census, limit: usize, step: Step) -> bool {
        census.winning.len() < limit || census.winning.peek().is_some_and(|&last| tie_key::<P>(step) < last)
    }

    /// Whether piles from `start` on, with these moves, may have one that makes the list.
    fn may_list(census: &Census, limit: usize, start: usize, counts: MoveCounts) -> bool {
        counts.winning > 0 && Self::is_listed(census, limit, Step { pile: start, choice: counts.first_winning as u64 })
    }

    fn list_run(
        &self,
        census: &mut Census,
        limit: usize,
        (start, run): (usize, &[i64]),
        tally: Tally,
        budget: &mut Budget,
    ) -> Result<()> {
        for (start, part) in (start..).step_by(PART).zip(run.chunks(PART)) {
            if run.len() <= PART || Self::may_list(census, limit, start, self.values.count_moves(part, tally, budget)?)
            {
                (start..)
                    .zip(part)
                    .try_for_each(|(pile, &size)| self.list_winning(census, limit, (pile, size), tally, budget))?;
            }
        }
        Ok(())
    }

    fn list_winning(
        &self,
        census: &mut Census,
        limit: usize,
        (index, size): (usize, i64),
        tally: Tally,
        budget: &mut Budget,
    ) -> Result<()> {
        budget.spend(STEPS_PER_PILE)?;
        let MoveCounts { first_winning, winning: count, .. } = self.values.count_moves(&[size], tally, budget)?;
        if count == 0 {
            return Ok(());
        }
        let (pile, target) = (&self.sum.0.pile, tally.target(self.values.value(size)));
        let choices = (pile.index_of(first_winning as u64)..).map(|place| pile.choice(place));
        let winning = choices.filter(|&choice| self.values.value_after(size, choice) == target);
        for choice in winning.take(count.min(limit as u64) as usize) {
            let step = Step { pile: index, choice };
            if !Self::is_listed(census, limit, step) {
                break;
            }
            budget.spend(STEPS_PER_LISTED_MOVE)?;
            if census.winning.len() == limit {
                census.winning.pop();
            }
            census.winning.push(tie_key::<P>(step));
        }
        Ok(())
    }
}

impl<P: Pile> Solver for NimSums<P> {
    fn net(&mut self, board: Board, _budget: &mut Budget) -> Result<i64> {
        let tally = match history::parent(board) {
            _ if history::is_over(board) => return Ok(0),
            None => Self::tally(&self.values, &mut self.known, &self.sum.at(board)),
            Some(parent) => {
                let (tally, before, after) = self.last_change(parent, board);
                tally.changed(before, after)
            }
        };
        Ok(if tally.mover_wins() { 1 } else { -1 })
    }

    fn best(&mut self, _rules: &dyn Rules, board: Board, budget: &mut Budget) -> Result<Rated> {
        let (pile, history) = (&self.sum.0.pile, self.sum.at(board));
        let tally = Self::tally(&self.values, &mut self.known, &history);
        let (step, worth) = if tally.mover_wins() {
            let first = self.census(&history, tally, 1, false, budget)?.winning.pop();
            (step_of::<P>(first.expect("a winning position has a winning move")), 1)
        } else {
            (Step { pile: history.first_movable_pile(pile, budget)?.0, choice: pile.choice(0) }, -1)
        };
        Ok(Rated { transition: history.origin().transition(pile, step, history.sizes()[step.pile]), worth })
    }

    fn rank(&mut self, _rules: &dyn Rules, board: Board, limit: usize, budget: &mut Budget) -> Result<Ranking> {
        let (pile, history, limit) = (&self.sum.0.pile, self.sum.at(board), limit.max(1));
        let tally = Self::tally(&self.values, &mut self.known, &history);
        let census = self.census(&history, tally, limit, true, budget)?;
        let rated = |step: Step, worth| Rated {
            transition: history.origin().transition(pile, step, history.sizes()[step.pile]),
            worth,
        };
        let winning = census.winning.into_sorted_vec();
        let mut best: Vec<Rated> = winning.iter().map(|&key| rated(step_of::<P>(key), 1)).collect();
        if best.len() < limit {
            // Every winning move is listed, and the first `limit` of all the moves lie in the first `limit` piles.
            let piles: Vec<_> = history.movable_piles(pile).take(limit).collect();
            let passed = piles.last().map_or(0, |&(index, _)| index - history.first_movable());
            budget.spend(passed as u64 * STEPS_PER_PILE + limit as u64 * STEPS_PER_LISTED_MOVE)?;
            let steps = listing::in_tie_order(pile, piles).map(|(step, _)| step);
            let losing = steps.filter(|&step| winning.binary_search(&tie_key::<P>(step)).is_err());
            best.extend(losing.take(limit - winning.len()).map(|step| rated(step, -1)));
        }
        let (index, size) = history.first_movable_pile(pile, budget)?;
        let at_once = history.winning_at_once(pile, size, budget)?;
        let optimal_count = if winning.is_empty() { census.legal_count } else { census.winning_count };
        let narrow = |count: u64| count.try_into().unwrap_or(usize::MAX);
        Ok(Ranking {
            greedy: at_once.map_or(best[0], |choice| rated(Step { pile: index, choice }, 1)),
            best,
            legal_count: narrow(census.legal_count),
            optimal_count: narrow(optimal_count),
        })
    }

    fn nim_analysis(&mut self, board: Board, with_table: bool, budget: &mut Budget) -> Result<Option<NimAnalysis>> {
        let period = self.sum.0.pile.period(&self.values, budget)?;
        let history = self.sum.at(board);
        let listed = Some(history.sizes()).filter(|sizes| sizes.len() <= MAX_LISTED_PILES).unwrap_or_default();
        Ok(Some(NimAnalysis {
            sum: Self::tally(&self.values, &mut self.known, &history).nim_sum,
            values: listed.iter().map(|&size| self.values.value(size)).collect(),
            period,
            table: if with_table { self.values.table(history.sizes(), budget)? } else { Vec::new() },
        }))
    }

    fn nim_change(&mut self, transition: Transition) -> Option<NimChange> {
        let (tally, before, after) = self.last_change(history::parent(transition.after)?, transition.after);
        Some(NimChange { before, after, others_pass_one: tally.above_one > (before > 1).into() })
    }

    fn nim_pattern(&mut self, budget: &mut Budget) -> Result<Option<String>> {
        self.sum.0.pile.pattern(&self.values, budget)
    }
}
