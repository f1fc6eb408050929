//! Idziaszek's linear method for one board.
//!
//! Where a stone m is at least as large as its neighbours x and y, whoever takes a neighbour loses
//! m and may as well take the other, so the three act as one stone x − m + y. With no such stone
//! left the row falls and then rises, its largest stone is always at an end, and taking it is optimal.

use crate::solver::shared::backwards;
use crate::solver::{Board, Budget, Result, Row, Solver};

const STEPS_PER_STONE: u64 = 8;

pub(super) struct Fusion(pub Row);

impl Solver for Fusion {
    fn net(&mut self, board: Board, budget: &mut Budget) -> Result<i64> {
        budget.scoped(|budget| {
            budget.reserve::<i64>(board.len())?;
            let mut valley = Vec::with_capacity(board.len());
            // The game is symmetric, so the direction does not matter.
            backwards(board.span(), STEPS_PER_STONE, budget, |span| {
                for pair in self.0.prefix()[span.start..=span.end].windows(2).rev() {
                    fuse(&mut valley, pair[1] - pair[0]);
                }
            })?;
            Ok(greedy_net(&valley))
        })
    }
}

fn fuse(valley: &mut Vec<i64>, mut stone: i64) {
    while let [.., before, middle] = valley[..]
        && middle >= before
        && middle >= stone
    {
        stone += before - middle;
        valley.truncate(valley.len() - 2);
    }
    valley.push(stone);
}

fn greedy_net(mut valley: &[i64]) -> i64 {
    let (mut net, mut sign) = (0, 1);
    while let (Some(&left), Some(&right)) = (valley.first(), valley.last()) {
        valley = if left >= right { &valley[1..] } else { &valley[..valley.len() - 1] };
        net += sign * left.max(right);
        sign = -sign;
    }
    net
}
