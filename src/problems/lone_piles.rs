//! Answers many piles that are each played alone from one table, since the cases of an input often share their rules.

use super::Totals;
use crate::solver::piles::LonePile;
use crate::solver::{Budget, Result, Ruleset, check_allocatable};

/// A table that has to grow is doubled, up to this size, so that rising piles do not each make a new one.
const DOUBLED_UP_TO: u64 = 1 << 17;

/// The table for the rules that were last asked about.
#[derive(Default)]
pub(super) struct LonePiles(Option<(Ruleset, LonePile)>);

impl LonePiles {
    /// How each of the piles ends. It is empty unless the game is `piles`.
    pub(super) fn totals(&mut self, ruleset: &Ruleset, piles: &[i64], budget: &mut Budget) -> Result<Vec<Totals>> {
        let largest = piles.iter().copied().max().unwrap_or(0).max(0) as u64;
        let known = self.0.take().filter(|(known, _)| known == ruleset).map(|(_, table)| table);
        let table = match known {
            Some(table) if largest <= table.largest() => table,
            smaller => {
                let doubled = smaller.map_or(0, |table| table.largest().saturating_mul(2).min(DOUBLED_UP_TO));
                let made = budget.scoped(|budget| LonePile::up_to(ruleset, largest.max(doubled), budget))?;
                let Some(table) = made else { return Ok(Vec::new()) };
                table
            }
        };
        budget.spend(piles.len() as u64)?;
        check_allocatable((piles.len() * size_of::<Totals>()) as u64)?;
        let totals = piles.iter().map(|&pile| table.scores(pile)).collect();
        self.0 = Some((ruleset.clone(), table));
        totals
    }
}
