//! The boards of one length, in runs of neighbouring starts.

use std::ops::Range;

/// Boards that differ only by their starts, which are counted from the root's.
#[derive(Clone, Copy, Default)]
pub(super) struct Run {
    first: u32,
    len: u32,
    /// How many boards the layer has in earlier runs.
    earlier: u32,
}

impl Run {
    pub(super) fn starts(self) -> Range<usize> {
        self.first as usize..(self.first + self.len) as usize
    }

    /// Grows to hold `starts`, and all between.
    pub(super) fn include(&mut self, starts: Range<usize>) {
        let held = self.starts();
        self.set(if held.is_empty() { starts } else { held.start.min(starts.start)..held.end.max(starts.end) });
    }

    pub(super) fn set(&mut self, starts: Range<usize>) {
        (self.first, self.len) = (starts.start as u32, starts.len() as u32);
    }
}

#[derive(Default)]
pub(super) struct Layer {
    /// By the rank of the last take, where that matters, and then by mover.
    pub runs: Box<[Run]>,
    /// For each run, one or more planes with a cell for each start. The first holds the merits.
    cells: Box<[i64]>,
}

impl Layer {
    pub(super) fn new(runs: Box<[Run]>) -> Self {
        Self { runs, cells: Box::default() }
    }

    /// The same boards, as far as their starts are among `starts`, without their cells.
    pub(super) fn within(&self, starts: Range<usize>) -> Self {
        let mut runs = self.runs.clone();
        for run in &mut runs {
            run.set(run.starts().start.max(starts.start)..run.starts().end.min(starts.end));
        }
        Self::new(runs)
    }

    pub(super) fn allocate(&mut self, planes: usize) {
        let mut boards = 0;
        for run in &mut self.runs {
            run.earlier = boards;
            boards += run.len;
        }
        self.cells = vec![0; boards as usize * planes].into();
    }

    /// Drops all cells but the merits at the two ends of each run, where the root's moves lead.
    pub(super) fn thin(&mut self, planes: usize) {
        let ends = self.runs.iter().flat_map(|run| [0, run.len.saturating_sub(1)].map(|offset| (run.earlier, offset)));
        let merit = |(earlier, offset): (u32, u32)| self.cells.get(earlier as usize * planes + offset as usize);
        self.cells = ends.map(|end| merit(end).copied().unwrap_or(0)).collect();
    }

    /// A merit of a layer that was thinned, if it was kept.
    pub(super) fn thinned_merit(&self, run: usize, start: usize) -> Option<i64> {
        let starts = self.runs[run].starts();
        [starts.start, starts.end - 1].iter().position(|&end| end == start).map(|end| self.cells[2 * run + end])
    }

    /// One plane of a run, from `start` on.
    #[inline]
    pub(super) fn cells(&self, run: usize, planes: usize, plane: usize, start: usize) -> &[i64] {
        let Run { first, len, earlier } = self.runs[run];
        let plane = &self.cells[earlier as usize * planes + plane * len as usize..][..len as usize];
        &plane[start - first as usize..]
    }

    /// All planes of a run.
    #[inline]
    pub(super) fn cells_mut(&mut self, run: usize, planes: usize) -> &mut [i64] {
        let Run { len, earlier, .. } = self.runs[run];
        &mut self.cells[earlier as usize * planes..][..len as usize * planes]
    }
}
