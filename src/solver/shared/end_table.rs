//! The table behind both games that take a stone from either end.
//!
//! With `g` of an empty span 0, both reduce to
//! `g(i, j) = sum(i, j) − max(g(i + 1, j), g(i, j − 1))`, one of them on the negated row. Spans of
//! one length form a diagonal that depends only on the last, so the work is O(n²) and vectorises.
//! Only every 256th diagonal is kept, a quarter of a bit per span; the triangle between a span and
//! the kept diagonal below it is recomputed on demand, and serves the next 255 moves.

use std::ops::Range;

use crate::solver::{Board, Budget, Result, Row};

const STRIDE: usize = 256;
/// Columns per tile: its sums and two diagonals fit in the first-level cache.
const TILE: usize = 1024;
const CELLS_PER_STEP: usize = 4;

pub(in crate::solver) struct EndTable {
    first: usize,
    /// Signed prefix sums of the root span.
    prefix: Vec<i64>,
    /// Entry `k` holds `g` of every span of length `k * STRIDE`.
    kept: Vec<Vec<i64>>,
    triangle: Triangle,
}

/// `g` of every span within `cover` whose length is `base` or more, by length and then start.
#[derive(Default)]
struct Triangle {
    cover: Range<usize>,
    base: usize,
    cells: Vec<i64>,
}

impl EndTable {
    /// `sign` is 1 for the row as it is and −1 for its negation.
    pub(in crate::solver) fn new(row: &Row, root: Board, sign: i64, budget: &mut Budget) -> Result<Self> {
        let len = root.len();
        budget.afford((len * len / 2 / CELLS_PER_STEP) as u64)?;
        let kept_cells: usize = (0..=len).step_by(STRIDE).map(|base| len - base + 1).sum();
        budget.reserve::<i64>(kept_cells + len + 1 + len.min(STRIDE + 2).pow(2))?;

        let prefix: Vec<i64> = row.prefix()[root.start..=root.end].iter().map(|sum| sign * sum).collect();
        let mut kept = vec![vec![0; len + 1]];
        for level in 0..len / STRIDE {
            kept.push(advance(&prefix, &kept[level], level * STRIDE, budget)?);
        }
        Ok(Self { first: root.start, prefix, kept, triangle: Triangle::default() })
    }

    pub(in crate::solver) fn get(&mut self, board: Board, budget: &mut Budget) -> Result<i64> {
        let (start, end) = (board.start - self.first, board.end - self.first);
        let height = board.len() % STRIDE;
        let base = board.len() - height;
        if height == 0 {
            return Ok(self.kept[base / STRIDE][start]);
        }
        if self.triangle.base != base || start < self.triangle.cover.start || end > self.triangle.cover.end {
            // One stone wider each way, so that the span's sibling is covered too.
            self.cover(start.saturating_sub(1)..(end + 1).min(self.prefix.len() - 1), base, budget)?;
        }
        let width = self.triangle.cover.len() - base + 1;
        let rows_below = height * width - height * (height - 1) / 2;
        Ok(self.triangle.cells[rows_below + start - self.triangle.cover.start])
    }

    fn cover(&mut self, cover: Range<usize>, base: usize, budget: &mut Budget) -> Result<()> {
        let width = cover.len() - base + 1;
        budget.spend((width * width / 2) as u64)?;
        let mut cells = std::mem::take(&mut self.triangle.cells);
        cells.resize(width * (width + 1) / 2, 0);
        let (mut shorter, mut rest) = cells.split_at_mut(width);
        shorter.copy_from_slice(&self.kept[base / STRIDE][cover.start..][..width]);
        for height in 1..width {
            let (longer, above) = rest.split_at_mut(width - height);
            next_diagonal(&self.prefix[cover.start..], base + height, shorter, longer);
            (shorter, rest) = (longer, above);
        }
        self.triangle = Triangle { cover, base, cells };
        Ok(())
    }
}

/// From the diagonal of length `base`, the one `STRIDE` longer. Works in slanted tiles: each height
/// lags one column behind the height below, so all that a cell needs lies in its own tile or the last.
fn advance(prefix: &[i64], diagonal: &[i64], base: usize, budget: &mut Budget) -> Result<Vec<i64>> {
    let (mut shorter, mut longer) = (diagonal.to_vec(), vec![0; diagonal.len()]);
    for tile_start in (0..diagonal.len()).step_by(TILE) {
        let tile_end = (tile_start + TILE).min(diagonal.len());
        budget.spend(((tile_end - tile_start) * STRIDE / CELLS_PER_STEP) as u64)?;
        for height in 1..=STRIDE {
            let (from, to) = (tile_start.saturating_sub(height), tile_end - height);
            next_diagonal(&prefix[from..], base + height, &shorter[from..], &mut longer[from..to]);
            std::mem::swap(&mut shorter, &mut longer);
        }
    }
    shorter.truncate(diagonal.len() - STRIDE);
    Ok(shorter)
}

/// Fills `longer` with `g` of the spans of length `len`, using the widest vectors of this processor.
#[allow(unsafe_code)]
fn next_diagonal(prefix: &[i64], len: usize, shorter: &[i64], longer: &mut [i64]) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2(prefix: &[i64], len: usize, shorter: &[i64], longer: &mut [i64]) {
            next_diagonal_portably(prefix, len, shorter, longer);
        }
        // SAFETY: the function's only requirement is AVX2, which was detected just above.
        return unsafe { with_avx2(prefix, len, shorter, longer) };
    }
    next_diagonal_portably(prefix, len, shorter, longer);
}

#[inline(always)]
fn next_diagonal_portably(prefix: &[i64], len: usize, shorter: &[i64], longer: &mut [i64]) {
    let count = longer.len();
    let (starts, ends) = (&prefix[..count], &prefix[len..][..count]);
    let (without_last, without_first) = (&shorter[..count], &shorter[1..][..count]);
    for i in 0..count {
        longer[i] = ends[i] - starts[i] - without_last[i].max(without_first[i]);
    }
}
