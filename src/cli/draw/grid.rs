//! Explain's table as a grid: a row for each first stone, and a column for whatever else tells positions apart.

use std::collections::{BTreeMap, BTreeSet};

use super::palette::PLAIN;
use super::table::{self, Align, COLUMN_GAP};
use crate::cli::failure::Result;
use crate::cli::notation;
use crate::cli::output::Output;
use crate::proto::{Span, TableEntry};
use crate::solver::Kind;

/// Room for the heading of the first column.
const MARGIN: usize = 4;

/// Gives an entry's column: its place in the order, and its heading.
type ColumnOf = fn(&TableEntry) -> (u32, String);

fn span(entry: &TableEntry) -> Span {
    entry.remaining.unwrap_or_default()
}

pub(in crate::cli) fn print(out: &mut Output, kind: Kind, entries: &[TableEntry]) -> Result {
    let ends_differ = entries.windows(2).any(|pair| span(&pair[0]).end != span(&pair[1]).end);
    let starts_repeat = entries.windows(2).any(|pair| span(&pair[0]).start == span(&pair[1]).start);
    let (meaning, column_of): (_, ColumnOf) = match (ends_differ, starts_repeat) {
        (true, _) => (" up to but not including j", |entry| (span(entry).end(), format!("j={}", span(entry).end()))),
        (_, true) => (" on, when up to k may be taken", |entry| (entry.max_take(), format!("k={}", entry.max_take()))),
        _ => (" on", |_| (0, "net".into())),
    };
    out.paragraph(&format!(
        "Each cell holds net (and the best move) for the stones from i{meaning}. Stones are counted from 0."
    ))?;

    let moves: Vec<String> =
        entries.iter().map(|entry| format!("({})", notation::write(kind, entry.best_move))).collect();
    let move_width = moves.iter().map(String::len).max().unwrap_or(0);
    let mut columns: BTreeMap<(u32, String), BTreeMap<u32, String>> = BTreeMap::new();
    for (entry, best) in entries.iter().zip(&moves) {
        let cell = format!("{} {}", entry.net(), Align::Left.pad(best, move_width));
        columns.entry(column_of(entry)).or_default().insert(span(entry).start(), cell);
    }
    let columns: Vec<_> = columns.iter().map(|((_, name), cells)| (name.as_str(), cells)).collect();
    let texts = columns.iter().flat_map(|(name, cells)| cells.values().map(String::len).chain([name.len()]));
    let per_block = (out.width - MARGIN) / (texts.max().unwrap_or(0) + COLUMN_GAP.len());
    columns.chunks(per_block.max(1)).try_for_each(|block| print_block(out, block))
}

/// As many columns as fit the width.
fn print_block(out: &mut Output, block: &[(&str, &BTreeMap<u32, String>)]) -> Result {
    let starts: BTreeSet<u32> = block.iter().flat_map(|(_, cells)| cells.keys().copied()).collect();
    let rows = starts.iter().map(|start| {
        let cells = block.iter().map(|(_, cells)| cells.get(start).cloned().unwrap_or_default());
        (PLAIN, [start.to_string()].into_iter().chain(cells).collect())
    });
    let names = ["i"].into_iter().chain(block.iter().map(|&(name, _)| name));
    out.blank_line()?;
    table::print(out, &names.map(|name| (name, Align::Right)).collect::<Vec<_>>(), &rows.collect::<Vec<_>>())
}
