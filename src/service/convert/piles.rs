//! The options of piles, and their nim-values, to and from their messages.

use std::sync::Arc;

use crate::proto;
use crate::solver::piles::PileOptions;
use crate::solver::{NimAnalysis, Ruleset, Variant};

pub(super) fn read(rules: Option<proto::PileRules>) -> Ruleset {
    let proto::PileRules { min_take, max_take, counts, misere } = rules.unwrap_or_default();
    Ruleset(Variant::Piles(Arc::new(PileOptions::new(min_take, max_take, counts, misere))))
}

/// `None` for any other game.
pub(super) fn write(ruleset: &Ruleset) -> Option<proto::PileRules> {
    let Variant::Piles(options) = &ruleset.0 else { return None };
    let PileOptions { min_take, max_take, counts, misere, .. } = PileOptions::clone(options);
    Some(proto::PileRules { min_take, max_take, counts, misere })
}

/// An explanation with only its fields about nim-values set.
pub(super) fn nim_fields(nim: NimAnalysis) -> proto::ExplainResponse {
    let entries = nim.table.iter().map(|entry| proto::NimEntry { size: Some(entry.size), value: Some(entry.value) });
    proto::ExplainResponse {
        nim_sum: Some(nim.sum),
        period: nim.period.map(|period| proto::Period { start: Some(period.start), length: Some(period.length) }),
        nim_table: entries.collect(),
        nim_values: nim.values,
        ..Default::default()
    }
}
