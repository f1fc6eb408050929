//! One backward pass, O(n) for any `max_take`.
//!
//! With prefix sums P, `net(i) = max(P[j] − net(j)) − P[i]` over the next `reach` values of j: a
//! sliding maximum. It keeps one window of values, and none when a take can clear the row.

use crate::solver::shared::backwards;
use crate::solver::shared::window::{Narrow, Unbounded, Wide, Window};
use crate::solver::{Budget, Result};

const STEPS_PER_STONE: u64 = 2;

/// The smallest optimal count at the start of a non-empty row, and its worth.
pub(super) fn best_take(prefix: &[i64], reach: usize, budget: &mut Budget) -> Result<(usize, i64)> {
    let len = prefix.len() - 1;
    let mut best = (len, if len <= reach { prefix[len] - prefix[0] } else { i64::MIN });
    sweep(prefix, reach, budget, |count, net| {
        if (1..=reach).contains(&count) && prefix[count] - prefix[0] - net >= best.1 {
            best = (count, prefix[count] - prefix[0] - net);
        }
    })?;
    Ok(best)
}

pub(super) fn all_nets(prefix: &[i64], reach: usize, nets: &mut [i64], budget: &mut Budget) -> Result<()> {
    sweep(prefix, reach, budget, |start, net| nets[start] = net)
}

/// Reports the net of every unfinished start, last first.
fn sweep(prefix: &[i64], reach: usize, budget: &mut Budget, report: impl FnMut(usize, i64)) -> Result<()> {
    match reach {
        2 => sweep_with(Narrow::<2>::new(), prefix, budget, report),
        3 => sweep_with(Narrow::<3>::new(), prefix, budget, report),
        _ if reach + 1 >= prefix.len() => sweep_with(Unbounded::new(), prefix, budget, report),
        _ => budget.scoped(|budget| {
            budget.reserve::<i64>(reach)?;
            sweep_with(Wide::new(reach), prefix, budget, report)
        }),
    }
}

fn sweep_with(
    mut window: impl Window,
    prefix: &[i64],
    budget: &mut Budget,
    mut report: impl FnMut(usize, i64),
) -> Result<()> {
    let len = prefix.len() - 1;
    window.push(prefix[len]);
    backwards(0..len, STEPS_PER_STONE, budget, |starts| {
        for (start, &before) in starts.clone().zip(&prefix[starts]).rev() {
            let net = window.max() - before;
            report(start, net);
            window.push(before - net);
        }
    })
}
