//! The maximum of the last few values of a sequence, in amortised O(1) and without branching on values.

pub(in crate::solver) trait Window<T = i64> {
    fn push(&mut self, value: T);

    /// The lowest value of the type before the first push.
    fn max(&self) -> T;
}

/// A window narrow enough to live in registers.
pub(in crate::solver) struct Narrow<const WIDTH: usize>([i64; WIDTH]);

impl<const WIDTH: usize> Narrow<WIDTH> {
    pub(in crate::solver) fn new() -> Self {
        Self([i64::MIN; WIDTH])
    }
}

impl<const WIDTH: usize> Window for Narrow<WIDTH> {
    #[inline]
    fn push(&mut self, value: i64) {
        // Entry k is the maximum of the last k + 1 values.
        self.0 = std::array::from_fn(|k| if k == 0 { value } else { value.max(self.0[k - 1]) });
    }

    #[inline]
    fn max(&self) -> i64 {
        self.0[WIDTH - 1]
    }
}

/// A window that nothing ever leaves.
pub(in crate::solver) struct Unbounded(i64);

impl Unbounded {
    pub(in crate::solver) fn new() -> Self {
        Self(i64::MIN)
    }
}

impl Window for Unbounded {
    #[inline]
    fn push(&mut self, value: i64) {
        self.0 = self.0.max(value);
    }

    #[inline]
    fn max(&self) -> i64 {
        self.0
    }
}

/// A window of any width. Values arrive in blocks of that width, so the window is always the head
/// of the current block and the tail of the last one.
pub(in crate::solver) struct Wide<T> {
    /// Before `filled`: the current block. From `filled` on: the last block's suffix maxima.
    block: Vec<T>,
    filled: usize,
    head_max: T,
    lowest: T,
}

impl<T: Copy> Wide<T> {
    pub(in crate::solver) fn new(width: usize, lowest: T) -> Self {
        Self { block: vec![lowest; width], filled: 0, head_max: lowest, lowest }
    }
}

impl<T: Ord + Copy> Window<T> for Wide<T> {
    #[inline]
    fn push(&mut self, value: T) {
        self.block[self.filled] = value;
        self.filled += 1;
        self.head_max = self.head_max.max(value);
        if self.filled == self.block.len() {
            let mut tail_max = self.lowest;
            for slot in self.block.iter_mut().rev() {
                tail_max = tail_max.max(*slot);
                *slot = tail_max;
            }
            (self.filled, self.head_max) = (0, self.lowest);
        }
    }

    #[inline]
    fn max(&self) -> T {
        self.head_max.max(self.block[self.filled])
    }
}
