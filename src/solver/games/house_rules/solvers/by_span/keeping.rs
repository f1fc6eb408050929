//! Which layers stay in memory once the table is filled.

use super::shape::Shape;

/// The table of a row this short is kept whole, as Explain may ask about all of it.
const SHORT_ROW: usize = 100;

/// The size of the table for a row of `len` stones.
#[derive(Clone, Copy)]
pub(super) struct Census {
    pub len: usize,
    pub boards: u64,
    /// The boards that a ring's opening reaches. All are asked about, so all are kept.
    pub opened: u64,
    /// The most starts that a run can have.
    pub widest: usize,
}

/// Lengths come in bands of `stride`. The first `reach` of each are kept, and the others can be
/// made again from those.
#[derive(Clone, Copy)]
pub(super) struct Keeping {
    pub stride: usize,
    pub reach: usize,
}

impl Keeping {
    const ALL: Self = Self { stride: 1, reach: 1 };

    /// Returns also about how many boards are held at once.
    pub(super) fn choose(shape: &Shape, census: Census) -> (Self, u64) {
        let whole = (Self::ALL, census.boards);
        let Some(reach) = shape.reach(census.len).filter(|_| census.len > SHORT_ROW) else { return whole };
        // The kept layers shrink with the stride, and the patches grow with its square.
        let stride = (census.boards as f64 * reach as f64 / 4.0).cbrt() as usize;
        if stride < 2 * reach {
            return whole;
        }
        let banded = Self { stride, reach };
        let kept = census.boards / stride as u64 * reach as u64;
        // While filling, and for a last band that is cut short.
        let passing = 2 * (reach + 1) * census.widest;
        let patches = 2 * stride * (stride / 2 + 2 * banded.margin() + 1);
        let held = kept.saturating_add(census.opened).saturating_add(((passing + patches) * shape.movers) as u64);
        if held < census.boards { (banded, held) } else { whole }
    }

    pub(super) fn keeps(self, shape: &Shape, len: usize) -> bool {
        len % self.stride < self.reach || shape.is_ring() && shape.root_may_take(shape.root.len() - len)
    }

    /// How far a patch reaches past each end of the board that it is made for: to its siblings at least.
    pub(super) fn margin(self) -> usize {
        self.reach.max(self.stride / 16)
    }
}
