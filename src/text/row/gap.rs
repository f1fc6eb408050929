//! Decides whether what stands between two items separates values or is part of one number.

use super::number::{can_follow_thousands, can_lead_thousands};
use super::tokens::NO_BREAK_SPACE;
use super::{Remark, Result, TextPlace};

/// The separators since the last item.
#[derive(Clone, Copy, Default)]
pub(super) struct Gap {
    len: u32,
    last: u8,
    commas: u32,
    tabs: u32,
    pub semicolons: u32,
    pub has_quote: bool,
    /// A list may go on over a line break, whatever separates its other values.
    pub wraps: bool,
}

// The kinds of gap, one bit each.
const BARE_COMMA: u8 = 1;
const SPACED_COMMA: u8 = 2;
const SPACES: u8 = 4;
const ONE_NO_BREAK_SPACE: u8 = 8;
/// Semicolons, tabs and quotes, which are never part of a number.
const FIRM: u8 = 16;

impl Gap {
    pub(super) fn push(&mut self, separator: u8) {
        (self.len, self.last) = (self.len + 1, separator);
        self.commas += u32::from(separator == b',');
        self.tabs += u32::from(separator == b'\t');
        self.semicolons += u32::from(separator == b';');
        self.has_quote |= separator == b'"';
    }

    /// How many cells end here. Tabs beside a comma, or within a list, only indent.
    pub(super) fn cell_ends(&self, in_list: bool) -> u32 {
        if self.commas + self.semicolons > 0 || in_list { self.commas + self.semicolons } else { self.tabs }
    }

    fn kind(&self) -> u8 {
        match self {
            Self { commas: 1, len: 1, .. } => BARE_COMMA,
            Self { commas: 1.., semicolons: 0, .. } => SPACED_COMMA,
            Self { has_quote: true, .. } | Self { semicolons: 1.., .. } | Self { tabs: 1.., .. } => FIRM,
            Self { last: NO_BREAK_SPACE, len: 1, .. } => ONE_NO_BREAK_SPACE,
            _ => SPACES,
        }
    }
}

/// Watches the gaps of a row. `100,200,300` is three values, since nothing else could separate
/// them; but once another separator appears, the commas may be part of the numbers.
#[derive(Default)]
pub(super) struct Grouping {
    /// The last item on this line, and whether it could lead thousands.
    pub previous: Option<(i64, TextPlace, bool)>,
    kinds_seen: u8,
    /// Whether a list has a space after some comma, as `[12,500, 13,200]` has.
    pub has_spaced_comma: bool,
    pub in_quotes: bool,
    /// The first two items that may be one number with a thousands separator, and with a decimal comma.
    pub thousands: Option<Remark>,
    decimals: Option<Remark>,
}

impl Grouping {
    pub(super) fn end_line(&mut self) {
        (self.previous, self.in_quotes) = (None, false);
    }

    /// Takes the next item and the gap before it.
    pub(super) fn check(
        &mut self,
        gap: &Gap,
        (item, value, place): (&str, i64, TextPlace),
        in_list: bool,
    ) -> Result<()> {
        let previous = self.previous.replace((value, place, can_lead_thousands(item)));
        let Some((previous, place, can_lead)) = previous.filter(|_| !gap.wraps) else { return Ok(()) };
        let kind = gap.kind();
        self.note_separator(kind, in_list);
        let doubt = |reading| doubt(place, previous, if kind == BARE_COMMA { ',' } else { ' ' }, item, reading);

        let may_be_thousands = can_lead && gap.len == 1 && kind != FIRM && can_follow_thousands(item);
        if may_be_thousands && self.is_surely_one_number(kind, item) {
            return Err(doubt("a thousands separator").into());
        }
        if may_be_thousands && self.thousands.is_none() {
            self.thousands = Some(doubt("a thousands separator"));
        }
        if kind == BARE_COMMA && self.decimals.is_none() && item.as_bytes()[0].is_ascii_digit() {
            self.decimals = Some(doubt("a decimal comma"));
        }
        self.refuse_if_separators_differ()
    }

    fn note_separator(&mut self, kind: u8, in_list: bool) {
        // Among a list's commas, spaces get only a note, since JSON allows them anywhere.
        self.has_spaced_comma |= kind == SPACED_COMMA;
        self.kinds_seen |= if in_list && kind == SPACED_COMMA { BARE_COMMA } else { kind };
    }

    /// Nobody writes a value as 000, or quotes two values together.
    fn is_surely_one_number(&self, kind: u8, item: &str) -> bool {
        item.starts_with('0') || (self.in_quotes && kind != SPACES)
    }

    /// A doubt becomes a fault once the row has another separator that could be the real one.
    fn refuse_if_separators_differ(&mut self) -> Result<()> {
        let has_several_kinds = !self.kinds_seen.is_power_of_two();
        let has_more_than_commas = self.kinds_seen & !(BARE_COMMA | SPACED_COMMA) != 0;
        let thousands = self.thousands.take_if(|_| has_several_kinds);
        let fault = thousands.or_else(|| self.decimals.take_if(|_| has_more_than_commas));
        fault.map_or(Ok(()), |fault| Err(fault.into()))
    }
}

#[cold]
fn doubt(place: TextPlace, left: i64, joint: char, right: &str, reading: &str) -> Remark {
    let way_out = "write whole numbers in plain digits, with the same separator between all of them";
    Remark::at(place, format!("\"{left}{joint}{right}\" may be two values, or one with {reading}; {way_out}"))
}
