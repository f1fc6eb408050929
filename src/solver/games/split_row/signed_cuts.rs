//! The cuts of a region with negative stones. Its prefix sums can pass the balance point once in each run, so
//! each run that comes near enough is walked outward on its own, and a heap merges them.

use std::collections::BinaryHeap;
use std::ops::Range;

use super::bounds::{NO_WORTH, Sizes};
use super::cells::{Cell, Region, Sums};
use super::cuts::{Balance, Cut, Cuts};
use super::runs::{Extent, Runs, Visitor};
use crate::solver::{Budget, Result, Side};

const STEPS_PER_EXTENT: u64 = 3;
const STEPS_PER_RUN: u64 = 30;

/// The memory of the heaps that are open at once, counted in cuts. The budget is told of each new peak.
#[derive(Default)]
pub(super) struct HeapMemory {
    pub in_use: usize,
    reserved: usize,
}

impl HeapMemory {
    fn grow(&mut self, heap: &mut BinaryHeap<Cut>, budget: &mut Budget) -> Result<()> {
        let more = heap.len().max(4);
        self.in_use += more;
        budget.reserve::<Cut>(self.in_use.saturating_sub(self.reserved))?;
        self.reserved = self.reserved.max(self.in_use);
        heap.reserve_exact(more);
        Ok(())
    }
}

pub(super) struct SignedCuts<'a> {
    prefix: &'a [i64],
    sizes: Sizes,
    region: Region,
    balance: Balance,
    heap: BinaryHeap<Cut>,
    /// The most that a cut can be worth that was left out for not beating the floor.
    pub left_out: i64,
}

impl<'a> SignedCuts<'a> {
    pub(super) fn new(prefix: &'a [i64], sizes: Sizes, region: Region, balance: Balance) -> Self {
        Self { prefix, sizes, region, balance, heap: BinaryHeap::new(), left_out: NO_WORTH }
    }

    /// Finds the cuts that might be worth more than `floor`.
    pub(super) fn gather(
        &mut self,
        runs: &Runs,
        floor: i64,
        memory: &mut HeapMemory,
        budget: &mut Budget,
    ) -> Result<()> {
        let (Region { start, end, .. }, prefix) = (self.region, self.prefix);
        // The spans of an exact region are equal, so its shortest stands for them.
        let cuts = if self.region.is_exact() { start.last + 1..end.first } else { start.first + 1..end.last };
        let among = runs.holding(cuts.start)..=runs.holding(cuts.end - 1);
        let lone = [
            (prefix[start.last + 1] < prefix[start.last]).then_some(start.last + 1),
            (prefix[end.first] < prefix[end.first - 1]).then_some(end.first - 1),
        ];
        let mut gatherer = Gatherer { into: self, cuts, lone, floor, memory, budget, extents: 0 };
        gatherer.add_lone_stones()?;
        runs.visit(prefix, among, &mut gatherer)?;
        gatherer.budget.spend(gatherer.extents * STEPS_PER_EXTENT)
    }

    fn first_of(&self, cuts: Range<usize>, keep: Side) -> Option<Cut> {
        Cut::first_of(cuts, keep, self.prefix, &self.balance, |sum| self.sizes.signed_ceiling(sum))
    }
}

struct Gatherer<'a, 'b> {
    into: &'b mut SignedCuts<'a>,
    cuts: Range<usize>,
    /// For each side, the cut that can keep a negative stone alone. That ends the game, so no ceiling applies.
    lone: [Option<usize>; 2],
    floor: i64,
    memory: &'b mut HeapMemory,
    budget: &'b mut Budget,
    /// Looked at, and not yet paid for.
    extents: u64,
}

impl Gatherer<'_, '_> {
    fn add_lone_stones(&mut self) -> Result<()> {
        let (prefix, balance) = (self.into.prefix, self.into.balance);
        let left = self.lone[0].filter(|&cut| prefix[cut] <= balance.last_left).map(|cut| (cut, Side::Left));
        let right = self.lone[1].filter(|&cut| prefix[cut] >= balance.first_right).map(|cut| (cut, Side::Right));
        for (cut, keep) in left.into_iter().chain(right) {
            self.add(Cut::first_of(cut..cut + 1, keep, prefix, &balance, |sum| sum.max(0)))?;
        }
        Ok(())
    }

    #[inline]
    fn add(&mut self, cut: Option<Cut>) -> Result<()> {
        let Some(cut) = cut.filter(|cut| self.beats_floor(cut.at_most)) else { return Ok(()) };
        if self.into.heap.len() == self.into.heap.capacity() {
            self.memory.grow(&mut self.into.heap, self.budget)?;
        }
        self.into.heap.push(cut);
        Ok(())
    }

    #[inline]
    fn beats_floor(&mut self, at_most: i64) -> bool {
        if at_most <= self.floor {
            self.into.left_out = self.into.left_out.max(at_most);
        }
        at_most > self.floor
    }
}

impl Visitor for Gatherer<'_, '_> {
    #[inline]
    fn wants(&mut self, Extent { least, greatest }: Extent) -> bool {
        self.extents += 1;
        let balance = &self.into.balance;
        let gain = if least > balance.last_left {
            balance.gain(Side::Right, least)
        } else if greatest < balance.first_right {
            balance.gain(Side::Left, greatest)
        } else {
            balance.half
        };
        self.beats_floor(gain + self.into.sizes.signed_ceiling(gain))
    }

    fn take(&mut self, run: Range<usize>) -> Result<()> {
        self.budget.spend(STEPS_PER_RUN + std::mem::take(&mut self.extents) * STEPS_PER_EXTENT)?;
        let cuts = run.start.max(self.cuts.start)..run.end.min(self.cuts.end);
        let (mut left, mut right) = self.into.balance.divide(self.into.prefix, cuts.clone());
        left.start += usize::from(self.lone[0] == Some(cuts.start));
        right.end -= usize::from(self.lone[1] == Some(cuts.end - 1));
        // A cut within an end cell can keep the same region. Unless that is narrow it gains nothing, so it never helps.
        left.end = left.end.min(self.into.region.end.first);
        right.start = right.start.max(self.into.region.start.last + 1);
        self.add(self.into.first_of(left, Side::Left))?;
        self.add(self.into.first_of(right, Side::Right))
    }
}

impl Cuts for SignedCuts<'_> {
    fn peek(&self) -> Option<Cut> {
        self.heap.peek().copied()
    }

    fn kept(&self, sums: &Sums, cut: Cut) -> Region {
        let Region { start, end, .. } = self.region;
        if !self.region.is_exact() {
            return cut.kept_of(&self.region, sums);
        }
        sums.exact_region(match cut.keep {
            Side::Left => start.last..cut.index,
            Side::Right => cut.index..end.first,
        })
    }

    fn pass(&mut self, cut: Cut, cell: Cell) {
        self.heap.pop();
        self.heap.extend(self.first_of(cut.beyond(cell), cut.keep));
    }
}
