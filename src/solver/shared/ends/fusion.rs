//! Idziaszek's linear method for one span.
//!
//! Suppose that a stone m is at least as large as its neighbours x and y. A player who takes one neighbour lets the
//! opponent take m, and may as well take the other neighbour next. So the three can be *fused* into one stone x − m +
//! y. When no such stone is left, the row is a *valley*: it falls and then rises. Its largest stone is always at an
//! end, and taking it is optimal.
//!
//! In 3 9 1 2 the first three fuse into −5. That leaves −5 2, where the mover nets 2 − (−5) = 7.

use std::ops::Range;

use crate::solver::shared::backwards;
use crate::solver::{Budget, Result, Row};

const STEPS_PER_STONE: u64 = 7;
const STEPS_PER_VALLEY_STONE: u64 = 1;

/// The net of `span`, each stone being multiplied by `sign`. O(n) time and memory.
pub(super) fn net(row: &Row, span: Range<usize>, sign: i64, budget: &mut Budget) -> Result<i64> {
    budget.scoped(|budget| {
        budget.reserve::<i64>(span.len())?;
        let mut valley = Vec::with_capacity(span.len());
        // The game is symmetric, so the direction does not matter.
        backwards(span, STEPS_PER_STONE, budget, |piece| {
            for pair in row.prefix()[piece.start..=piece.end].windows(2).rev() {
                push(&mut valley, sign * (pair[1] - pair[0]));
            }
        })?;
        valley_net(valley.len(), budget, |index| valley[index])
    })
}

fn push(valley: &mut Vec<i64>, mut stone: i64) {
    while let [.., before, middle] = valley[..]
        && middle >= before
        && middle >= stone
    {
        stone += before - middle;
        valley.truncate(valley.len() - 2);
    }
    valley.push(stone);
}

/// The net of a valley of `len` stones: their alternating sum, largest first.
pub(super) fn valley_net(len: usize, budget: &mut Budget, stone: impl Fn(usize) -> i64) -> Result<i64> {
    let (mut rest, mut net, mut sign) = (0..len, 0, 1);
    backwards(0..len, STEPS_PER_VALLEY_STONE, budget, |turns| {
        for _ in turns {
            let (left, right) = (stone(rest.start), stone(rest.end - 1));
            rest = if left >= right { rest.start + 1..rest.end } else { rest.start..rest.end - 1 };
            net += sign * left.max(right);
            sign = -sign;
        }
    })?;
    Ok(net)
}
