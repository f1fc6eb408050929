//! One backward pass, in O(n) time and O(1) memory.
//!
//! A merge scores the same wherever it began, so a start offers all the moves of the next start
//! and one more: stopping there. `net(i) = max(net(i + 1), gain(i + 1) − net(i + 1))`. Nets only
//! rise going left, from at least −10^18, so none passes 2·10^18.

use crate::solver::shared::backwards;
use crate::solver::{Budget, Result};

const STEPS_PER_STONE: u64 = 1;

pub(super) struct Line {
    /// The stone with which the first merge ends.
    pub first_stop: usize,
    pub net: i64,
    /// The sum of all the line's gains, if `turnover` fits in an `i64`.
    pub total: i64,
    /// The sum of their absolute values, or `u64::MAX`. No running total moves further than this.
    pub turnover: u64,
}

/// Best play from stone 0 of two or more. Reports the net of every unfinished start, last first.
/// No gain may pass `ceiling`.
pub(super) fn best_line(
    gains: &[i64],
    ceiling: i64,
    budget: &mut Budget,
    mut report: impl FnMut(usize, i64),
) -> Result<Line> {
    let last = gains.len() - 1;
    let mut line =
        Line { first_stop: last, net: gains[last], total: gains[last], turnover: gains[last].unsigned_abs() };
    report(last - 1, line.net);
    backwards(1..last, STEPS_PER_STONE, budget, |stops| {
        if 2 * line.net > ceiling {
            // No gain is above `ceiling`, so once the net is over half of it, no earlier stop can be as good.
            return stops.rev().for_each(|stop| report(stop - 1, line.net));
        }
        for (stop, &gain) in stops.clone().zip(&gains[stops]).rev() {
            // On a tie the shorter merge comes first.
            if gain - line.net >= line.net {
                let (total, turnover) =
                    (line.total.wrapping_add(gain), line.turnover.saturating_add(gain.unsigned_abs()));
                line = Line { first_stop: stop, net: gain - line.net, total, turnover };
            }
            report(stop - 1, line.net);
        }
    })?;
    Ok(line)
}
