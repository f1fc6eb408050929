//! What a table will cost.

use crate::solver::{Budget, Result};

#[derive(Clone, Copy, Default)]
pub(super) struct Cost {
    pub steps: u64,
    pub bytes: u64,
}

impl Cost {
    pub(super) fn fits(self, budget: &Budget) -> bool {
        budget.has_room(self.steps, self.bytes)
    }

    pub(super) fn plus_steps(self, steps: u64) -> Self {
        Self { steps: self.steps.saturating_add(steps), ..self }
    }

    /// Reserves the memory. The steps are spent as the work is done.
    pub(super) fn reserve(self, budget: &mut Budget) -> Result<()> {
        budget.reserve::<u8>(usize::try_from(self.bytes).unwrap_or(usize::MAX))
    }
}
