//! Who wins a pile that is played alone, for every size up to some largest, from one table.

use super::{PileCounts, Values};
use crate::solver::sum::PileValues;
use crate::solver::{Argument, Budget, Error, Kind, Reason, Result, Ruleset, Variant};

/// With more counts than this a period is seldom proved, and marking the wins is far quicker than the nim-values.
const MOST_COUNTS_FOR_A_PERIOD: usize = 100;

pub(crate) struct LonePile {
    table: Table,
    is_misere: bool,
    largest: u64,
}

enum Table {
    NimValues(Values),
    /// By size, whether the mover wins.
    Wins(Vec<bool>),
}

impl LonePile {
    /// `None` unless the game is `piles`.
    pub(crate) fn up_to(ruleset: &Ruleset, largest: u64, budget: &mut Budget) -> Result<Option<Self>> {
        let Variant::Piles(options) = &ruleset.0 else { return Ok(None) };
        ruleset.check(Argument::GameOption)?;
        let table = match options.allowed.clone() {
            PileCounts::Listed(counts) if counts.len() > MOST_COUNTS_FOR_A_PERIOD => {
                Table::Wins(mark_wins(&counts, largest, budget)?)
            }
            counts => Table::NimValues(Values::new(&counts, largest, budget)?),
        };
        Ok(Some(Self { table, is_misere: options.misere, largest }))
    }

    pub(crate) fn largest(&self) -> u64 {
        self.largest
    }

    /// The final scores under best play, for a size of at most the largest.
    pub(crate) fn scores(&self, size: i64) -> Result<[i64; 2]> {
        if size < 0 {
            let message = format!("a pile has {size} stones; a pile's size is 0 or more");
            return Err(Error::at(Reason::InvalidOption, Argument::Row(Kind::Piles), message));
        }
        // Where the last move loses, the counts run from 1, and the losing sizes are those with the nim-value 1.
        let first_wins = match &self.table {
            Table::NimValues(values) => values.value(size) != u64::from(self.is_misere),
            Table::Wins(wins) => wins[size as usize],
        };
        Ok(match (self.is_misere, first_wins) {
            (false, true) => [1, 0],
            (false, false) => [0, 1],
            (true, true) => [0, -1],
            (true, false) => [-1, 0],
        })
    }
}

/// Each size that one of the rising `counts` takes down to a loss is a win. Only the losses cost a step for each count.
fn mark_wins(counts: &[u64], largest: u64, budget: &mut Budget) -> Result<Vec<bool>> {
    let len = usize::try_from(largest.saturating_add(1)).unwrap_or(usize::MAX);
    budget.reserve::<bool>(len)?;
    budget.spend(len as u64)?;
    let mut wins = vec![false; len];
    for size in 0..len {
        if !wins[size] {
            let usable = &counts[..counts.partition_point(|&count| count <= largest - size as u64)];
            budget.spend(4 * usable.len() as u64)?;
            usable.iter().for_each(|&count| wins[size + count as usize] = true);
        }
    }
    Ok(wins)
}
