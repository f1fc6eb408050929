//! Ruling out a whole cell of cuts with one search of a coarser region.

use std::ops::Range;

use super::bounds::LOWEST_FLOOR;
use super::cells::{Cell, Region, level_above};
use super::cuts::{Cut, Cuts};
use super::search::{Search, Searched};

/// For each side, the last cut that was tried and the floor that it had to beat.
#[derive(Default)]
pub(super) struct Asked([Option<(Cut, i64)>; 2]);

impl Asked {
    /// The index of the last cut before this one in its run, if it had the same floor. The cells that hold both
    /// have been asked already, and could not be ruled out.
    #[inline]
    fn replace(&mut self, cut: Cut, floor: i64) -> Option<usize> {
        let (last, last_floor) = self.0[cut.keep as usize].replace((cut, floor))?;
        (last_floor == floor && last.outermost == cut.outermost).then_some(last.index)
    }
}

/// A cut that must be shown not to beat a floor.
#[derive(Clone, Copy)]
struct Question {
    cut: Cut,
    kept: Region,
    floor: i64,
    /// Those of the gain and the floor.
    fraction_bits: u32,
    asked_before: Option<usize>,
}

/// A cell of cuts, and the most that any of them is worth.
type RuledOut = Option<(Cell, i64)>;

impl Search<'_> {
    /// The next cut that might be worth more than `floor`, and what it keeps. Raises `bound`, never past `floor`,
    /// to cover the cuts that it rules out.
    #[inline]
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
            let kept = cuts.kept(cut);
            let question = Question {
                cut,
                kept,
                floor,
                fraction_bits: self.sums.fraction_bits,
                asked_before: asked.replace(cut, floor),
            };
            let Some((cell, worth)) = self.rule_out(&question)? else {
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
    #[inline]
    fn rule_out(&mut self, question: &Question) -> Searched<RuledOut> {
        // A cell wider than the slack that its bound must remove is no use.
        let mut max_width = question.cut.at_most - question.floor;
        if let Some((rounding, _)) = &self.rounded {
            let tolerance = rounding.tolerance.of(question.kept.outer_len()) >> rounding.fraction_bits;
            if tolerance < max_width {
                if let Some(ruled_out) = self.ask_rounded(question, max_width)? {
                    return Ok(Some(ruled_out));
                }
                max_width = tolerance;
            }
        }
        self.ask_levels(question, question.useful_levels(self.sums.marks, max_width).rev())
    }

    /// The rounded row is asked even about a cell of one cut, since its copies share the answer.
    fn ask_rounded(&mut self, question: &Question, max_width: i64) -> Searched<RuledOut> {
        let levels = question.useful_levels(self.sums.marks, max_width);
        let finest = Some(question.kept.level.max(1)).filter(|finest| !levels.contains(finest));
        self.of_rounded_row().map_or(Ok(None), |mut search| search.ask_levels(question, levels.rev().chain(finest)))
    }

    #[inline]
    fn ask_levels(&mut self, question: &Question, levels: impl Iterator<Item = u32>) -> Searched<RuledOut> {
        let Question { cut, kept, floor, fraction_bits, .. } = *question;
        let more_bits = self.sums.fraction_bits - fraction_bits;
        // No span is worth less than the lowest floor, and scaling must not wrap.
        let kept_floor = (floor - cut.gain).max(LOWEST_FLOOR >> more_bits) << more_bits;
        for level in levels {
            let coarse = self.sums.region_around(&kept, level);
            let bound = self.value(coarse, kept_floor)?;
            if bound <= kept_floor {
                return Ok(Some((cut.cell_of(&coarse), cut.gain + (bound >> more_bits))));
            }
        }
        Ok(None)
    }
}

impl Question {
    /// The coarser levels whose cell here holds another cut, has not been asked, and is at most `max_width` wide.
    /// The choice affects only speed.
    #[inline]
    fn useful_levels(&self, marks: &[i64], max_width: i64) -> Range<u32> {
        let Some(next) = self.cut.next_beyond(self.cut.cell_of(&self.kept)) else { return 0..0 };
        let apart = |other: usize| (marks[self.cut.index] ^ marks[other]) & i64::MAX;
        let max_width = max_width >> self.fraction_bits;
        let max_width = self.asked_before.map_or(max_width, |before| max_width.min(apart(before)));
        level_above(apart(next)).max(self.kept.level + 1)..level_above(max_width)
    }
}
