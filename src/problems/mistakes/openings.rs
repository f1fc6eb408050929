//! What each first move of a case comes to, in any game.

use crate::Budget;
use crate::problems::answer::best_totals;
use crate::problems::{Case, Problem};

/// A case with more first moves, or that takes more steps, is no use in explaining a mistake.
const MAX_OPENINGS: usize = 64;
const STEPS: u64 = 20_000_000;

pub(crate) struct Opening {
    pub name: String,
    /// The first player's total less the second's, with best play after this move.
    pub lead: i128,
    /// The judge's line of output for that result.
    pub answer: String,
}

impl Problem {
    /// `number` counts the cases of an input from 1. `None` if the case is too large.
    pub(crate) fn openings(&self, case: &Case, number: usize) -> Option<Vec<Opening>> {
        let budget = &mut Budget::new(STEPS, Budget::DEFAULT_BYTES);
        let game = self.game(case, budget).ok()?;
        let moves: Vec<_> = game.legal_moves().ok()?.take(MAX_OPENINGS + 1).collect();
        if moves.len() > MAX_OPENINGS {
            return None;
        }
        let opening = |mv| {
            let mut after = game.clone();
            after.play(mv).ok()?;
            let totals @ [first, second] = best_totals(&after, budget).ok()?;
            let answer = self.output(totals, case, number, budget).ok()?;
            Some(Opening { name: game.write_move(mv), lead: i128::from(first) - i128::from(second), answer })
        };
        moves.into_iter().map(opening).collect()
    }
}
