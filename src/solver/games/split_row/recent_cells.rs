//! Coarse cells that were found lately. The search asks for the same few again and again, and finding one takes two
//! searches with branches that are hard to predict.

use super::cells::{Cell, Region, Sums, low_bits};

const SLOT_BITS: u32 = 9;

#[derive(Clone, Copy, Default)]
struct Slot {
    first: u32,
    last: u32,
    /// 0 in an empty slot.
    level: u32,
}

/// Each cell has one slot, and the latest to need it wins. Holds only while the marks stay the same.
#[derive(Default)]
pub(super) struct RecentCells(Option<Box<[Slot; 1 << SLOT_BITS]>>);

impl RecentCells {
    /// The region of `level`, which is above 0, that holds this finer one.
    #[inline(always)]
    pub(super) fn region_around(&mut self, sums: &Sums, finer: &Region, level: u32) -> Region {
        Region {
            start: self.cell_around(sums, finer.start, level),
            end: self.cell_around(sums, finer.end, level),
            level,
        }
    }

    #[inline(always)]
    fn cell_around(&mut self, sums: &Sums, finer: Cell, level: u32) -> Cell {
        let slots = self.0.get_or_insert_with(empty_slots);
        let name = (sums.marks[finer.first] | low_bits(level)) as u64 ^ u64::from(level);
        let slot = &mut slots[(name.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - SLOT_BITS)) as usize];
        let held = Cell { first: slot.first as usize, last: slot.last as usize };
        // A level's cells do not overlap, so the one that holds `finer` is the one wanted.
        if slot.level == level && held.first <= finer.first && finer.last <= held.last {
            return held;
        }
        let cell = sums.cell_around(finer, level);
        *slot = Slot { first: cell.first as u32, last: cell.last as u32, level };
        cell
    }
}

#[cold]
fn empty_slots() -> Box<[Slot; 1 << SLOT_BITS]> {
    Box::new([Slot::default(); _])
}
