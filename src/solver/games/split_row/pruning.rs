//! Ruling out a whole cell of cuts with one search of a coarser region.

use std::ops::Range;

use super::bounds::LOWEST_FLOOR;
use super::cells::{Cell, Region, level_above};
use super::cuts::{Cut, Cuts};
use super::search::{Search, Searched};

/// With fewer cuts in reach than about this, trying them is quicker than asking about their cells.
const MIN_CUTS_IN_REACH: i64 = 4;

/// For each side, the last cut whose cells were asked about.
#[derive(Default)]
pub(super) struct Asked([Option<AskedCut>; 2]);

#[derive(Clone, Copy)]
struct AskedCut {
    index: usize,
    outermost: usize,
    floor: i64,
}

impl Asked {
    /// The index of the last cut before this one in its run, if it had the same floor. The cells that hold both
    /// have been asked already, and could not be ruled out.
    #[inline]
    fn replace(&mut self, &Question { cut, floor, .. }: &Question) -> Option<usize> {
        let last = self.0[cut.keep as usize].replace(AskedCut { index: cut.index, outermost: cut.outermost, floor })?;
        (last.floor == floor && last.outermost == cut.outermost).then_some(last.index)
    }
}

/// A cut that must be shown not to beat a floor.
struct Question {
    cut: Cut,
    kept: Region,
    floor: i64,
}

/// A cell of cuts, and the most that any of them is worth.
type RuledOut = Option<(Cell, i64)>;

impl Search<'_> {
    /// The best of `cuts` and `best`, or the first that is `enough`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn best_of(&mut self, cuts: &mut impl Cuts, mut best: i64, floor: i64, enough: i64) -> Searched<i64> {
        let mut asked = Asked::default();
        while let Some((cut, kept)) = self.next_promising(cuts, &mut asked, best.max(floor), &mut best)? {
            best = best.max(cut.gain + self.value(kept, best.max(floor) - cut.gain)?);
            if best >= enough {
                break;
            }
        }
        Ok(best)
    }

    /// The next cut that might be worth more than `floor`, and what it keeps. Raises `bound`, never past `floor`,
    /// to cover the cuts that it rules out.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn next_promising(
        &mut self,
        cuts: &mut impl Cuts,
        asked: &mut Asked,
        floor: i64,
        bound: &mut i64,
    ) -> Searched<Option<(Cut, Region)>> {
        while let Some(cut) = cuts.peek() {
            if cut.at_most <= floor {
                *bound = cut.at_most.max(*bound);
                break;
            }
            let kept = cuts.kept(&self.sums, cut);
            let Some((cell, worth)) = self.rule_out(Question { cut, kept, floor }, asked)? else {
                cuts.pass(cut, cut.cell_of(&kept));
                return Ok(Some((cut, kept)));
            };
            *bound = worth.max(*bound);
            cuts.pass(cut, cell);
        }
        Ok(None)
    }

    /// Asks from the coarsest useful level down. The cuts further out in a cell gain less and keep spans of the
    /// same region, so one bound covers them all.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn rule_out(&mut self, question: Question, asked: &mut Asked) -> Searched<RuledOut> {
        // A cell wider than the slack that its bound must remove is no use.
        let max_width = (question.cut.at_most - question.floor) >> self.sums.fraction_bits;
        if self.rounded.is_some() {
            return self.ask_both_rows(&question, asked, max_width);
        }
        if question.distance_to_next(self.sums.marks) >= max_width / MIN_CUTS_IN_REACH {
            return Ok(None);
        }
        let levels = question.useful_levels(self.sums.marks, max_width, asked.replace(&question));
        self.ask_levels(&question, 0, levels.rev())
    }

    /// Cells that are wider than the rounding's error are asked of the rounded row, and the rest of the real one.
    #[inline(never)]
    fn ask_both_rows(&mut self, question: &Question, asked: &mut Asked, mut max_width: i64) -> Searched<RuledOut> {
        let (marks, asked_before) = (self.sums.marks, asked.replace(question));
        if let Some(mut rounded) = self.of_rounded_row() {
            let fraction_bits = rounded.sums.fraction_bits;
            let tolerance = rounded.tolerance_of(&question.kept) >> fraction_bits;
            if tolerance < max_width {
                let levels = question.useful_levels(marks, max_width, asked_before);
                // It is asked even about a cell of one cut, since its copies share the answer.
                let finest = Some(question.kept.level.max(1)).filter(|finest| !levels.contains(finest));
                if let Some(ruled_out) = rounded.ask_levels(question, fraction_bits, levels.rev().chain(finest))? {
                    return Ok(Some(ruled_out));
                }
                max_width = tolerance;
            }
        }
        self.ask_levels(question, 0, question.useful_levels(marks, max_width, asked_before).rev())
    }

    /// This search's sums have `more_bits` of fractions than the question's.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn ask_levels(
        &mut self,
        &Question { cut, kept, floor }: &Question,
        more_bits: u32,
        levels: impl Iterator<Item = u32>,
    ) -> Searched<RuledOut> {
        // No span is worth less than the lowest floor, and scaling must not wrap.
        let kept_floor = (floor - cut.gain).max(LOWEST_FLOOR >> more_bits) << more_bits;
        for level in levels {
            let [start, end] = [kept.start, kept.end].map(|cell| self.sums.cell_around(cell, level));
            let coarse = Region { start, end, level };
            let bound = self.value(coarse, kept_floor)?;
            if bound <= kept_floor {
                return Ok(Some((cut.cell_of(&coarse), cut.gain + (bound >> more_bits))));
            }
        }
        Ok(None)
    }
}

impl Question {
    /// The bits in which the cut's mark and that of cut `other` differ. Cells that hold both are wider than this.
    #[inline]
    fn distance_to(&self, marks: &[i64], other: usize) -> i64 {
        (marks[self.cut.index] ^ marks[other]) & i64::MAX
    }

    /// To the first cut beyond its own cell, if there is one.
    #[inline(always)]
    fn distance_to_next(&self, marks: &[i64]) -> i64 {
        self.cut.next_beyond(self.cut.cell_of(&self.kept)).map_or(i64::MAX, |next| self.distance_to(marks, next))
    }

    /// The coarser levels whose cell here holds another cut, has not been asked, and is at most `max_width` wide.
    /// The choice affects only speed.
    #[inline(always)]
    fn useful_levels(&self, marks: &[i64], max_width: i64, asked_before: Option<usize>) -> Range<u32> {
        let max_width = asked_before.map_or(max_width, |before| max_width.min(self.distance_to(marks, before)));
        level_above(self.distance_to_next(marks)).max(self.kept.level + 1)..level_above(max_width)
    }
}
