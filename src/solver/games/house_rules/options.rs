//! The rules as the caller states them.

use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ends {
    #[default]
    Left,
    Either,
    /// The first player takes from the left, and the second from the right.
    Own,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum HouseScoring {
    #[default]
    Taken,
    Remaining,
    LastMove,
}

/// A limit that follows a take of k: `times × k + plus`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Formula {
    pub times: u32,
    pub plus: i32,
}

impl Formula {
    /// Cannot wrap, as a count has at most 29 bits.
    pub(super) fn after(self, count: usize) -> i64 {
        i64::from(self.times) * count as i64 + i64::from(self.plus)
    }

    /// From `2k+1`, `2*k - 1`, `k` or `3`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let Some((times, plus)) = text.split_once('k') else {
            return Some(Self { times: 0, plus: text.parse().ok()? });
        };
        let times = match times.trim_end_matches([' ', '*']) {
            "" => 1,
            digits => digits.parse().ok()?,
        };
        let plus = match plus.trim_start().split_at_checked(1) {
            None if plus.is_empty() => 0,
            Some((sign @ ("+" | "-"), digits)) => format!("{sign}{}", digits.trim_start()).parse().ok()?,
            _ => return None,
        };
        Some(Self { times, plus })
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.times {
            0 => return write!(f, "{}", self.plus),
            1 => f.write_str("k")?,
            times => write!(f, "{times}k")?,
        }
        if self.plus == 0 { Ok(()) } else { write!(f, "{:+}", self.plus) }
    }
}

/// The only counts that may be taken. Empty if any may.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TakeCounts {
    /// Kept so that puzzles carry the rules as they were asked for.
    as_given: Vec<u32>,
    rising: Vec<u32>,
}

impl TakeCounts {
    pub(crate) fn new(as_given: Vec<u32>) -> Self {
        let mut rising = as_given.clone();
        rising.sort_unstable();
        rising.dedup();
        Self { as_given, rising }
    }

    #[cfg(feature = "server")]
    pub(crate) fn as_given(&self) -> &[u32] {
        &self.as_given
    }

    /// Each count once.
    pub(super) fn rising(&self) -> &[u32] {
        &self.rising
    }
}

/// `None` stands for an option's default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct HouseOptions {
    pub ends: Option<Ends>,
    pub min_take: Option<u32>,
    pub max_take: Option<u32>,
    pub next_min: Option<Formula>,
    pub next_max: Option<Formula>,
    pub counts: TakeCounts,
    pub ring: bool,
    pub scoring: Option<HouseScoring>,
    pub misere: bool,
    /// By player.
    pub greedy: [bool; 2],
}

impl HouseOptions {
    pub(super) fn ends(&self) -> Ends {
        self.ends.unwrap_or_default()
    }

    pub(super) fn scoring(&self) -> HouseScoring {
        self.scoring.unwrap_or_default()
    }

    /// Whether a board's value depends on who is to move.
    pub(super) fn players_differ(&self) -> bool {
        self.ends() == Ends::Own || self.greedy[0] != self.greedy[1]
    }

    pub(super) fn limits_follow_takes(&self) -> bool {
        self.next_min.is_some() || self.next_max.is_some()
    }
}
