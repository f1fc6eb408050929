//! The counts that may be taken after the first move, and the takes that can have set them.

use std::ops::Range;

use crate::solver::Board;
use crate::solver::games::house_rules::options::HouseOptions;
use crate::solver::games::house_rules::turn::{LegalCounts, Turn, limits};

/// The counts that may follow any take, with `len` stones left, unless they depend on the take.
pub(super) fn fixed_counts(options: &HouseOptions, len: usize) -> Option<LegalCounts<'_>> {
    let is_fixed = [options.next_min, options.next_max].iter().flatten().all(|formula| formula.times == 0);
    is_fixed.then(|| LegalCounts::within(options, limits(options, len, Some(1))))
}

/// A count that play may reach. Its *rank* is its place among all the counts that the rules list.
pub(super) struct Take {
    pub count: usize,
    /// The ranks of the counts that may follow it. Neither end falls as the rank rises.
    pub next: Range<usize>,
    /// With fewer stones left than this, it has ended the game.
    pub least_next: usize,
    /// The fewest stones that can be gone from the root once it is made.
    earliest: usize,
}

/// Where limits follow the last take, a large take needs smaller ones before it: with "up to one
/// more" none passes √(2n). This finds the takes that are possible as more and more stones go.
pub(super) struct LastTakes {
    root: Board,
    /// By rank, as far as they are known to be possible.
    takes: Vec<Take>,
}

impl LastTakes {
    pub(super) fn new(root: Board) -> Self {
        Self { root, takes: Vec::new() }
    }

    /// All that can have been the last with `gone` stones gone, which may not fall from call to
    /// call. A take that may follow one of them is among those for the stones gone after it.
    pub(super) fn extend_to(&mut self, options: &HouseOptions, gone: usize) -> &[Take] {
        let len = self.root.len();
        let all = LegalCounts::within(options, 1..=len);
        let ranks_up_to = |count| LegalCounts::within(options, 1..=count).len();
        while self.takes.len() < all.len() {
            let count = all.get(self.takes.len());
            let Some(earliest) = self.earliest(count).filter(|&earliest| earliest <= gone) else { break };
            let (min, max) = limits(options, len, Some(count)).into_inner();
            let next = ranks_up_to(min - 1)..ranks_up_to(max);
            let least_next = if next.is_empty() { usize::MAX } else { all.get(next.start) };
            self.takes.push(Take { count, next, least_next, earliest });
        }
        &self.takes
    }

    /// For the count of the next rank.
    fn earliest(&self, count: usize) -> Option<usize> {
        if count <= Turn::of(self.root).max {
            return Some(count);
        }
        self.takes.get(self.ranks_before(self.takes.len()).start).map(|first| first.earliest + count)
    }

    /// The ranks of the known takes that this rank may follow.
    pub(super) fn ranks_before(&self, rank: usize) -> Range<usize> {
        let first = self.takes.partition_point(|take| take.next.end <= rank);
        first..self.takes.partition_point(|take| take.next.start <= rank)
    }

    pub(super) fn known(&self) -> &[Take] {
        &self.takes
    }

    pub(super) fn rank_of(&self, count: usize) -> usize {
        self.takes.partition_point(|take| take.count < count)
    }
}
