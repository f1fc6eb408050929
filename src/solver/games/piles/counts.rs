//! The counts that a move may take, however the options state them.

use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum PileCounts {
    /// Every count from `least` to `most`, which is `u64::MAX` where there is no limit.
    Range { least: u64, most: u64 },
    /// Rising, and with a gap somewhere. Empty if the limits rule out all that were listed.
    Listed(Arc<[u64]>),
}

impl PileCounts {
    /// With no count `given`, all from `least` to `most` are allowed.
    pub(super) fn new(least: u64, most: u64, given: &[u64]) -> Self {
        if given.is_empty() {
            return Self::Range { least, most };
        }
        let mut listed: Vec<u64> = given.iter().copied().filter(|count| (least..=most).contains(count)).collect();
        listed.sort_unstable();
        listed.dedup();
        match listed.first().zip(listed.last()) {
            Some((&least, &most)) if most - least == listed.len() as u64 - 1 => Self::Range { least, most },
            _ => Self::Listed(listed.into()),
        }
    }

    /// `u64::MAX` if there is none.
    pub(super) fn least(&self) -> u64 {
        match self {
            Self::Range { least, .. } => *least,
            Self::Listed(counts) => counts.first().copied().unwrap_or(u64::MAX),
        }
    }

    /// How many of them are at most `size`.
    #[inline]
    pub(super) fn up_to(&self, size: u64) -> u64 {
        match self {
            Self::Range { least, most } => size.min(*most).saturating_sub(least - 1),
            Self::Listed(counts) if counts.last().is_none_or(|&most| most <= size) => counts.len() as u64,
            Self::Listed(counts) => counts.partition_point(|&count| count <= size) as u64,
        }
    }

    pub(super) fn get(&self, index: u64) -> u64 {
        match self {
            Self::Range { least, .. } => least + index,
            Self::Listed(counts) => counts[index as usize],
        }
    }

    pub(super) fn contains(&self, count: u64) -> bool {
        count > 0 && self.up_to(count) > self.up_to(count - 1)
    }
}
