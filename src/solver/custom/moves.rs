//! Where a caller's rules put a position's moves.

use std::fmt;

use super::graph::{Edge, Graph};
use crate::solver::{Budget, Error, Result, phrase};

const MAX_NAME_BYTES: usize = 32;
const STEPS_PER_MOVE: u64 = 80;
const STEPS_PER_NUMBER: u64 = 4;

/// The moves of one position, which [`GameRules::moves`](super::GameRules::moves) fills.
// It owns the search's graph and budget, so that an interpreter can hold it for a call by swapping it with a spare.
pub struct Moves(Box<Search>);

struct Search {
    graph: Graph,
    budget: Budget,
    /// For each move name, the value of `listing` when it was last used. This finds a name that one position uses
    /// twice.
    listed_in: Vec<u32>,
    /// Counts the positions whose moves have been asked for.
    listing: u32,
}

/// Whether a move may have this name.
pub(super) fn is_move_name(name: &str) -> bool {
    (1..=MAX_NAME_BYTES).contains(&name.len())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+-_.:=".contains(&byte))
}

impl Moves {
    /// Adds a move that leads to `position` and scores `gain`. The gain counts only under
    /// [`Scoring::Points`](super::Scoring::Points).
    ///
    /// # Errors
    ///
    /// The budget runs out, or `name` is not 1 to 32 letters, digits and `+-_.:=`, or this position has it already.
    pub fn add(&mut self, name: &str, position: &[i64], gain: i64) -> Result<()> {
        let Search { graph, budget, listed_in, listing } = &mut *self.0;
        budget.spend(STEPS_PER_MOVE + STEPS_PER_NUMBER * position.len() as u64)?;
        if !is_move_name(name) {
            return Err(Error::in_rules(format!(
                "{} cannot name a move; use 1 to {MAX_NAME_BYTES} letters, digits and +-_.:=",
                phrase::quoted(name)
            )));
        }
        let name_id = graph.names.intern(name.as_bytes(), budget)?;
        if name_id as usize == listed_in.len() {
            budget.push(listed_in, 0)?;
        }
        if std::mem::replace(&mut listed_in[name_id as usize], *listing) == *listing {
            let message = format!("two moves are named {}; give each its own name", phrase::quoted(name));
            return Err(Error::in_rules(message));
        }
        let to = graph.node(position, budget)?;
        graph.add_edge(Edge { gain, to, name: name_id }, budget)
    }

    /// Starts with an empty graph. The spare that an interpreter swaps in is made with an empty budget.
    pub(crate) fn new(budget: Budget) -> Self {
        Self(Box::new(Search { graph: Graph::default(), budget, listed_in: Vec::new(), listing: 0 }))
    }

    /// For rules whose own work and memory must be counted.
    pub(crate) fn budget(&mut self) -> &mut Budget {
        &mut self.0.budget
    }

    pub(super) fn parts(&mut self) -> (&mut Graph, &mut Budget) {
        (&mut self.0.graph, &mut self.0.budget)
    }

    pub(super) fn begin_listing(&mut self) {
        self.0.listing += 1;
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Moves").finish_non_exhaustive()
    }
}
