//! The table for limits that follow the last take, where a board is otherwise known by its length.
//!
//! All boards of one length choose from the same list of moves, and each may use one stretch of that list. The stretch
//! only slides right as the last take rises, so each board costs O(1). That is O(n × the largest take) in all.

use std::cmp::Reverse;
use std::ops::Range;

use super::cost::Cost;
use super::merit::Merits;
use super::refusal::Refusal;
use super::tabled::BoardTable;
use super::take_limits::{LastTakes, Take};
use crate::solver::games::house_rules::HouseRules;
use crate::solver::{Board, Budget, Result, Rules};

const STEPS_PER_LENGTH: u64 = 20;
/// For finding how many boards of one length differ.
const STEPS_PER_WIDTH: u64 = 10;
const STEPS_PER_BOARD: u64 = 4;
const STEPS_PER_MOVE: u64 = 4;
const BYTES_PER_ROW: u64 = 16;

pub(super) struct ByLastTake {
    root: Board,
    takes: LastTakes,
    /// Where the boards with each number of stones gone begin, and last where all end.
    rows: Vec<usize>,
    /// By stones gone and then the rank of the last take: for a free mover, and for a greedy one.
    /// A row's last entry also stands for all larger takes, which leave the same moves.
    merits: [Vec<i64>; 2],
}

impl ByLastTake {
    pub(super) fn new(game: &HouseRules, root: Board, refusal: Refusal, budget: &mut Budget) -> Result<Self> {
        let greedy = game.options.greedy;
        // Whether the mover is greedy, and whether the next one is.
        let movers = &[(greedy[0], greedy[1]), (greedy[1], greedy[0])][..1 + usize::from(greedy[0] != greedy[1])];
        let mut table = Self { root, takes: LastTakes::new(root), rows: vec![0, 0], merits: Default::default() };
        table.lay_out(game, movers.len() as u64, refusal, budget)?;
        for &(is_greedy, _) in movers {
            table.merits[usize::from(is_greedy)] = vec![0; table.rows[root.len() + 1]];
        }

        let merits = Merits::new(&game.options);
        let (mut free_keys, mut greedy_keys) = (Vec::new(), Vec::new());
        for gone in (1..=root.len()).rev() {
            let len = root.len() - gone;
            let sum = game.sum_of_last(root, len);
            for &(is_greedy, next_is_greedy) in movers {
                let moves = table.moves(gone, next_is_greedy);
                let move_count = if is_greedy {
                    let arrival = |take: &Take| {
                        let rest = len - take.count;
                        merits.arrival(game.sum_of_last(root, rest), rest < take.least_next)
                    };
                    greedy_keys.clear();
                    greedy_keys.extend(moves.map(|(take, merit)| (arrival(take), Reverse(take.count), merit)));
                    table.fill_row(gone, true, &mut greedy_keys, |key| merits.merit(sum, key.map(|key| key.2)));
                    greedy_keys.len()
                } else {
                    free_keys.clear();
                    free_keys.extend(moves.map(|(_, merit)| merit));
                    table.fill_row(gone, false, &mut free_keys, |best| merits.merit(sum, best));
                    free_keys.len()
                };
                budget.spend(row_steps(table.row(gone).len(), move_count))?;
            }
        }
        Ok(table)
    }

    /// The first rows cost at most what a row of so many stones does, so this stops at the longest that fits.
    fn lay_out(&mut self, game: &HouseRules, movers: u64, mut refusal: Refusal, budget: &mut Budget) -> Result<()> {
        let (mut cost, mut widths) = (Cost::default(), Vec::new());
        for gone in 1..=self.root.len() {
            budget.spend(STEPS_PER_BOARD)?;
            let takes = self.takes.extend_to(&game.options, gone);
            let moves = takes.last().map_or(0, |take| take.next.end.min(gone));
            cost.steps += STEPS_PER_WIDTH + movers * row_steps(takes.len(), moves);
            cost.bytes += BYTES_PER_ROW + movers * (takes.len() * size_of::<i64>()) as u64;
            if !cost.fits(budget) {
                return Err(refusal.error(cost, budget));
            }
            refusal.note(gone, budget, || cost);
            widths.push(takes.len() as u32);
        }
        self.rows.reserve_exact(widths.len());
        for (gone, width) in (1..).zip(widths) {
            budget.spend(STEPS_PER_WIDTH)?;
            let (takes, fitting) = (&self.takes.known()[..width as usize], self.fitting(gone));
            let stretch = |take: &Take| (take.next.start.min(fitting), take.next.end.min(fitting));
            let distinct =
                takes.last().map_or(0, |last| 1 + takes.partition_point(|take| stretch(take) != stretch(last)));
            self.rows.push(self.rows[gone] + distinct);
        }
        cost.reserve(budget)
    }

    fn row(&self, gone: usize) -> Range<usize> {
        self.rows[gone]..self.rows[gone + 1]
    }

    /// How many ranks of takes the stones left allow.
    fn fitting(&self, gone: usize) -> usize {
        self.takes.rank_of(self.root.len() - gone + 1)
    }

    #[inline]
    fn get(&self, is_greedy: bool, gone: usize, rank: usize) -> i64 {
        let row = self.row(gone);
        self.merits[usize::from(is_greedy)][(row.start + rank).min(row.end - 1)]
    }

    /// By rank, the takes that some board with `gone` stones gone may make, and the merits reached.
    fn moves(&self, gone: usize, next_is_greedy: bool) -> impl Iterator<Item = (&Take, i64)> {
        let takes = self.takes.known();
        let allowed = takes[..self.row(gone).len()].last().map_or(0, |take| take.next.end);
        let ranked = takes[..allowed.min(self.fitting(gone))].iter().enumerate();
        ranked.map(move |(rank, take)| (take, self.get(next_is_greedy, gone + take.count, rank)))
    }

    /// `keys` holds one for each move. A board's merit is made from the largest that it may choose.
    fn fill_row<K: Ord + Copy>(
        &mut self,
        gone: usize,
        is_greedy: bool,
        keys: &mut [K],
        merit: impl Fn(Option<K>) -> i64,
    ) {
        let (row, fitting) = (self.row(gone), keys.len());
        let mut stretches = Stretches { keys, split: 0, end: 0, head: None };
        for (slot, take) in self.merits[usize::from(is_greedy)][row].iter_mut().zip(self.takes.known()) {
            *slot = merit(stretches.max(take.next.start..take.next.end.min(fitting)));
        }
    }
}

impl BoardTable for ByLastTake {
    const IGNORES_SIDES: bool = true;

    fn merit(&mut self, game: &HouseRules, board: Board, last_take: usize, _: &mut Budget) -> Result<i64> {
        Ok(self.get(game.is_forced(board), self.root.len() - board.len(), self.takes.rank_of(last_take)))
    }
}

fn row_steps(boards: usize, moves: usize) -> u64 {
    STEPS_PER_LENGTH + STEPS_PER_BOARD * boards as u64 + STEPS_PER_MOVE * moves as u64
}

/// The largest key of stretches whose ends never move left, in amortised O(1).
struct Stretches<'a, K> {
    /// Each key before `split` has been raised to the largest from it up to there.
    keys: &'a mut [K],
    split: usize,
    /// `head` is the largest key from `split` to `end`.
    end: usize,
    head: Option<K>,
}

impl<K: Ord + Copy> Stretches<'_, K> {
    #[inline]
    fn max(&mut self, stretch: Range<usize>) -> Option<K> {
        if stretch.is_empty() {
            return None;
        }
        if stretch.start >= self.split {
            for index in (stretch.start..stretch.end - 1).rev() {
                self.keys[index] = self.keys[index].max(self.keys[index + 1]);
            }
            (self.split, self.end, self.head) = (stretch.end, stretch.end, None);
        }
        while self.end < stretch.end {
            self.head = self.head.max(Some(self.keys[self.end]));
            self.end += 1;
        }
        self.head.max(Some(self.keys[stretch.start]))
    }
}
