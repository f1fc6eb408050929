//! Finds the starts that play can reach in each layer, and with them the cost, before any filling.
//!
//! Layers are found in the order of play, and the first m of them cost about what a row of m stones does. The count
//! stops as soon as it passes the budget, so even a row that is far too long is refused quickly.

use std::ops::Range;

use super::fill::steps;
use super::keeping::{Census, Keeping};
use super::layer::{Layer, Run};
use super::shape::{Shape, Takes, shift};
use crate::solver::games::house_rules::solvers::cost::Cost;
use crate::solver::games::house_rules::solvers::refusal::Refusal;
use crate::solver::games::house_rules::turn::Turn;
use crate::solver::{Budget, Result};

const STEPS_PER_SOURCE: u64 = 8;
/// One for each side, in each of Explain's two lines.
const PATCHES_PER_BAND: u64 = 4;
/// With the allocator's share of its two lists.
const BYTES_PER_LAYER: u64 = size_of::<Layer>() as u64 * 2 + 64;

/// Runs, and the boards in them.
#[derive(Clone, Copy, Default)]
struct Tally {
    runs: u64,
    boards: u64,
}

impl Tally {
    fn add(&mut self, starts: Range<usize>, times: usize) {
        self.runs += (usize::from(!starts.is_empty()) * times) as u64;
        self.boards += (starts.len() * times) as u64;
    }

    /// With every run longer by `wider`.
    fn boards(self, wider: usize) -> u64 {
        self.boards.saturating_add(self.runs.saturating_mul(wider as u64))
    }
}

#[derive(Default)]
struct Totals {
    slots: u64,
    reached: Tally,
    /// Those that a ring's opening reaches.
    opened: Tally,
    /// Each run for every move from it, by that move's weight.
    moves: Tally,
}

/// The layers by stones gone, without cells, and which of them to keep. Reserves their memory.
pub(super) fn lay_out(shape: &mut Shape, refusal: Refusal, budget: &mut Budget) -> Result<(Vec<Layer>, Keeping)> {
    let (len, is_ring) = (shape.root.len(), shape.is_ring());
    let mut noted = refusal;
    let (mut layers, totals) = match first_layers(shape, len, &mut noted, budget)? {
        Ok(all) => all,
        Err(excess) => {
            // A maximum take may limit nothing on the row that is named, which then gets another kind of table.
            if let (Takes::Fixed, Some(any)) = (&shape.takes, Takes::any(&shape.game.options, noted.longest)) {
                shape.takes = any;
                let longest = std::mem::replace(&mut noted, refusal).longest;
                drop(first_layers(shape, longest, &mut noted, budget)?);
            }
            return Err(noted.error(excess, budget));
        }
    };
    // So far a ring was opened at one place. The others shift every start by up to a lap.
    for run in layers.iter_mut().flat_map(|layer| &mut layer.runs).filter(|run| is_ring && !run.starts().is_empty()) {
        run.set(run.starts().start..run.starts().end + len - 1);
    }
    let (cost, keeping) = totals.cost(shape, len);
    cost.reserve(budget)?;
    Ok((layers, keeping))
}

/// The layers with up to `len` stones gone, or the first cost on the way that does not fit.
fn first_layers(
    shape: &mut Shape,
    len: usize,
    refusal: &mut Refusal,
    budget: &mut Budget,
) -> Result<std::result::Result<(Vec<Layer>, Totals), Cost>> {
    let (mut layers, mut totals) = (vec![Layer::default()], Totals::default());
    for gone in 1..=len {
        let layer = next_layer(shape, &layers, &mut totals.moves, budget)?;
        totals.slots += layer.runs.len() as u64;
        for run in &layer.runs {
            totals.reached.add(run.starts(), 1);
            totals.opened.add(run.starts(), usize::from(shape.is_ring() && shape.root_may_take(gone)));
        }
        layers.push(layer);
        let (cost, keeping) = totals.cost(shape, gone);
        if !cost.fits(budget) {
            return Ok(Err(cost));
        }
        refusal.note(gone, budget, || cost.plus_steps(totals.patching_steps(shape, gone, keeping)));
    }
    Ok(Ok((layers, totals)))
}

impl Totals {
    /// An allowance for making dropped layers again. A patch passes over the runs of its band, and has only so many
    /// starts in each.
    fn patching_steps(&self, shape: &Shape, len: usize, keeping: Keeping) -> u64 {
        if keeping.stride == 1 {
            return 0;
        }
        let starts = (keeping.stride / 2 + 2 * keeping.margin() + 1).min(len) as u64;
        let cells = starts.saturating_mul(self.moves.runs + 2 * shape.planes() as u64 * self.reached.runs);
        PATCHES_PER_BAND.saturating_mul(steps(self.reached.runs + self.moves.runs, cells))
    }

    fn cost(&self, shape: &Shape, len: usize) -> (Cost, Keeping) {
        let wider = if shape.is_ring() { len - 1 } else { 0 };
        let boards = self.reached.boards(wider);
        let census = Census { len, boards, opened: self.opened.boards(wider), widest: len + 1 + wider };
        let (keeping, kept_boards) = Keeping::choose(shape, census);
        let planes = shape.planes() as u64;
        let (passes, cells) = (self.reached.runs + self.moves.runs, boards.saturating_mul(2 * planes));
        let cost = Cost {
            steps: steps(passes, cells.saturating_add(self.moves.boards(wider))),
            bytes: kept_boards.saturating_mul(planes * size_of::<i64>() as u64).saturating_add(
                self.slots * size_of::<Run>() as u64 + len as u64 * BYTES_PER_LAYER + 8 * census.widest as u64,
            ),
        };
        (cost, keeping)
    }
}

/// The layer after `earlier`, from the moves that end in it.
fn next_layer(shape: &mut Shape, earlier: &[Layer], moves: &mut Tally, budget: &mut Budget) -> Result<Layer> {
    let gone = earlier.len();
    let ranks = match &mut shape.takes {
        Takes::Following(takes) => takes.extend_to(&shape.game.options, gone).len(),
        _ => 1,
    };
    let (shape, mut runs) = (&*shape, vec![Run::default(); ranks * shape.movers]);
    let mut sources = runs.len() as u64;
    let mut take = |starts: Range<usize>, mover, count, rank| {
        sources += 1;
        for &side in shape.sides(mover).iter().filter(|_| !starts.is_empty()) {
            let shift = if count == gone && shape.is_ring() { 0 } else { shift(side, count) };
            runs[shape.run(rank, shape.next_mover(mover))].include(starts.start + shift..starts.end + shift);
            moves.add(starts.clone(), shape.move_weight(mover));
        }
    };
    if shape.root_may_take(gone) {
        take(0..1, Turn::of(shape.root).mover, gone, shape.rank_of(gone));
    }
    let mut take_from = |from_ranks: Range<usize>, count: usize, rank| {
        let from = &earlier[gone - count].runs;
        for from_rank in from_ranks.start..from_ranks.end.min(from.len() / shape.movers) {
            (0..shape.movers).for_each(|mover| take(from[shape.run(from_rank, mover)].starts(), mover, count, rank));
        }
    };
    match &shape.takes {
        Takes::Fixed => {
            shape
                .takes_after(0)
                .take_while(|&(count, _)| count < gone)
                .for_each(|(count, _)| take_from(0..1, count, 0));
        }
        Takes::Following(takes) => {
            for (rank, last) in takes.known().iter().enumerate() {
                take_from(takes.ranks_before(rank), last.count, rank);
            }
        }
        Takes::Any { .. } if gone < Turn::of(shape.root).min => {}
        Takes::Any { .. } => {
            runs.iter_mut().for_each(|run| run.set(0..gone + 1));
            moves.add(0..gone + 1, 2 * shape.movers);
        }
    }
    budget.spend(STEPS_PER_SOURCE * sources)?;
    Ok(Layer::new(runs.into()))
}
