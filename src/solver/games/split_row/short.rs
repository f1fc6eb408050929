//! The same branch and bound for a few stones, where cells and memos cost more than they save.

use super::bounds::ceiling;

/// Without a memo the nodes can triple with every three stones, so this must stay small.
pub(super) const MAX_LEN: usize = 24;
pub(super) const STEPS_PER_NODE: u64 = 50;

/// As `Search::value` at level 0, for the span with these prefix sums. Adds its nodes to `nodes`.
pub(super) fn value(prefix: &[i64], smallest: i64, floor: i64, nodes: &mut u64) -> i64 {
    let (first, last) = match *prefix {
        [first, middle, last] => return (middle - first).min(last - middle),
        [first, _, _, .., last] if first < last => (first, last),
        _ => return 0,
    };
    *nodes += 1;
    let mut left = prefix.partition_point(|&sum| 2 * sum <= first + last) - 1;
    let mut right = left + usize::from(2 * prefix[left] < first + last);
    let mut best = 0;
    loop {
        let (left_gain, right_gain) = (prefix[left] - first, last - prefix[right]);
        let gain = left_gain.max(right_gain);
        let bound = gain + ceiling(gain, smallest);
        if gain == 0 || bound <= best.max(floor) {
            return best.max(bound);
        }
        // Cuts that differ only by zeros are worth the same, so each is passed with the first.
        let kept = if left_gain >= right_gain {
            let kept = &prefix[..=left];
            while prefix[left] - first == gain {
                left -= 1;
            }
            kept
        } else {
            let kept = &prefix[right..];
            while last - prefix[right] == gain {
                right += 1;
            }
            kept
        };
        best = best.max(gain + value(kept, smallest, best.max(floor) - gain, nodes));
    }
}
