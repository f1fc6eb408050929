//! Solvers for house rules.
//!
//! Where takes come from the left within fixed limits, a solver also answers for the opening of
//! every shorter suffix of its root, reachable or not: one solve then serves every smaller pile.

mod general;

use super::HouseRules;
use crate::solver::{Board, Budget, Result, Solver};

pub(super) fn choose(game: &HouseRules, _root: Board, _budget: &mut Budget) -> Result<Box<dyn Solver>> {
    Ok(Box::new(general::General::new(game.clone())))
}
