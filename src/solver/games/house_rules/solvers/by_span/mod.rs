//! The table for rules under which both ends of the span vary: either end, own ends or a ring.
//!
//! The boards of one length form a layer, which is made from shorter layers. Only the starts that
//! play can reach are held, which with own ends and "k or k + 1" are about √n for each last take.
//! A ring is laid out as two laps of a row.
//!
//! With fixed limits, a layer depends on only the last few, so most layers are dropped to save memory. Lengths are
//! grouped into *bands*, and only the first layers of each band are kept. When play reaches a dropped layer, the boards
//! that can follow are made again as a *patch*, which serves the rest of the band.
//!
//! # Complexity
//!
//! With k counts and fixed limits, the time is O(n²k). It is O(n²) if any count from a minimum up is allowed and nobody
//! is greedy. Memory grows as n^(4/3), except that all the layers that a ring's opening reaches are kept.
//!
//! If limits follow the last take, every layer is kept. The time is O(n²) with own ends and "k or k + 1", and O(n⁴) at
//! worst.

mod fill;
mod keeping;
mod layer;
mod layout;
mod shape;

use self::fill::Filler;
use self::keeping::Keeping;
use self::layer::Layer;
use self::shape::Shape;
use super::refusal::Refusal;
use super::tabled::BoardTable;
use crate::solver::games::house_rules::HouseRules;
use crate::solver::games::house_rules::turn::Turn;
use crate::solver::{Board, Budget, Result};

pub(super) struct BySpan {
    shape: Shape,
    filler: Filler,
    keeping: Keeping,
    /// By length.
    layers: Vec<Layer>,
    /// The one last used comes first. Takes from the left and from the right need one each.
    patches: [Patch; 2],
}

/// Parts of the layers from one length up.
#[derive(Default)]
struct Patch {
    shortest: usize,
    layers: Vec<Layer>,
}

impl BySpan {
    /// The scoring must be by points.
    pub(super) fn new(game: &HouseRules, root: Board, refusal: Refusal, budget: &mut Budget) -> Result<Self> {
        let mut shape = Shape::new(game, root);
        let (mut layers, keeping) = layout::lay_out(&mut shape, refusal, budget)?;
        layers.reverse();
        let filler = Filler::new(&shape);
        for len in 0..root.len() + keeping.reach {
            if len < root.len() {
                let (shorter, longer) = layers.split_at_mut(len);
                filler.fill(&shape, len, &mut longer[0], |len| &shorter[len], budget)?;
            }
            if let Some(spent) = len.checked_sub(keeping.reach).filter(|&len| !keeping.keeps(&shape, len)) {
                layers[spent].thin(shape.planes());
            }
        }
        Ok(Self { shape, filler, keeping, layers, patches: Default::default() })
    }

    /// The boards of this band that lie within a margin of the given one.
    fn patch(&self, start: usize, len: usize, budget: &mut Budget) -> Result<Patch> {
        let (Keeping { stride, reach }, margin) = (self.keeping, self.keeping.margin());
        let (cover, band) = (start.saturating_sub(margin)..start + len + margin, len - len % stride);
        let mut patch = Patch { shortest: band + reach, layers: Vec::new() };
        for len in patch.shortest..(band + stride).min(cover.len() + 1).min(self.shape.root.len()) {
            let mut layer = self.layers[len].within(cover.start..cover.end - len + 1);
            let shorter = |len| patch.layer(len).unwrap_or(&self.layers[len]);
            self.filler.fill(&self.shape, len, &mut layer, shorter, budget)?;
            patch.layers.push(layer);
        }
        Ok(patch)
    }
}

impl Patch {
    fn layer(&self, len: usize) -> Option<&Layer> {
        self.layers.get(len.checked_sub(self.shortest)?)
    }
}

impl BoardTable for BySpan {
    const IGNORES_SIDES: bool = false;

    fn merit(&mut self, game: &HouseRules, board: Board, last_take: usize, budget: &mut Budget) -> Result<i64> {
        let (len, planes) = (board.len(), self.shape.planes());
        let run = self.shape.run(self.shape.rank_of(last_take), Turn::of(board).mover);
        let first = self.shape.root.start + self.layers[len].runs[run].starts().start;
        let lap = if board.start < first { game.row.len() } else { 0 };
        let start = board.start + lap - self.shape.root.start;
        if self.keeping.keeps(&self.shape, len) {
            return Ok(self.layers[len].cells(run, planes, 0, start)[0]);
        }
        if let Some(merit) = self.layers[len].thinned_merit(run, start) {
            return Ok(merit);
        }
        let covers = |patch: &Patch| patch.layer(len).is_some_and(|layer| layer.runs[run].starts().contains(&start));
        if !covers(&self.patches[0]) {
            self.patches.swap(0, 1);
        }
        if !covers(&self.patches[0]) {
            self.patches[0] = Patch::default();
            self.patches[0] = self.patch(start, len, budget)?;
        }
        Ok(self.patches[0].layers[len - self.patches[0].shortest].cells(run, planes, 0, start)[0])
    }
}
