//! Takes of 1 to `reach` stones from the left: one backward pass, O(n) for any `reach`.
//!
//! With prefix sums P, `net(i) = max(P[j] − net(j)) − P[i]` over the next `reach` values of j: a
//! sliding maximum. It keeps one window of values, and none when a take can clear the row.

use crate::solver::shared::backwards;
use crate::solver::shared::window::{Narrow, Unbounded, Wide, Window};
use crate::solver::{Budget, Result};

const STEPS_PER_STONE: u64 = 2;

/// The smallest optimal count at the start of a non-empty row, and its worth.
pub(in crate::solver) fn best_take(prefix: &[i64], reach: usize, budget: &mut Budget) -> Result<(usize, i64)> {
    let len = prefix.len() - 1;
    let mut best = (len, if len <= reach { prefix[len] - prefix[0] } else { i64::MIN });
    sweep(prefix, reach, reach + 1, budget, |count, net| {
        if count > 0 && prefix[count] - prefix[0] - net >= best.1 {
            best = (count, prefix[count] - prefix[0] - net);
        }
    })?;
    Ok(best)
}

/// Reports the net of every unfinished start, last first.
pub(in crate::solver) fn all_nets(
    prefix: &[i64],
    reach: usize,
    budget: &mut Budget,
    report: impl FnMut(usize, i64),
) -> Result<()> {
    sweep(prefix, reach, prefix.len(), budget, report)
}

/// Reports only the starts below `reported`.
fn sweep(
    prefix: &[i64],
    reach: usize,
    reported: usize,
    budget: &mut Budget,
    report: impl FnMut(usize, i64),
) -> Result<()> {
    match reach {
        2 => sweep_with(Narrow::<2>::new(), prefix, reported, budget, report),
        3 => sweep_with(Narrow::<3>::new(), prefix, reported, budget, report),
        _ if reach + 1 >= prefix.len() => sweep_with(Unbounded::new(), prefix, reported, budget, report),
        _ => budget.scoped(|budget| {
            budget.reserve::<i64>(reach)?;
            sweep_with(Wide::new(reach, i64::MIN), prefix, reported, budget, report)
        }),
    }
}

fn sweep_with(
    mut window: impl Window,
    prefix: &[i64],
    reported: usize,
    budget: &mut Budget,
    mut report: impl FnMut(usize, i64),
) -> Result<()> {
    let len = prefix.len() - 1;
    window.push(prefix[len]);
    backwards(reported.min(len)..len, STEPS_PER_STONE, budget, |starts| {
        prefix[starts].iter().rev().for_each(|&before| window.push(2 * before - window.max()));
    })?;
    backwards(0..reported.min(len), STEPS_PER_STONE, budget, |starts| {
        for (start, &before) in starts.clone().zip(&prefix[starts]).rev() {
            let net = window.max() - before;
            report(start, net);
            window.push(before - net);
        }
    })
}
