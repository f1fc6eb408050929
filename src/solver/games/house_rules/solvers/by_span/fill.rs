//! Fills a layer from shorter ones, a few vectors of neighbouring starts at a time.

use std::array;

use super::layer::Layer;
use super::shape::{Shape, Takes, shift};
use crate::solver::games::house_rules::solvers::merit::Merits;
use crate::solver::shared::vectors;
use crate::solver::{Budget, Result, Side};

const STEPS_PER_PASS: u64 = 20;
const CELLS_PER_STEP: u64 = 3;

/// The cost of so many passes over runs, with so many cells in all.
pub(super) fn steps(passes: u64, cells: u64) -> u64 {
    STEPS_PER_PASS * passes + cells / CELLS_PER_STEP
}

/// Spans of one length, from some start on.
#[derive(Clone, Copy)]
struct Spans {
    first: usize,
    len: usize,
}

/// Where one move leads from each board of a run, and the merits there.
struct Reached<'a> {
    spans: Spans,
    merits: &'a [i64],
}

pub(super) struct Filler {
    merits: Merits,
    /// The root's prefix sums times the merits' weight, over two laps of a ring.
    prefix: Vec<i64>,
}

impl Filler {
    pub(super) fn new(shape: &Shape) -> Self {
        let merits = Merits::new(&shape.game.options);
        let laps = (0..1 + usize::from(shape.is_ring())).flat_map(|_| shape.game.row.values_around(shape.root.span()));
        let mut prefix = vec![0];
        prefix.extend(laps.scan(0, |sum, stone| {
            *sum += merits.weight() * stone;
            Some(*sum)
        }));
        Self { merits, prefix }
    }

    /// `shorter` gives the filled layer of each smaller length within reach.
    pub(super) fn fill<'a>(
        &self,
        shape: &Shape,
        len: usize,
        layer: &mut Layer,
        shorter: impl Fn(usize) -> &'a Layer,
        budget: &mut Budget,
    ) -> Result<()> {
        layer.allocate(shape.planes());
        let mut moves = Vec::new();
        for (rank, mover) in shape.runs_of(layer) {
            let starts = layer.runs[shape.run(rank, mover)].starts();
            if starts.is_empty() {
                continue;
            }
            let (spans, is_greedy) = (Spans { first: starts.start, len }, shape.game.options.greedy[mover]);
            list_moves(shape, spans, rank, mover, &shorter, &mut moves);
            let cells = layer.cells_mut(shape.run(rank, mover), shape.planes());
            let looked_at = 2 * cells.len() + starts.len() * moves.len() * shape.move_weight(mover);
            budget.spend(steps(1 + moves.len() as u64, looked_at as u64))?;

            let (merits, running) = cells.split_at_mut(starts.len());
            vectors::widest(
                #[inline(always)]
                || self.fill_merits(spans, &moves, is_greedy, merits),
            );
            for (side, running) in [Side::Left, Side::Right].into_iter().zip(running.chunks_mut(starts.len())) {
                let start = starts.start + shift(side, 1);
                let beyond =
                    len.checked_sub(1).map(|len| shorter(len).cells(mover, shape.planes(), running_plane(side), start));
                fill_larger(running, merits, beyond.unwrap_or(merits));
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn fill_merits(&self, spans: Spans, moves: &[Reached], is_greedy: bool, merits: &mut [i64]) {
        match merits.len() {
            _ if moves.is_empty() => {
                for (offset, merit) in merits.iter_mut().enumerate() {
                    *merit = self.merits.merit(self.sums::<1>(spans, offset)[0] / self.merits.weight(), None);
                }
            }
            ..4 => self.fill_by_lanes::<1>(spans, moves, is_greedy, merits),
            4..16 => self.fill_by_lanes::<4>(spans, moves, is_greedy, merits),
            _ => self.fill_by_lanes::<16>(spans, moves, is_greedy, merits),
        }
    }

    /// The last lanes overlap those before them.
    #[inline(always)]
    fn fill_by_lanes<const LANES: usize>(&self, spans: Spans, moves: &[Reached], is_greedy: bool, merits: &mut [i64]) {
        for offset in (0..merits.len()).step_by(LANES) {
            let offset = offset.min(merits.len() - LANES);
            let chosen: [i64; LANES] = if is_greedy { self.greedy(moves, offset) } else { best(moves, offset) };
            let sums: [i64; LANES] = self.sums(spans, offset);
            merits[offset..][..LANES].copy_from_slice(&array::from_fn::<_, LANES, _>(|lane| sums[lane] - chosen[lane]));
        }
    }

    /// The merits that the greedy moves reach. Moves come in tie order, so an equal arrival changes nothing.
    #[inline(always)]
    fn greedy<const LANES: usize>(&self, moves: &[Reached], offset: usize) -> [i64; LANES] {
        let mut chosen = lanes(moves[0].merits, offset);
        let mut largest: [i64; LANES] = self.sums(moves[0].spans, offset);
        for next in &moves[1..] {
            let (merits, arrivals): ([i64; LANES], [i64; LANES]) =
                (lanes(next.merits, offset), self.sums(next.spans, offset));
            for lane in 0..LANES {
                chosen[lane] = if arrivals[lane] > largest[lane] { merits[lane] } else { chosen[lane] };
                largest[lane] = largest[lane].max(arrivals[lane]);
            }
        }
        chosen
    }

    /// Times the merits' weight, so they are in the order of the spans' arrivals.
    #[inline(always)]
    fn sums<const LANES: usize>(&self, spans: Spans, offset: usize) -> [i64; LANES] {
        let starts: [i64; LANES] = lanes(&self.prefix, spans.first + offset);
        let ends: [i64; LANES] = lanes(&self.prefix, spans.first + spans.len + offset);
        array::from_fn(|lane| ends[lane] - starts[lane])
    }
}

/// In tie order.
fn list_moves<'a>(
    shape: &Shape,
    from: Spans,
    rank: usize,
    mover: usize,
    shorter: &impl Fn(usize) -> &'a Layer,
    moves: &mut Vec<Reached<'a>>,
) {
    moves.clear();
    for (count, next_rank) in shape.takes_after(rank).take_while(|&(count, _)| count <= from.len) {
        let run = shape.run(next_rank, shape.next_mover(mover));
        for &side in shape.sides(mover) {
            let plane = if matches!(shape.takes, Takes::Any { .. }) { running_plane(side) } else { 0 };
            let spans = Spans { first: from.first + shift(side, count), len: from.len - count };
            moves.push(Reached { spans, merits: shorter(spans.len).cells(run, shape.planes(), plane, spans.first) });
        }
    }
}

fn running_plane(side: Side) -> usize {
    1 + side as usize
}

#[inline(always)]
fn best<const LANES: usize>(moves: &[Reached], offset: usize) -> [i64; LANES] {
    let mut best: [i64; LANES] = lanes(moves[0].merits, offset);
    for next in &moves[1..] {
        let merits: [i64; LANES] = lanes(next.merits, offset);
        best = array::from_fn(|lane| best[lane].max(merits[lane]));
    }
    best
}

#[inline(always)]
fn lanes<const LANES: usize>(cells: &[i64], offset: usize) -> [i64; LANES] {
    *cells[offset..].first_chunk().expect("a run holds every start that a move reaches")
}

fn fill_larger(cells: &mut [i64], ones: &[i64], others: &[i64]) {
    vectors::widest(
        #[inline(always)]
        || {
            for (cell, (&one, &other)) in cells.iter_mut().zip(ones.iter().zip(others)) {
                *cell = one.max(other);
            }
        },
    );
}
