//! The best few moves of a board, gathered in bounded memory.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Rated, Transition};

/// Room for so many moves is made at once.
const USUAL_LEN: usize = 12;
/// For each level of the heap, when a move makes a longer list than that.
const STEPS_PER_LEVEL: u64 = 10;

/// The moves of an unfinished board.
pub(crate) struct Ranking {
    /// By falling worth, then tie order. Never empty.
    pub best: Vec<Rated>,
    /// The best of the moves with the largest gain.
    pub greedy: Rated,
    pub legal_count: usize,
    pub optimal_count: usize,
}

pub(super) struct Shortlist {
    limit: usize,
    /// Each move with its worth. The last in rank is on top.
    listed: BinaryHeap<(Reverse<i64>, Transition)>,
    top_worth: i64,
    top_count: usize,
    greedy: Option<Rated>,
}

impl Shortlist {
    pub(super) fn new(limit: usize) -> Self {
        let (limit, listed) = (limit.max(1), BinaryHeap::with_capacity(limit.min(USUAL_LEN)));
        Self { limit, listed, top_worth: i64::MIN, top_count: 0, greedy: None }
    }

    /// The worth of the last listed move, once the list is full. A move worth less can neither make the list nor be
    /// optimal.
    pub(super) fn cutoff(&self) -> Option<i64> {
        self.listed.peek().filter(|_| self.listed.len() == self.limit).map(|&(Reverse(worth), _)| worth)
    }

    /// Offers moves of equal worth, in tie order. Reads only as many as make the list. Returns the steps that listing
    /// them took, for the caller to spend; the cost of rating a move covers a short list.
    pub(super) fn offer(&mut self, equals: impl ExactSizeIterator<Item = Rated>) -> u64 {
        let (mut uncounted, mut steps) = (equals.len(), 0);
        for rated in equals {
            if self.cutoff().is_some_and(|cutoff| rated.worth < cutoff) {
                break;
            }
            if rated.worth > self.top_worth {
                (self.top_worth, self.top_count) = (rated.worth, 0);
            }
            if rated.worth == self.top_worth {
                self.top_count += std::mem::take(&mut uncounted);
            }
            if !self.list(rated) {
                break;
            }
            if self.listed.len() > USUAL_LEN {
                steps += STEPS_PER_LEVEL * u64::from(self.listed.len().ilog2());
            }
        }
        steps
    }

    fn list(&mut self, rated: Rated) -> bool {
        let entry = (Reverse(rated.worth), rated.transition);
        if self.listed.len() < self.limit {
            self.listed.push(entry);
        } else {
            match self.listed.peek_mut() {
                Some(mut last) if *last > entry => *last = entry,
                _ => return false,
            }
        }
        true
    }

    /// Every move of the largest gain must come through here.
    pub(super) fn offer_as_greedy(&mut self, rated: Rated) {
        let key = |rated: Rated| (rated.transition.gain, rated.worth, Reverse(rated.transition.mv));
        if self.greedy.is_none_or(|greedy| key(rated) > key(greedy)) {
            self.greedy = Some(rated);
        }
    }

    pub(super) fn finish(self, legal_count: usize) -> Ranking {
        let mut listed = self.listed.into_vec();
        listed.sort_unstable();
        Ranking {
            best: listed.into_iter().map(|(Reverse(worth), transition)| Rated { transition, worth }).collect(),
            greedy: self.greedy.expect("an unfinished board has a move"),
            legal_count,
            optimal_count: self.top_count,
        }
    }
}
