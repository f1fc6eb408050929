//! Decides whether what stands between two items separates values or is part of one number.

use super::characters::Separator;
use super::number::{can_follow_thousands, can_lead_thousands};
use super::{Place, Result, RowError};

/// The separators since the last item.
#[derive(Clone, Copy, Default)]
pub(super) struct Gap {
    len: usize,
    commas: usize,
    pub semicolons: usize,
    tabs: usize,
    has_quote: bool,
    last: Option<Separator>,
    /// A list may go on over a line break, whatever separates its other values.
    pub wraps: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    BareComma,
    SpacedComma,
    Spaces,
    NoBreakSpace,
    /// Semicolons, tabs and quotes, which are never part of a number.
    Firm,
}

impl Gap {
    pub(super) fn push(&mut self, separator: Separator) {
        self.len += 1;
        self.last = Some(separator);
        match separator {
            Separator::Comma => self.commas += 1,
            Separator::Semicolon => self.semicolons += 1,
            Separator::Tab => self.tabs += 1,
            Separator::Quote => self.has_quote = true,
            Separator::Space | Separator::NoBreakSpace => {}
        }
    }

    /// How many cells end here. Tabs beside a comma, or within a list, only indent.
    pub(super) fn cell_ends(&self, in_list: bool) -> usize {
        match self.commas + self.semicolons {
            0 if !in_list => self.tabs,
            marks => marks,
        }
    }

    fn style(&self) -> Style {
        match self {
            Self { has_quote: true, .. } | Self { semicolons: 1.., .. } => Style::Firm,
            Self { commas: 1, len: 1, .. } => Style::BareComma,
            Self { commas: 1.., .. } => Style::SpacedComma,
            Self { tabs: 1.., .. } => Style::Firm,
            Self { last: Some(Separator::NoBreakSpace), len: 1, .. } => Style::NoBreakSpace,
            _ => Style::Spaces,
        }
    }
}

/// Two items that may be one number.
struct Doubt {
    place: Place,
    text: String,
}

/// Watches the gaps of one line or list. `100,200,300` is three values, since nothing else could
/// separate them; but once another separator appears, the commas may be part of the numbers.
#[derive(Default)]
pub(super) struct Grouping {
    previous: String,
    previous_place: Option<Place>,
    /// One bit per [`Style`].
    styles_seen: u8,
    thousands: Option<Doubt>,
    decimals: Option<Doubt>,
}

impl Grouping {
    pub(super) fn reset(&mut self) {
        (self.previous_place, self.styles_seen, self.thousands, self.decimals) = (None, 0, None, None);
    }

    /// Takes the next item and the gap before it.
    pub(super) fn check(&mut self, gap: &Gap, item: &str, place: Place, in_quotes: bool) -> Result<()> {
        if let Some(previous_place) = self.previous_place.filter(|_| !gap.wraps) {
            self.check_pair(gap, item, previous_place, in_quotes)?;
        }
        item.clone_into(&mut self.previous);
        self.previous_place = Some(place);
        Ok(())
    }

    fn check_pair(&mut self, gap: &Gap, item: &str, place: Place, in_quotes: bool) -> Result<()> {
        let style = gap.style();
        self.styles_seen |= 1 << style as u8;
        let joint = if style == Style::BareComma { ',' } else { ' ' };
        let doubt = || Doubt { place, text: format!("{}{joint}{item}", self.previous) };

        if gap.len == 1 && style != Style::Firm && can_follow_thousands(item) && can_lead_thousands(&self.previous) {
            // Nobody writes a value as 000, or quotes two values together.
            if item.starts_with('0') || (in_quotes && style != Style::Spaces) {
                return Err(doubt().refuse("a thousands separator"));
            }
            self.thousands.get_or_insert_with(doubt);
        }
        if style == Style::BareComma && item.starts_with(|first: char| first.is_ascii_digit()) {
            self.decimals.get_or_insert_with(doubt);
        }
        let only_commas = self.styles_seen & !(1 << Style::BareComma as u8 | 1 << Style::SpacedComma as u8) == 0;
        match (&self.thousands, &self.decimals) {
            (Some(doubt), _) if self.styles_seen.count_ones() > 1 => Err(doubt.refuse("a thousands separator")),
            (_, Some(doubt)) if !only_commas => Err(doubt.refuse("a decimal comma")),
            _ => Ok(()),
        }
    }
}

impl Doubt {
    fn refuse(&self, reading: &str) -> RowError {
        let message = format!(
            "{:?} may be two values, or one with {reading}; write whole numbers in plain digits, with the same \
             separator between all of them",
            self.text
        );
        RowError::at(self.place, message)
    }
}
