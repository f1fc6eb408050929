//! Seeded families of rows, for the tests and the benchmarks.

/// A family's stone, from its index, the row's length and two independent 62-bit random numbers.
type Stone = fn(i64, i64, i64, i64) -> i64;

/// Non-negative rows with no special structure, or with a few heavy stones among many light ones.
pub const STANDARD: &[(&str, Stone)] = &[
    ("uniform", |_, _, a, _| 1 + a % 1_000_000),
    ("ones-and-twos", |_, _, a, _| 1 + a % 2),
    ("equal", |_, _, _, _| 7),
    ("rising", |i, _, _, _| i + 1),
    ("log-uniform", |_, _, a, b| 1 + a % (1 << (b % 30))),
    ("mostly-zeros", |_, _, a, b| if b % 10 == 0 { 1 + a % 1_000 } else { 0 }),
    ("heavy-tail", |_, _, a, _| (10_000_000 / (1 + a % 10_000_000)).pow(2).min(100_000_000_000)),
    ("boulders", |_, _, a, b| 1 + a % if b % 100 == 0 { 1_000_000 } else { 10 }),
    ("few-boulders", |_, n, a, b| if b % (n / 30 + 1) == 0 { 1 + a % 1_000_000_000 } else { 1 }),
    ("periodic", |i, _, _, _| if i % 100 == 50 { 1_000_000 } else { 1 }),
];

/// Non-negative rows built to be hard for a search.
pub const AWKWARD: &[(&str, Stone)] = &[
    ("nearly-equal", |_, _, a, _| 1_000_000 + a % 3),
    ("equal-with-flaws", |_, n, _, b| if b % (n / 10 + 1) == 0 { 1 } else { 1_000 }),
    ("equal-and-zeros", |_, _, _, b| if b % 3 == 0 { 0 } else { 5 }),
    ("alternating", |i, _, _, _| if i % 2 == 0 { 3 } else { 1_000 }),
    ("sawtooth", |i, _, _, _| 1 + i % 1_000),
    ("terraces", |i, n, _, _| 1 + (i * 12 / n * 37 % 11).pow(3)),
    ("ruler", |i, _, _, _| 1 << (i + 1).trailing_zeros()),
    ("steep-ruler", |i, _, _, _| 3i64.pow((i + 1).trailing_zeros())),
    ("noisy-ruler", |i, _, a, _| (1_000_000 << (i + 1).trailing_zeros()) + a % 3),
    ("thue-morse", |i, _, _, _| if i.count_ones() % 2 == 0 { 10 } else { 17 }),
    ("fibonacci-word", |i, _, _, _| if (i + 2) * 6_180_339_887 % 10_000_000_000 < 6_180_339_887 { 1_000 } else { 7 }),
    ("two-periods", |i, _, _, _| 1 + i64::from(i % 7 == 0) * 500 + i64::from(i % 331 == 0) * 1_000_000),
    ("noisy-periodic", |i, _, a, _| if i % 100 == 50 { 1_000_000 } else { 1 + a % 5 }),
    ("equal-boulders", |_, _, _, b| if b % 50 == 0 { 1_000_000 } else { 1 }),
    ("three-scales", |_, _, a, b| 1 + a % [1 << 36, 1 << 20, 4][usize::from(b % 9_000 > 0) + usize::from(b % 90 > 0)]),
    ("few-boulders-in-gravel", |_, n, a, b| if b % (n / 30 + 1) == 0 { 1 + a % (1 << 40) } else { 100 + a % 100 }),
    ("doubling-teeth", |i, _, _, _| 1 << (i % 30)),
    ("one-speck", |i, _, a, _| if i == 0 { 1 } else { 1_000_000 + a % 1_000_000 }),
];

/// Rows with negative values.
pub const SIGNED: &[(&str, Stone)] = &[
    ("one-negative", |i, n, a, _| if i == n / 3 { -5 } else { 1 + a % 1_000_000 }),
    ("some-negative", |_, _, a, _| a % 1_101 - 100),
    ("all-negative", |_, _, a, _| -1 - a % 1_000_000),
    ("signed", |_, _, a, _| a % 2_001 - 1_000),
];

/// Non-negative rows that are slow for `split_row` only at certain lengths.
const RESONANT: &[(&str, Stone)] = &[
    ("noisy-sawtooth", |i, _, a, _| (i % 1_000 + 1) * 1_000 + a % 3),
    ("rare-boulders", |i, _, _, _| if i % 31_478 == 15_739 { 100_000 } else { 1 }),
];

/// SplitMix64.
pub struct Random(pub u64);

impl Random {
    /// 62 random bits.
    pub fn next(&mut self) -> i64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mix = |x: u64, (shift, factor): (u32, u64)| (x ^ (x >> shift)).wrapping_mul(factor);
        let mixed = [(30, 0xBF58_476D_1CE4_E5B9), (27, 0x94D0_49BB_1331_11EB), (31, 1)].into_iter().fold(self.0, mix);
        (mixed >> 2) as i64
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.next() as usize % count
    }
}

pub fn row(family: &str, length: usize, seed: u64) -> Vec<i64> {
    let (_, stone) =
        STANDARD.iter().chain(AWKWARD).chain(SIGNED).chain(RESONANT).find(|(name, _)| *name == family).unwrap();
    let (mut a, mut b) = (Random(2 * seed), Random(2 * seed + 1));
    (0..length as i64).map(|index| stone(index, length as i64, a.next(), b.next())).collect()
}

/// Negates a few stones, anywhere.
pub fn with_negatives(mut values: Vec<i64>, count: usize, random: &mut Random) -> Vec<i64> {
    for _ in 0..count {
        let index = random.below(values.len());
        values[index] = -values[index].abs().max(1);
    }
    values
}
