//! The O(n²) table of the games that take a stone from either end.

use super::prefix_sums;

/// The net of every span, by length and then start. `gain` takes the sums before and after a move.
pub fn all_nets(values: &[i64], gain: impl Fn(i64, i64) -> i64) -> Vec<Vec<i64>> {
    let prefix = prefix_sums(values);
    let mut nets = vec![vec![0; values.len() + 1]];
    for len in 1..=values.len() {
        let sum = |start: usize, len: usize| prefix[start + len] - prefix[start];
        let worth = |start, rest: usize| gain(sum(start, len), sum(rest, len - 1)) - nets[len - 1][rest];
        nets.push((0..=values.len() - len).map(|start| worth(start, start + 1).max(worth(start, start))).collect());
    }
    nets
}

/// The value of `trim_ends` by the fastest table known to us: one diagonal at a time, in slanted
/// tiles that fit the first-level cache, with AVX2 where the processor has it.
#[allow(unsafe_code)]
pub fn vectorised_trim_ends(values: &[i64]) -> i64 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2(values: &[i64]) -> i64 {
            by_tiles(values)
        }
        // SAFETY: the function's only requirement is AVX2, which was detected just above.
        return unsafe { with_avx2(values) };
    }
    by_tiles(values)
}

/// A cell is a span's sum less its net. Each diagonal of a tile lags one start behind the last.
#[inline(always)]
fn by_tiles(values: &[i64]) -> i64 {
    const WIDTH: usize = 1024;
    const HEIGHT: usize = 256;
    let (count, prefix) = (values.len(), prefix_sums(values));
    let mut diagonals = [vec![0; count + 1], vec![0; count + 1]];
    for base in (0..count).step_by(HEIGHT) {
        for tile in (0..=count - base).step_by(WIDTH) {
            for height in 1..=HEIGHT.min(count - base) {
                let (from, to) = (tile.saturating_sub(height), (tile + WIDTH).min(count - base + 1) - height);
                let [even, odd] = &mut diagonals;
                let (shorter, longer) = if height % 2 == 1 { (even, odd) } else { (odd, even) };
                let sums = prefix[from + base + height..].iter().zip(&prefix[from..]).map(|(end, start)| end - start);
                let best = shorter[from..].iter().zip(&shorter[from + 1..]).map(|(left, right)| left.max(right));
                longer[from..to].iter_mut().zip(sums.zip(best)).for_each(|(cell, (sum, best))| *cell = sum - best);
            }
        }
    }
    prefix[count] - diagonals[count % 2][0]
}
