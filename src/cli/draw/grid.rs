//! Explain's table as a grid: a row for each first stone, and columns as the game lays them out. A game file's
//! table is a list of its positions.

use std::collections::{BTreeMap, BTreeSet};

use super::palette::{PLAIN, STRONG};
use super::table::{self, Align, COLUMN_GAP};
use super::{picture, words};
use crate::cli::failure::Result;
use crate::cli::notation;
use crate::cli::output::Output;
use crate::proto::{Player, TableEntry};
use crate::solver::{Columns, Kind, Ruleset, TakeLimits, phrase};

/// Room for the heading of the first column.
const MARGIN: usize = 4;
/// Room in a list for what stands beside a position.
const LIST_MARGIN: usize = 24;

/// What orders the columns, and the heading.
type ColumnKey = (u32, TakeLimits, String);
/// A column's cells by row.
type Cells = BTreeMap<u32, String>;

/// What a cell says of its position.
#[derive(Clone, Copy)]
enum Measure {
    Net,
    Total,
    Winner,
}

impl Measure {
    fn heading(self) -> &'static str {
        match self {
            Self::Net => "net",
            Self::Total => "total",
            Self::Winner => "mover",
        }
    }

    fn meaning(self) -> &'static str {
        match self {
            Self::Net => "net",
            Self::Total => "the total that the player to move alone scores from there on",
            Self::Winner => "whether the mover wins or loses",
        }
    }

    fn of(self, entry: &TableEntry) -> String {
        match self {
            Self::Net => entry.net().to_string(),
            Self::Total => entry.total.map_or_else(|| "unknown".into(), |total| total.to_string()),
            Self::Winner => if entry.net() > 0 { "win" } else { "loss" }.into(),
        }
    }
}

pub(in crate::cli) fn print(out: &mut Output, ruleset: &Ruleset, entries: &[TableEntry], as_totals: bool) -> Result {
    let measure = match (ruleset.presentation().counts_points, as_totals) {
        (false, _) => Measure::Winner,
        (true, false) => Measure::Net,
        (true, true) => Measure::Total,
    };
    if matches!(measure, Measure::Total) && ruleset.player_count() == 2 {
        out.paragraph("The net is the mover's total less the other player's, and the best move is chosen by it.")?;
    }
    if ruleset.kind() == Kind::Scripted {
        print_list(out, ruleset, entries, measure)
    } else {
        print_grids(out, ruleset, entries, measure)
    }
}

fn print_list(out: &mut Output, ruleset: &Ruleset, entries: &[TableEntry], measure: Measure) -> Result {
    out.paragraph(&format!(
        "Each line holds a position that play can reach, {} and the best move.",
        measure.meaning()
    ))?;
    out.blank_line()?;
    let line = |entry: &TableEntry| {
        let position = picture::shown(ruleset, &entry.rows, out.width - LIST_MARGIN);
        (PLAIN, vec![position, measure.of(entry), notation::write(ruleset, entry.best_move.as_ref())])
    };
    let lines: Vec<_> = entries.iter().map(line).collect();
    table::print(out, &[("position", Align::Left), (measure.heading(), Align::Right), ("best", Align::Left)], &lines)
}

fn print_grids(out: &mut Output, ruleset: &Ruleset, entries: &[TableEntry], measure: Measure) -> Result {
    let (presentation, content) = (ruleset.presentation(), measure.meaning());
    let meaning = presentation.table.meaning;
    out.paragraph(&format!(
        "Each cell holds {content} (and the best move) for the stones from i {meaning}. Stones are counted from 0."
    ))?;

    let moves: Vec<String> =
        entries.iter().map(|entry| format!("({})", notation::write(ruleset, entry.best_move.as_ref()))).collect();
    let move_width = moves.iter().map(String::len).max().unwrap_or(0);
    let mut grids: BTreeMap<(Player, TakeLimits), BTreeMap<ColumnKey, Cells>> = BTreeMap::new();
    for (entry, best) in entries.iter().zip(&moves) {
        let (grid_limits, column) = place(presentation.table.columns, entry, measure);
        let cells = grids.entry((entry.to_move(), grid_limits)).or_default().entry(column).or_default();
        cells.insert(
            entry.remaining.unwrap_or_default().start(),
            format!("{} {}", measure.of(entry), Align::Left.pad(best, move_width)),
        );
    }
    grids.into_iter().try_for_each(|((mover, limits), columns)| print_grid(out, caption(mover, limits), columns))
}

/// The limits that select an entry's grid, and its column there.
fn place(columns: Columns, entry: &TableEntry, measure: Measure) -> (TakeLimits, ColumnKey) {
    let (end, none) = (entry.remaining.unwrap_or_default().end(), TakeLimits::default());
    let limits = TakeLimits { max: entry.max_take, min: entry.min_take };
    let heading = columns.heading(end as usize, limits);
    match columns {
        Columns::Nothing => (none, (0, none, measure.heading().into())),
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
