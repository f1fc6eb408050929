//! Searches in prefix sums that never decrease.

/// Fewer sums than this lie in a few cache lines, and are simply bisected.
const MIN_GUESSED_LEN: usize = 256;

/// The largest distance up to `limit` at which `holds`, which is true up to some point and then
/// false. Gallops, so a short run costs little.
#[inline(always)]
pub(super) fn run_length(limit: usize, holds: impl Fn(usize) -> bool) -> usize {
    if limit == 0 || !holds(1) {
        return 0;
    }
    let mut known = 1;
    while 2 * known <= limit && holds(2 * known) {
        known *= 2;
    }
    let mut stride = known / 2;
    while stride > 0 {
        known += if known + stride <= limit && holds(known + stride) { stride } else { 0 };
        stride /= 2;
    }
    known
}

/// The largest distance up to `limit` at which `sum`, which never decreases, is at most `room`. O(1) if the stones
/// on the way are equal.
#[inline(always)]
pub(super) fn reach(limit: usize, room: i64, sum: impl Fn(usize) -> i64) -> usize {
    if limit == 0 || sum(1) > room {
        return 0;
    }
    let guess = if sum(1) > 0 { (room / sum(1)).min(limit as i64) as usize } else { 0 };
    let known = if sum(guess) <= room { guess } else { 0 };
    known + run_length(limit - known, |distance| sum(known + distance) <= room)
}

/// How many of the sums are at most `limit`. Guesses twice as if the stones were
/// equal and gallops from there: O(log n) like bisecting, with far fewer cache misses.
#[inline(always)]
pub(super) fn count_up_to(sums: &[i64], limit: i64) -> usize {
    if sums.len() < MIN_GUESSED_LEN {
        return sums.partition_point(|&sum| sum <= limit);
    }
    let last = sums.len() - 1;
    // Rounding can only make a guess worse, never the count.
    let stones_per_point = last as f64 / (sums[last] - sums[0]).max(1) as f64;
    let improve = |guess: usize| {
        guess.saturating_add_signed(((limit - sums[guess]) as f64 * stones_per_point) as isize).min(last)
    };
    let guess = improve(improve(last / 2));
    if sums[guess] <= limit {
        guess + 1 + run_length(last - guess, |distance| sums[guess + distance] <= limit)
    } else {
        guess - run_length(guess, |distance| sums[guess - distance] > limit)
    }
}
