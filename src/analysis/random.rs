//! SplitMix64. Generated puzzles are pinned to this file's exact output, in every release.

pub(crate) struct Random(u64);

impl Random {
    /// An independent stream for each pair.
    pub(crate) fn new(seed: u64, stream: u64) -> Self {
        Self(Self(Self(seed).next() ^ stream).next())
    }

    pub(crate) fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    /// Uniform in `0..count`: draws below `2^64 mod count` are thrown away.
    pub(crate) fn below(&mut self, count: u64) -> u64 {
        let biased = count.wrapping_neg() % count;
        loop {
            let draw = self.next();
            if draw >= biased {
                return draw % count;
            }
        }
    }

    /// Uniform in [0, 1).
    pub(super) fn fraction(&mut self) -> f64 {
        (self.next() >> 11) as f64 / (1u64 << 53) as f64
    }
}
