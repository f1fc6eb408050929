//! The table for fixed limits, where a board is known by how many stones are left.
//!
//! A range of counts is a sliding maximum, O(n) in all. A list of k counts is O(nk).

use super::cost::Cost;
use super::merit::Merits;
use super::refusal::Refusal;
use super::tabled::BoardTable;
use crate::solver::games::house_rules::HouseRules;
use crate::solver::games::house_rules::turn::{LegalCounts, Turn};
use crate::solver::shared::left_sweep;
use crate::solver::shared::window::{Wide, Window};
use crate::solver::{Board, Budget, Result, Rules};

const STEPS_PER_LENGTH: u64 = 8;

pub(super) struct ByLength<M> {
    /// By length, where the mover chooses freely.
    free: Vec<M>,
    /// By length, where the mover is greedy. Empty if neither player is.
    forced: Vec<M>,
    /// The stones that the greedy move leaves.
    forced_rests: Vec<u32>,
}

impl ByLength<i64> {
    pub(super) fn new(
        game: &HouseRules,
        root: Board,
        counts: LegalCounts,
        refusal: Refusal,
        budget: &mut Budget,
    ) -> Result<Self> {
        let (merits, len) = (Merits::new(&game.options), root.len());
        let greedy_players = game.options.greedy.iter().filter(|&&greedy| greedy).count();
        refusal.check(budget, |len| cost(len, counts, greedy_players > 0))?.reserve(budget)?;
        let sum = |len| game.sum_of_last(root, len);
        if greedy_players == 0 {
            let free = sweep(
                counts,
                len,
                i64::MIN,
                budget,
                #[inline(always)]
                |len, best| merits.merit(sum(len), best),
            )?;
            return Ok(Self::without_greed(free));
        }

        let forced_rests = greedy_rests(merits, counts, len, sum, budget)?;
        let forced_merit = |len, next: &[i64]| merits.merit(sum(len), next.get(forced_rests[len] as usize).copied());
        let mut free = Vec::with_capacity(if greedy_players == 1 { len + 1 } else { 0 });
        let mut forced = Vec::new();
        if greedy_players == 1 {
            forced = sweep(counts, len, i64::MIN, budget, |len, best| {
                free.push(merits.merit(sum(len), best));
                forced_merit(len, &free)
            })?;
        } else {
            forced.reserve_exact(len + 1);
            for len in 0..=len {
                budget.spend(STEPS_PER_LENGTH)?;
                forced.push(forced_merit(len, &forced));
            }
        }
        Ok(Self { free, forced, forced_rests })
    }

    /// For takes of 1 to `reach` stones from the left, which are scored.
    pub(super) fn by_left_sweep(
        game: &HouseRules,
        root: Board,
        reach: usize,
        refusal: Refusal,
        budget: &mut Budget,
    ) -> Result<Self> {
        let cost_with = |len, window| cost(len, LegalCounts::Range { first: 1, len: window }, false);
        // The sweep reserves its own window, if a take cannot clear the row.
        let with_window = |len| cost_with(len, if reach < len { reach } else { 0 });
        refusal.check(budget, with_window)?;
        cost_with(root.len(), 0).reserve(budget)?;
        let (merits, prefix) = (Merits::new(&game.options), &game.row.prefix()[root.start..]);
        let mut free = Vec::with_capacity(root.len() + 1);
        free.push(0);
        left_sweep::all_nets(prefix, reach, budget, |start, net| {
            free.push(merits.arrival(prefix[root.len()] - prefix[start], false) - net);
        })?;
        Ok(Self::without_greed(free))
    }
}

impl<M: Copy + Into<i64>> ByLength<M> {
    pub(super) fn without_greed(free: Vec<M>) -> Self {
        Self { free, forced: Vec::new(), forced_rests: Vec::new() }
    }

    fn of(&self, is_greedy: bool, len: usize) -> i64 {
        if is_greedy { self.forced[len] } else { self.free[len] }.into()
    }
}

impl<M: Copy + Into<i64> + Send> BoardTable for ByLength<M> {
    const IGNORES_SIDES: bool = true;

    fn merit(&mut self, game: &HouseRules, board: Board, _: usize, _: &mut Budget) -> Result<i64> {
        Ok(self.of(game.is_forced(board), board.len()))
    }

    /// Only an opening can have other limits than the table's.
    fn merit_alone(&self, game: &HouseRules, board: Board) -> Option<i64> {
        let turn = Turn::of(board);
        let has_the_limits = turn == Turn::new(&game.options, board.len(), Some(1), turn.mover);
        has_the_limits.then(|| self.of(game.is_forced(board), board.len()))
    }

    fn best_count_index(&self, game: &HouseRules, board: Board, budget: &mut Budget) -> Result<Option<usize>> {
        let Some(merit) = self.merit_alone(game, board) else { return Ok(None) };
        let (turn, len) = (Turn::of(board), board.len());
        if game.is_forced(board) {
            let count = len - self.forced_rests[len] as usize;
            return Ok(Some(LegalCounts::within(&game.options, turn.min..=count).len() - 1));
        }
        let best = Merits::new(&game.options).weight() * game.row.sum_around(board.span()) - merit;
        let (counts, next_is_greedy) = (turn.counts(&game.options), !self.forced.is_empty());
        for index in 0..counts.len() {
            if self.of(next_is_greedy, len - counts.get(index)) == best {
                return Ok(Some(index));
            }
            budget.spend(1)?;
        }
        Ok(None)
    }
}

fn cost(len: usize, counts: LegalCounts, has_greed: bool) -> Cost {
    let (listed_moves, window) = match counts {
        LegalCounts::Range { len: width, .. } => (0, width.min(len)),
        LegalCounts::Listed(listed) => (listed_moves(listed, len), 0),
    };
    // With greed there is a second sweep, over keys of twice the size, and a second table.
    let (sweeps, bytes_each) = if has_greed { (3, 20) } else { (1, 8) };
    Cost {
        steps: sweeps * (STEPS_PER_LENGTH * len as u64 + listed_moves),
        bytes: bytes_each * (len + 1 + window) as u64,
    }
}

/// From all lengths up to `len` together.
pub(super) fn listed_moves(listed: &[u32], len: usize) -> u64 {
    listed.iter().map(|&count| (len as u64 + 1).saturating_sub(count.into())).sum()
}

/// For each length, the stones that the greedy move leaves, or `u32::MAX` if there is no move.
fn greedy_rests(
    merits: Merits,
    counts: LegalCounts,
    longest: usize,
    sum: impl Fn(usize) -> i64,
    budget: &mut Budget,
) -> Result<Vec<u32>> {
    let mut rests = Vec::with_capacity(longest + 1);
    // Of equal arrivals the longest wins, which the smallest count leaves.
    sweep(counts, longest, (i64::MIN, 0), budget, |len, greedy| {
        rests.push(greedy.map_or(u32::MAX, |(_, rest)| rest));
        (merits.arrival(sum(len), greedy.is_none()), len as u32)
    })?;
    Ok(rests)
}

/// The key of each length up to `longest`, made from the largest key that a take leaves, if any can.
fn sweep<K: Ord + Copy>(
    counts: LegalCounts,
    longest: usize,
    lowest: K,
    budget: &mut Budget,
    mut key: impl FnMut(usize, Option<K>) -> K,
) -> Result<Vec<K>> {
    let mut keys = Vec::with_capacity(longest + 1);
    match counts {
        LegalCounts::Range { first, len: width @ 1.. } => {
            let mut window = Wide::new(width, lowest);
            for len in 0..=longest {
                budget.spend(STEPS_PER_LENGTH)?;
                let largest = len.checked_sub(first).map(|rest| {
                    window.push(keys[rest]);
                    window.max()
                });
                keys.push(key(len, largest));
            }
        }
        _ => {
            let listed = if let LegalCounts::Listed(listed) = counts { listed } else { &[] };
            let mut fitting = 0;
            for len in 0..=longest {
                fitting += usize::from(listed.get(fitting) == Some(&(len as u32)));
                budget.spend(STEPS_PER_LENGTH + fitting as u64)?;
                // The newest keys come last, so that the processor can overlap neighbouring lengths.
                let largest = listed[..fitting].iter().rev().map(|&count| keys[len - count as usize]).max();
                keys.push(key(len, largest));
            }
        }
    }
    Ok(keys)
}
