//! Division by one number many times over, as a multiplication.

use std::hint::select_unpredictable;

#[derive(Clone, Copy)]
pub(super) struct Divisor {
    pub number: u64,
    reciprocal: u64,
}

impl Divisor {
    pub(super) fn new(number: u64) -> Self {
        Self { number, reciprocal: u64::MAX / number }
    }

    /// The quotient and the remainder. The reciprocal is rounded down, so for a `dividend` under 2^63 the first
    /// estimate is at most one too small.
    #[inline(always)]
    pub(super) fn divide(self, dividend: u64) -> (u64, u64) {
        let estimate = ((u128::from(dividend) * u128::from(self.reciprocal)) >> 64) as u64;
        let rest = dividend - estimate * self.number;
        let is_short = rest >= self.number;
        (estimate + u64::from(is_short), rest - select_unpredictable(is_short, self.number, 0))
    }
}

#[test]
fn it_divides_exactly_on_either_side_of_each_multiple() {
    const LARGEST: u64 = (1 << 63) - 1;
    for number in (1..200).chain((8..64).flat_map(|bits| [(1 << bits) - 1, 1 << bits, (1 << bits) + 1])) {
        let multiples = [0, number, LARGEST / number / 2 * number, LARGEST / number * number];
        for dividend in multiples.into_iter().flat_map(|near| [near.saturating_sub(1), near, near + 1]) {
            let dividend = dividend.min(LARGEST);
            assert_eq!(Divisor::new(number).divide(dividend), (dividend / number, dividend % number));
        }
    }
}
