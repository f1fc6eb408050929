//! Locates a solution's fault in a game on a row, from its answers or from its own table.
//!
//! Nothing here knows about problems or runs a solution. Each search tries a fixed set of explanations against many
//! short rows, and gives nothing unless the rows single one out.

mod first_move;
mod graph;
mod reading;
mod terms;
mod wrong_cell;

use std::cmp::Ordering;

pub(super) use first_move::misjudged_move;
pub(super) use graph::Graph;
pub(super) use terms::Measure;
pub(super) use wrong_cell::{TableReport, read_table};

use crate::cli::judge::solution::trace::TracedTable;

/// A solution that nearly always gives one answer agrees with any explanation that nearly always does.
const MIN_OTHER_ANSWERS: usize = 3;

/// What a solution made of one row.
pub(super) struct Observation {
    pub graph: Graph,
    /// `None` if its answer says nothing about the game's value.
    pub claim: Option<Claim>,
    /// Empty unless the run was traced.
    pub tables: Vec<TracedTable>,
}

/// What an answer says about the first player's result.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Claim {
    /// The first player's total less the second's, or a lone player's score.
    Lead(i64),
    Total(i64),
    /// The lead compares with 0 in one of these ways.
    Sign(Vec<Ordering>),
}

impl Claim {
    /// Whether enough of the `claims` differ from the commonest for an agreement with them to be evidence.
    fn are_varied(claims: &[&Self]) -> bool {
        let others = |one: &&Self| claims.iter().filter(|other| *other != one).count();
        claims.iter().map(others).min().is_some_and(|count| count >= MIN_OTHER_ANSWERS)
    }

    /// Whether a solution that finds this lead in the game would make this claim.
    fn follows_from(&self, lead: i128, graph: &Graph) -> bool {
        match self {
            Self::Lead(claimed) => lead == i128::from(*claimed),
            // A wrong lead may have the other parity than the sum, and is then rounded.
            Self::Total(total) => graph.has_fixed_sum && (2 * i128::from(*total) - graph.root().sum - lead).abs() <= 1,
            Self::Sign(signs) => signs.contains(&lead.cmp(&0)),
        }
    }
}
