//! Explain's table as a grid: a row for each first stone, and columns as the game lays them out.

use std::collections::{BTreeMap, BTreeSet};

use super::palette::{PLAIN, STRONG};
use super::table::{self, Align, COLUMN_GAP};
use super::words;
use crate::cli::failure::Result;
use crate::cli::notation;
use crate::cli::output::Output;
use crate::proto::{Player, TableEntry};
use crate::solver::{Columns, Ruleset, TakeLimits, phrase};

/// Room for the heading of the first column.
const MARGIN: usize = 4;

/// What orders the columns, and the heading.
type ColumnKey = (u32, TakeLimits, String);
/// A column's cells by row.
type Cells = BTreeMap<u32, String>;

pub(in crate::cli) fn print(out: &mut Output, ruleset: &Ruleset, entries: &[TableEntry]) -> Result {
    let presentation = ruleset.presentation();
    let content = if presentation.counts_points { "net" } else { "whether the mover wins or loses" };
    let meaning = presentation.table.meaning;
    out.paragraph(&format!(
        "Each cell holds {content} (and the best move) for the stones from i {meaning}. Stones are counted from 0."
    ))?;

    let moves: Vec<String> =
        entries.iter().map(|entry| format!("({})", notation::write(ruleset, entry.best_move.as_ref()))).collect();
    let move_width = moves.iter().map(String::len).max().unwrap_or(0);
    let mut grids: BTreeMap<(Player, TakeLimits), BTreeMap<ColumnKey, Cells>> = BTreeMap::new();
    for (entry, best) in entries.iter().zip(&moves) {
        let net = match (presentation.counts_points, entry.net()) {
            (true, net) => net.to_string(),
            (false, net) => if net > 0 { "win" } else { "loss" }.into(),
        };
        let (grid_limits, column) = place(presentation.table.columns, entry, presentation.counts_points);
        let cells = grids.entry((entry.to_move(), grid_limits)).or_default().entry(column).or_default();
        cells.insert(
            entry.remaining.unwrap_or_default().start(),
            format!("{net} {}", Align::Left.pad(best, move_width)),
        );
    }
    grids.into_iter().try_for_each(|((mover, limits), columns)| print_grid(out, caption(mover, limits), columns))
}

/// The limits that select an entry's grid, and its column there.
fn place(columns: Columns, entry: &TableEntry, counts_points: bool) -> (TakeLimits, ColumnKey) {
    let (end, none) = (entry.remaining.unwrap_or_default().end(), TakeLimits::default());
    let limits = TakeLimits { max: entry.max_take, min: entry.min_take };
    let heading = columns.heading(end as usize, limits);
    match columns {
        Columns::Nothing => (none, (0, none, if counts_points { "net" } else { "mover" }.into())),
        Columns::End => (none, (end, none, heading)),
        Columns::Limits(_) => (none, (0, limits, heading)),
        Columns::EndAndLimits => (limits, (end, none, heading)),
    }
}

fn caption(mover: Player, limits: TakeLimits) -> Option<String> {
    let counts = limits.min.zip(limits.max).filter(|(min, max)| min <= max);
    let counts = counts.map(|(min, max)| phrase::choices(min as usize, max as usize));
    match (mover, counts) {
        (Player::Unspecified, counts) => Some(format!("When {} may be taken:", counts?)),
        (mover, None) => Some(format!("With the {} player to move:", words::player(mover))),
        (mover, Some(counts)) => Some(format!("When the {} player may take {counts}:", words::player(mover))),
    }
}

/// Limits that a game heads alike share a column.
fn merged(columns: BTreeMap<ColumnKey, Cells>) -> Vec<(String, Cells)> {
    let mut merged: Vec<(String, Cells)> = Vec::new();
    for ((_, _, heading), cells) in columns {
        match merged.last_mut().filter(|(last, _)| *last == heading) {
            Some((_, earlier)) => earlier.extend(cells),
            None => merged.push((heading, cells)),
        }
    }
    merged
}

/// In blocks of as many columns as fit the width.
fn print_grid(out: &mut Output, mut caption: Option<String>, columns: BTreeMap<ColumnKey, Cells>) -> Result {
    let columns = merged(columns);
    let texts = columns.iter().flat_map(|(name, cells)| cells.values().map(String::len).chain([name.len()]));
    let per_block = (out.width - MARGIN) / (texts.max().unwrap_or(0) + COLUMN_GAP.len());
    for block in columns.chunks(per_block.max(1)) {
        out.blank_line()?;
        if let Some(caption) = caption.take() {
            out.indented(0, STRONG, &caption)?;
        }
        print_block(out, block)?;
    }
    Ok(())
}

fn print_block(out: &mut Output, block: &[(String, Cells)]) -> Result {
    let starts: BTreeSet<u32> = block.iter().flat_map(|(_, cells)| cells.keys().copied()).collect();
    let rows = starts.iter().map(|start| {
        let cells = block.iter().map(|(_, cells)| cells.get(start).cloned().unwrap_or_default());
        (PLAIN, [start.to_string()].into_iter().chain(cells).collect())
    });
    let names = ["i"].into_iter().chain(block.iter().map(|(name, _)| name.as_str()));
    table::print(out, &names.map(|name| (name, Align::Right)).collect::<Vec<_>>(), &rows.collect::<Vec<_>>())
}
