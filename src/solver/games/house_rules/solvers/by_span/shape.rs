//! How the rules decide which boards a layer holds, and which shorter layers it is made from.

use super::layer::Layer;
use crate::solver::games::house_rules::HouseRules;
use crate::solver::games::house_rules::options::HouseOptions;
use crate::solver::games::house_rules::solvers::take_limits::{LastTakes, fixed_counts};
use crate::solver::games::house_rules::turn::{LegalCounts, Turn, limits};
use crate::solver::{Board, Side};

const CACHED_LAYERS: usize = 100;

pub(super) struct Shape {
    pub game: HouseRules,
    pub root: Board,
    pub takes: Takes,
    /// 2 if the players' rules differ, and otherwise 1.
    pub movers: usize,
    /// Whether a layer is made from so many whole layers that they come from main memory.
    outgrows_cache: bool,
}

/// The counts that may be taken after the root's move.
pub(super) enum Takes {
    /// The same after every take.
    Fixed,
    /// Any from `least` up, by players who are not greedy. Two more planes hold the largest merit
    /// that any take from each side reaches, the empty take included, so a board costs O(1).
    Any { least: usize },
    /// They follow the last take.
    Following(LastTakes),
}

impl Takes {
    /// [`Takes::Any`], if that is what the rules amount to on `row_len` stones.
    pub(super) fn any(options: &HouseOptions, row_len: usize) -> Option<Self> {
        let LegalCounts::Range { first, len: len @ 1.. } = fixed_counts(options, row_len)? else { return None };
        (first + len >= row_len && options.greedy == [false; 2]).then_some(Self::Any { least: first })
    }
}

impl Shape {
    pub(super) fn new(game: &HouseRules, root: Board) -> Self {
        let options = &*game.options;
        let counts = fixed_counts(options, root.len());
        let takes = match counts {
            None => Takes::Following(LastTakes::new(root)),
            Some(_) => Takes::any(options, root.len()).unwrap_or(Takes::Fixed),
        };
        let outgrows_cache = matches!(takes, Takes::Fixed) && counts.is_some_and(|counts| counts.len() > CACHED_LAYERS);
        Self { game: game.clone(), root, takes, movers: 1 + usize::from(options.players_differ()), outgrows_cache }
    }

    pub(super) fn planes(&self) -> usize {
        if matches!(self.takes, Takes::Any { .. }) { 3 } else { 1 }
    }

    /// How many shorter lengths a layer is made from on a row of `len` stones, if that is the same for all.
    pub(super) fn reach(&self, len: usize) -> Option<usize> {
        match &self.takes {
            Takes::Fixed => {
                let counts = fixed_counts(&self.game.options, len)?;
                Some(counts.len().checked_sub(1).map_or(1, |last| counts.get(last)))
            }
            Takes::Any { least } => Some(*least),
            Takes::Following(_) => None,
        }
    }

    /// The place in a layer of the run with this mover, after a take of this rank.
    pub(super) fn run(&self, rank: usize, mover: usize) -> usize {
        rank * self.movers + mover
    }

    /// Where limits are fixed, all takes share rank 0.
    pub(super) fn rank_of(&self, count: usize) -> usize {
        if let Takes::Following(takes) = &self.takes { takes.rank_of(count) } else { 0 }
    }

    /// The rank and mover of each of a layer's runs.
    pub(super) fn runs_of(&self, layer: &Layer) -> impl Iterator<Item = (usize, usize)> + use<> {
        let movers = self.movers;
        (0..layer.runs.len() / movers).flat_map(move |rank| (0..movers).map(move |mover| (rank, mover)))
    }

    /// The count and rank of each take that may follow one of this rank, rising.
    pub(super) fn takes_after(&self, rank: usize) -> impl Iterator<Item = (usize, usize)> {
        let (options, len) = (&*self.game.options, self.root.len());
        let (counts, indexes, is_ranked) = match &self.takes {
            Takes::Fixed => {
                let counts = LegalCounts::within(options, limits(options, len, Some(1)));
                (counts, 0..counts.len(), false)
            }
            Takes::Any { least } => (LegalCounts::Range { first: *least, len: 1 }, 0..1, false),
            Takes::Following(takes) => (LegalCounts::within(options, 1..=len), takes.known()[rank].next.clone(), true),
        };
        indexes.map(move |index| (counts.get(index), if is_ranked { index } else { 0 }))
    }

    /// What looking at one move from one board costs, in cells.
    pub(super) fn move_weight(&self, mover: usize) -> usize {
        (1 + usize::from(self.game.options.greedy[mover])) * if self.outgrows_cache { 3 } else { 1 }
    }

    pub(super) fn next_mover(&self, mover: usize) -> usize {
        self.movers - 1 - mover
    }

    pub(super) fn sides(&self, mover: usize) -> &'static [Side] {
        self.game.sides(Turn { mover, ..Turn::of(self.root) })
    }

    pub(super) fn is_ring(&self) -> bool {
        self.game.is_unopened_ring(self.root)
    }

    pub(super) fn root_may_take(&self, count: usize) -> bool {
        Turn::of(self.root).counts(&self.game.options).contains(count)
    }
}

/// How far a take moves the start.
pub(super) fn shift(side: Side, count: usize) -> usize {
    if side == Side::Left { count } else { 0 }
}
