//! The same branch and bound without cells or copies, which cost more than they save where few cuts are in reach.
//! No stone may be negative.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::bounds::ceiling;
use super::cache::Cache;
use super::sorted::{count_up_to, run_length};
use crate::solver::Side;

/// Spans this short are always searched so. Their nodes can triple with every three stones.
pub(super) const SHORT_LEN: usize = 24;
/// Shorter spans are quicker to search again than to look up.
const MIN_CACHED_LEN: usize = 12;
const STEPS_PER_NODE: u64 = 40;

pub(super) struct PlainSearch<'a> {
    prefix: &'a [i64],
    smallest: i64,
    cache: Option<&'a mut Cache>,
    max_nodes: u64,
    pub nodes: u64,
}

impl<'a> PlainSearch<'a> {
    pub(super) fn new(prefix: &'a [i64], smallest: i64, cache: Option<&'a mut Cache>, max_nodes: u64) -> Self {
        Self { prefix, smallest, cache, max_nodes, nodes: 0 }
    }

    /// Whether it ran out of nodes, so that its result means nothing.
    pub(super) fn gave_up(&self) -> bool {
        self.nodes > self.max_nodes
    }

    pub(super) fn steps(&self) -> u64 {
        self.nodes * STEPS_PER_NODE
    }

    /// As `Search::value` at level 0.
    #[inline(always)]
    pub(super) fn value(&mut self, span: Range<usize>, floor: i64) -> i64 {
        let (prefix, Range { start, end }) = (self.prefix, span);
        if end <= start + 3 {
            return value_of_few(&prefix[start..=end.max(start)]);
        }
        let Some(cache) = self.cache.as_ref().filter(|_| end - start >= MIN_CACHED_LEN) else {
            return self.try_cuts(start..end, floor);
        };
        if let Some(answer) = cache.answer(start..end, floor) {
            return answer;
        }
        let value = self.try_cuts(start..end, floor);
        if !self.gave_up()
            && let Some(cache) = &mut self.cache
        {
            cache.put(start..end, value, value > floor);
        }
        value
    }

    fn try_cuts(&mut self, span: Range<usize>, floor: i64) -> i64 {
        self.nodes += 1;
        if self.gave_up() {
            // More than any cut is worth, so every caller stops too.
            return self.prefix[span.end] - self.prefix[span.start];
        }
        let (mut cuts, mut best) = (Walk::new(self.prefix, span), 0);
        loop {
            let gain = cuts.gain();
            let at_most = gain + ceiling(gain, self.smallest);
            if gain == 0 || at_most <= best.max(floor) {
                return best.max(at_most);
            }
            best = best.max(gain + self.value(cuts.pass(), best.max(floor) - gain));
        }
    }

    /// The worth, cut and side of the first optimal move in tie order. `None` if it gave up, or no cut gains.
    pub(super) fn best_move(&mut self, span: Range<usize>) -> Option<(i64, usize, Side)> {
        let (mut cuts, mut worth, mut first) = (Walk::new(self.prefix, span.clone()), 1, None);
        while let gain @ 1.. = cuts.gain()
            && gain + ceiling(gain, self.smallest) >= worth
        {
            let kept = cuts.pass();
            let (cut, keep) = if kept.start == span.start { (kept.end, Side::Left) } else { (kept.start, Side::Right) };
            let found = gain + self.value(kept, worth - 1 - gain);
            let cut = cut - run_length(cut - span.start, |distance| self.prefix[cut - distance] == self.prefix[cut]);
            if found > worth || found == worth && first.is_none_or(|first| (cut, keep) < first) {
                (worth, first) = (found, Some((cut, keep)));
            }
        }
        first.filter(|_| !self.gave_up()).map(|(cut, keep)| (worth, cut, keep))
    }
}

/// Of up to three stones, from their prefix sums. A jump here would be guessed wrongly half the time.
#[inline(always)]
fn value_of_few(sums: &[i64]) -> i64 {
    // Zeros added at an end change no value.
    let stone = |index: usize| sums[(index + 1).min(sums.len() - 1)] - sums[index.min(sums.len() - 1)];
    let (a, b, c) = (stone(0), stone(1), stone(2));
    let cut_off =
        |end: i64, other_end: i64| select_unpredictable(end < b + other_end, end, b + other_end + b.min(other_end));
    cut_off(a, c).max(cut_off(c, a))
}

/// A span's cuts by falling gain: the next that keeps the left, and the next that keeps the right.
#[derive(Clone, Copy)]
struct Walk<'a> {
    /// The span's own prefix sums, which the cuts index.
    sums: &'a [i64],
    start: usize,
    left: usize,
    right: usize,
}

impl<'a> Walk<'a> {
    #[inline(always)]
    fn new(prefix: &'a [i64], span: Range<usize>) -> Self {
        let (sums, balance) = (&prefix[span.start..=span.end], prefix[span.start] + prefix[span.end]);
        let left = count_up_to(sums, balance >> 1) - 1;
        Self { sums, start: span.start, left, right: left + usize::from(2 * sums[left] < balance) }
    }

    #[inline]
    fn gains(&self) -> (i64, i64) {
        (self.sums[self.left] - self.sums[0], self.sums[self.sums.len() - 1] - self.sums[self.right])
    }

    #[inline]
    fn gain(&self) -> i64 {
        let (left, right) = self.gains();
        left.max(right)
    }

    /// What the next cut keeps; it must gain something. Cuts that differ only by zeros are passed with it.
    #[inline(always)]
    fn pass(&mut self) -> Range<usize> {
        let (Self { sums, start, left, right }, (left_gain, right_gain)) = (*self, self.gains());
        let keeps_left = left_gain >= right_gain;
        (self.left, self.right) = (left - usize::from(keeps_left), right + usize::from(!keeps_left));
        let (cut, next) = select_unpredictable(keeps_left, (left, self.left), (right, self.right));
        if sums[next] == sums[cut] {
            match keeps_left {
                true => self.left -= run_length(left, |distance| sums[left - distance] == sums[left]),
                false => {
                    self.right += run_length(sums.len() - 1 - right, |distance| sums[right + distance] == sums[right])
                }
            }
        }
        let (from, to) = select_unpredictable(keeps_left, (0, left), (right, sums.len() - 1));
        start + from..start + to
    }
}
