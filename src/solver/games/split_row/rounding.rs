//! A copy of the row with its noise rounded away.
//!
//! Where a pattern repeats under a little noise, no two spans are equal, yet nearly the same cuts are bad in all
//! of them. In the rounded row they are equal, so what is proved of one holds for its copies. It holds for the real
//! spans too if every sum is allowed to be out by the [`Tolerance`]. Only speed depends on how stones are rounded.

use foldhash::HashMap;

use super::runs::Runs;
use crate::solver::{Budget, Result, Row};

/// A row with more sizes of stone than this is not taken to repeat.
const MAX_SIZES: usize = 1 << 17;
/// Sizes are rounded together if they are this many times nearer to each other than to any other, or to zero.
const MIN_SEPARATION: i64 = 4;
/// Rounded stones are means. Fractions of a point keep the errors from adding up along the row.
const MAX_FRACTION_BITS: u32 = 12;
const STONES_PER_POLL: usize = 1 << 12;
const STEPS_PER_STONE: u64 = 4;
/// Errors are measured in blocks of 2^this cuts at the least.
const MIN_BLOCK_BITS: usize = 3;

/// How far a rounded span's sum can be from its real one, by the bits in its length.
pub(super) struct Tolerance([i64; 32]);

impl Tolerance {
    /// Holds for all spans of up to `len` stones.
    #[inline]
    pub(super) fn of(&self, len: usize) -> i64 {
        self.0[(len | 1).ilog2() as usize % 32]
    }

    /// A span of under 2^k stones lies within two neighbouring blocks of 2^k cuts. O(n).
    fn measure(real: &[i64], scale: i64, rounded: &[i64], budget: &mut Budget) -> Result<Self> {
        let join = |a: (i64, i64), b: (i64, i64)| (a.0.min(b.0), a.1.max(b.1));
        budget.reserve::<(i64, i64)>(real.len().div_ceil(1 << MIN_BLOCK_BITS))?;
        let mut blocks = Vec::with_capacity(real.len().div_ceil(1 << MIN_BLOCK_BITS));
        for (real, rounded) in real.chunks(1 << MIN_BLOCK_BITS).zip(rounded.chunks(1 << MIN_BLOCK_BITS)) {
            budget.spend(2 << MIN_BLOCK_BITS)?;
            let errors = real.iter().zip(rounded).map(|(real, rounded)| real * scale - rounded);
            blocks.extend(errors.map(|error| (error, error)).reduce(join));
        }
        let mut tolerance = Self([0; 32]);
        for (index, widest) in tolerance.0.iter_mut().enumerate() {
            let with_next = |blocks: &[(i64, i64)], at: usize| join(blocks[at], blocks[(at + 1).min(blocks.len() - 1)]);
            if index >= MIN_BLOCK_BITS {
                let count = blocks.len().div_ceil(2);
                (0..count).for_each(|at| blocks[at] = with_next(&blocks, 2 * at));
                blocks.truncate(count);
            }
            budget.spend(blocks.len() as u64)?;
            *widest =
                (0..blocks.len()).map(|at| with_next(&blocks, at)).fold(0, |most, (low, high)| most.max(high - low));
        }
        Ok(tolerance)
    }
}

pub(super) struct Rounding {
    /// Of the rounded stones, with fractions. Each has its real stone's sign.
    pub prefix: Vec<i64>,
    pub runs: Option<Runs>,
    pub fraction_bits: u32,
    pub tolerance: Tolerance,
}

impl Rounding {
    /// `None` unless rounding at least halves the number of sizes. O(n).
    pub(super) fn new(row: &Row, budget: &mut Budget) -> Result<Option<Self>> {
        // The margin keeps sums with their tolerance within what a real row can reach.
        let Some(spare_bits) = (Row::MAX_MAGNITUDE / 4 / row.magnitude().max(1)).checked_ilog2() else {
            return Ok(None);
        };
        let fraction_bits = spare_bits.min(MAX_FRACTION_BITS);
        let scale = 1 << fraction_bits;
        let Some(counts) = count_sizes(row, budget)? else { return Ok(None) };
        let mut groups = Vec::new();
        for one_sign in counts.chunk_by(|a, b| a.0.signum() == b.0.signum()) {
            let (least, greatest) = (one_sign[0].0, one_sign[one_sign.len() - 1].0);
            let gaps = if least > 0 { (least, i64::MAX) } else { (i64::MAX, -greatest) };
            group(one_sign, gaps, &mut groups);
        }
        if 2 * groups.len() > counts.len() {
            return Ok(None);
        }
        let means = groups.iter().flat_map(|group| {
            let mean = mean(group, scale);
            group.iter().map(move |&(size, _)| (size, mean))
        });
        let prefix = rounded_prefix(row, &means.collect(), budget)?;
        let tolerance = budget.scoped(|budget| Tolerance::measure(row.prefix(), scale, &prefix, budget))?;
        let runs = row.has_negative().then(|| Runs::new(&prefix, budget)).transpose()?;
        Ok(Some(Self { prefix, runs, fraction_bits, tolerance }))
    }
}

/// A size of stone, and how many there are of it.
type Count = (i64, i64);

/// In rising order, or `None` if there are too many.
fn count_sizes(row: &Row, budget: &mut Budget) -> Result<Option<Vec<Count>>> {
    let most = MAX_SIZES.min(row.len() / 2);
    // Two maps and two lists, with room to grow.
    budget.reserve::<Count>(6 * (most + STONES_PER_POLL))?;
    let mut counts = HashMap::default();
    for first in (0..row.len()).step_by(STONES_PER_POLL) {
        budget.spend(STEPS_PER_STONE * STONES_PER_POLL as u64)?;
        row.values(first..row.len().min(first + STONES_PER_POLL))
            .for_each(|size| *counts.entry(size).or_insert(0) += 1);
        if counts.len() > most {
            return Ok(None);
        }
    }
    let mut counts: Vec<Count> = counts.into_iter().collect();
    counts.sort_unstable();
    Ok(Some(counts))
}

/// Splits `counts` at its widest gaps until each group is narrow beside the `gaps` before and after it.
fn group<'a>(counts: &'a [Count], gaps: (i64, i64), groups: &mut Vec<&'a [Count]>) {
    if counts[counts.len() - 1].0 - counts[0].0 <= gaps.0.min(gaps.1) / MIN_SEPARATION {
        return groups.push(counts);
    }
    let widest = counts.windows(2).fold(0, |widest, pair| widest.max(pair[1].0 - pair[0].0));
    let (mut before, mut end) = (gaps.0, 0);
    for part in counts.chunk_by(|a, b| b.0 - a.0 <= widest / 2) {
        end += part.len();
        let after = counts.get(end).map_or(gaps.1, |next| next.0 - counts[end - 1].0);
        group(part, (before, after), groups);
        before = after;
    }
}

fn mean(group: &[Count], scale: i64) -> i64 {
    let (sum, stones) = group.iter().fold((0, 0), |(sum, stones), (size, count)| (sum + size * count, stones + count));
    (sum * scale + stones / 2).div_euclid(stones)
}

fn rounded_prefix(row: &Row, means: &HashMap<i64, i64>, budget: &mut Budget) -> Result<Vec<i64>> {
    budget.reserve::<i64>(row.len() + 1)?;
    let (mut prefix, mut sum) = (Vec::with_capacity(row.len() + 1), 0);
    prefix.push(0);
    for first in (0..row.len()).step_by(STONES_PER_POLL) {
        budget.spend(2 * STEPS_PER_STONE * STONES_PER_POLL as u64)?;
        prefix.extend(row.values(first..row.len().min(first + STONES_PER_POLL)).map(|size| {
            sum += means[&size];
            sum
        }));
    }
    Ok(prefix)
}
