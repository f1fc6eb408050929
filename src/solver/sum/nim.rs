//! What Explain says about a sum of piles.

/// More piles than this are not listed one by one.
pub(crate) const MAX_LISTED_PILES: usize = 1_000;
/// The last size in a table of nim-values.
pub(crate) const MAX_TABLE_SIZE: u64 = 100;

/// The nim-values behind a game of independent piles. They are those of normal play, even if the last move loses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NimAnalysis {
    /// The exclusive or of the piles' nim-values. In normal play the player to move loses exactly when it is 0.
    pub sum: u64,
    /// Each pile's nim-value, unless there are over 1,000 piles.
    pub values: Vec<u64>,
    /// How the nim-values repeat, where that is proved.
    pub period: Option<Period>,
    /// On request, the sizes from 0 to the largest pile or 100; under a caller's rules, those that play can reach.
    pub table: Vec<NimEntry>,
}

/// From the size `start` on, a pile has the nim-value of one that is larger by `length`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Period {
    /// The least size from which that holds.
    pub start: u64,
    /// The least length for which it does.
    pub length: u64,
}

/// The nim-value of a pile of one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NimEntry {
    /// The pile's size.
    pub size: u64,
    /// The least number that is not the nim-value of what any move leaves.
    pub value: u64,
}

/// What a move does to the nim-values.
pub(crate) struct NimChange {
    /// The nim-value of the move's pile, and the nim-sum of what replaces it.
    pub before: u64,
    pub after: u64,
    /// Whether any other pile's nim-value passes 1, which matters where the last move loses.
    pub others_pass_one: bool,
}
