//! What a sum needs to know about one pile.

use std::ops::Deref;

use super::{MoveCounts, NimEntry, Period, Tally};
use crate::solver::{Action, Budget, Kind, Move, NamedMove, Proposal, Result};

/// A move: a pile's index, and the number that stands for what is done to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solver) struct Step {
    pub pile: usize,
    pub choice: u64,
}

/// The piles that replace the one that a move changes.
pub(in crate::solver) enum Left<'a> {
    One(i64),
    Piles(&'a [i64]),
}

impl Deref for Left<'_> {
    type Target = [i64];

    fn deref(&self) -> &[i64] {
        match self {
            Self::One(size) => std::slice::from_ref(size),
            Self::Piles(sizes) => sizes,
        }
    }
}

/// The moves of one pile. Sizes passed in are those that play can reach.
pub(in crate::solver) trait Pile: Send + Sync + 'static {
    type Values: PileValues;

    const KIND: Kind;
    /// Whether tie order is by choice and then by pile, or the other way round.
    const TIES_GO_BY_CHOICE: bool;

    /// How many moves a pile of this size has. They are the choices with the indexes from 0 up to that number.
    fn move_count(&self, size: i64) -> u64;

    /// The choices rise with their index, and are the same for every pile.
    fn choice(&self, index: u64) -> u64;

    /// The index of a choice.
    fn index_of(&self, choice: u64) -> u64 {
        choice
    }

    fn left(&self, size: i64, choice: u64) -> Left<'_>;

    /// The first choice that leaves this pile no move.
    fn first_exhausting(&self, size: i64, budget: &mut Budget) -> Result<Option<u64>>;

    /// What the move that ends the game gains. It may be -1 only if the choices are the counts from 1 up, with or
    /// without a limit, since [`Tally::mover_wins`] is not right for every list of counts.
    fn last_move_gain(&self) -> i64 {
        1
    }

    fn to_move(&self, step: Step, size: i64) -> Move;

    /// Completes a proposed move, or says why it is illegal and what is legal. `movable` piles have a move.
    fn check(&self, proposal: Proposal, sizes: &[i64], movable: usize) -> std::result::Result<Step, String>;

    /// What it costs to check and make a move among these piles, where that depends on them.
    fn steps_per_move(&self, _sizes: &[i64]) -> u64 {
        0
    }

    fn move_name(&self, _mv: NamedMove) -> Option<String> {
        None
    }

    fn action(&self, step: Step, size: i64) -> Action;

    fn rows(&self, sizes: &[i64], budget: &mut Budget) -> Result<Vec<Vec<i64>>>;

    /// The nim-values of every size that play can reach.
    fn values(&self, budget: &mut Budget) -> Result<Self::Values>;

    /// How the nim-values repeat, if that is proved by `values` or with little more work.
    fn period(&self, _values: &Self::Values, _budget: &mut Budget) -> Result<Option<Period>> {
        Ok(None)
    }

    /// A sentence on which single piles lose, if the rules show a pattern.
    fn pattern(&self, _values: &Self::Values, _budget: &mut Budget) -> Result<Option<String>> {
        Ok(None)
    }
}

/// The nim-values of single piles.
pub(in crate::solver) trait PileValues: Send + 'static {
    fn value(&self, size: i64) -> u64;

    /// The nim-sum of what a choice leaves.
    fn value_after(&self, size: i64, choice: u64) -> u64;

    /// `tally` with these piles added.
    fn add(&self, sizes: &[i64], tally: Tally, budget: &mut Budget) -> Result<Tally>;

    /// The moves of these piles, where all the piles together have `tally`. One wins if it leaves its pile the
    /// nim-value that [`Tally::target`] asks for.
    fn count_moves(&self, sizes: &[i64], tally: Tally, budget: &mut Budget) -> Result<MoveCounts>;

    /// The entries that Explain lists for these piles.
    fn table(&self, sizes: &[i64], budget: &mut Budget) -> Result<Vec<NimEntry>>;
}
