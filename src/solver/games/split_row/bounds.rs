//! What is known about a value without searching any further.

/// The most that a span of this sum can score. Each gain is matched by at least as much thrown away,
/// and the last positive stone, which is at least `smallest`, is never thrown away against a gain.
pub(super) fn ceiling(sum: i64, smallest: i64) -> i64 {
    (sum - smallest).max(0)
}

/// Bounds on a region's value, both inclusive. Above level 0, `lower` bounds only what the search
/// can prove there.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub lower: i64,
    pub upper: i64,
}

impl Bounds {
    /// The search's answer for `floor`, if these bounds already give it.
    pub(super) fn answer(self, floor: i64, exact: bool) -> Option<i64> {
        if self.upper <= floor || self.lower == self.upper {
            return Some(self.upper);
        }
        (!exact && self.lower > floor).then_some(self.lower)
    }
}
