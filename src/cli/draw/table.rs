//! Text in aligned columns.

use anstyle::Style;

use super::palette::{FAINT, paint};
use crate::cli::failure::Result;
use crate::cli::output::{Output, width_of};

pub(super) const COLUMN_GAP: &str = "  ";

#[derive(Clone, Copy)]
pub(in crate::cli) enum Align {
    Left,
    Right,
}

impl Align {
    /// Not `format!`, which panics at widths that a long row can reach.
    pub(super) fn pad(self, text: &str, width: usize) -> String {
        let padding = " ".repeat(width.saturating_sub(width_of(text)));
        match self {
            Self::Left => format!("{text}{padding}"),
            Self::Right => padding + text,
        }
    }
}

fn widths(columns: &[(&str, Align)], rows: &[(Style, Vec<String>)]) -> Vec<usize> {
    let widest = |(index, (name, _)): (usize, &(&str, Align))| {
        rows.iter().map(|(_, cells)| width_of(&cells[index])).fold(width_of(name), usize::max)
    };
    columns.iter().enumerate().map(widest).collect()
}

pub(super) fn width(columns: &[(&str, Align)], rows: &[(Style, Vec<String>)]) -> usize {
    widths(columns, rows).iter().sum::<usize>() + COLUMN_GAP.len() * (columns.len() - 1)
}

/// Each of `rows` has a cell for each of `columns`.
pub(in crate::cli) fn print(out: &mut Output, columns: &[(&str, Align)], rows: &[(Style, Vec<String>)]) -> Result {
    let heading = (FAINT, columns.iter().map(|(name, _)| (*name).to_owned()).collect::<Vec<_>>());
    let widths = widths(columns, rows);
    [&heading].into_iter().chain(rows).try_for_each(|(style, cells)| {
        let padded = cells.iter().zip(columns).zip(&widths).map(|((cell, (_, align)), &width)| align.pad(cell, width));
        out.line(paint(*style, padded.collect::<Vec<_>>().join(COLUMN_GAP).trim_end()))
    })
}
