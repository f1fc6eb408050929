//! Finds what a solution's table means, and then its first wrong cell.
//!
//! A cell *fits* a reading if it is right, or if it follows by the right recurrence from the table's own earlier
//! cells, as those downstream of a fault do. A reading is trusted in two cases: nearly every cell fits; or some do, and
//! on every row the cell for the whole row gives the solution's answer.

use std::cmp::Reverse;
use std::ops::Range;

use super::graph::Graph;
use super::reading::{Layout, Placed, Reading};
use super::terms::{Measure, Terms};
use super::{Claim, Observation};
use crate::cli::judge::solution::trace::{Cell, TableKind, TracedTable};

/// It is a table only if it has this many telling cells on each of so many rows.
const MIN_CELLS: usize = 3;
const MIN_FULL_ROWS: usize = 6;

pub(in crate::cli::judge::check) struct TableReport {
    pub measure: Measure,
    /// Such as "the lead of the player to move".
    pub meaning: &'static str,
    /// What shows that the table is right, as a sentence, if it is.
    pub why_right: Option<String>,
    pub wrong_cell: Option<WrongCell>,
}

pub(in crate::cli::judge::check) struct WrongCell {
    pub label: String,
    pub line: Option<usize>,
    pub span: Range<usize>,
    /// Such as "[3, 1]" or "a pile of 4".
    pub position: String,
    pub expected: i128,
    pub got: i64,
    /// What went wrong, as a sentence, where the trace shows it.
    pub flaw: Option<String>,
    /// For each move, its name and the sum that makes its worth. Empty where the game is over.
    pub sums: Vec<(String, String)>,
    /// How to read the sums.
    pub recurrence: &'static str,
}

impl TableReport {
    pub(in crate::cli::judge::check) fn wrong_cell_in_words(&self) -> Option<String> {
        let WrongCell { label, line, position, expected, got, .. } = self.wrong_cell.as_ref()?;
        let shown = |value: i128| match value {
            0 | 1 if self.measure == Measure::Wins => (value == 1).to_string(),
            _ if value.abs() == i128::from(i64::MAX) => if value < 0 { "-infinity" } else { "infinity" }.into(),
            _ => value.to_string(),
        };
        let (meaning, got, expected) = (self.meaning, shown((*got).into()), shown(*expected));
        let set = line.map(|line| format!(", set on line {line}")).unwrap_or_default();
        Some(format!(
            "The first wrong cell is {label}{set}. It stands for {meaning} on {position}, and is {got} where it should be {expected}."
        ))
    }
}

/// A reading of one table, and how well it does on all the rows.
struct Candidate<'a> {
    /// On the failing row.
    table: &'a TracedTable,
    reading: Reading,
    /// On how many rows it has at least [`MIN_CELLS`].
    full_rows: usize,
    cells: usize,
    fitting: usize,
    right: usize,
    /// On each row, the cell for the whole row gives the solution's answer.
    gives_the_answers: bool,
}

/// The first of the `observations` is the failing row, and the report is about it.
pub(in crate::cli::judge::check) fn read_table(observations: &[Observation]) -> Option<TableReport> {
    let failing = observations.first()?;
    // A sum that is fixed on one short row may not be so in the game.
    let longest = observations.iter().map(|each| &each.graph).max_by_key(|graph| graph.nodes.len())?;
    let right_values = |terms: Terms| (terms, observations.iter().map(|each| terms.values(&each.graph)).collect());
    let right: Vec<(Terms, Vec<_>)> = Terms::of(longest).into_iter().map(right_values).collect();
    let mut trusted = Vec::new();
    for table in &failing.tables {
        let mut readings = Vec::new();
        for reading in Reading::all(table, longest) {
            let (_, right) = right.iter().find(|(terms, _)| *terms == reading.terms)?;
            readings.extend(Candidate::weigh(table, reading, observations, right).filter(Candidate::is_trusted));
        }
        // What a table holds outweighs how the answer is taken from it, which may be the fault.
        if readings.iter().any(Candidate::nearly_all_fit) {
            readings.retain(Candidate::nearly_all_fit);
        }
        trusted.extend(readings);
    }
    // A function's calls say more than the memo behind it. Otherwise the commonest reading stays first among equals.
    trusted.sort_by_key(|each| (!each.gives_the_answers, Reverse(each.fitting), each.table.kind == TableKind::Items));
    let best = trusted.first()?;
    let report = best.report(&failing.graph)?;
    let blame = |report: &TableReport| report.wrong_cell.as_ref().map(|cell| (cell.label.clone(), cell.expected));
    let is_a_rival = |other: &&Candidate| {
        let is_alike = std::ptr::eq(other.table, best.table) && other.gives_the_answers == best.gives_the_answers;
        is_alike && 20 * other.fitting >= 19 * best.fitting
    };
    let mut rivals = trusted.iter().filter(is_a_rival).filter_map(|rival| rival.report(&failing.graph));
    rivals.all(|rival| blame(&rival) == blame(&report)).then_some(report)
}

impl<'a> Candidate<'a> {
    fn weigh(
        table: &'a TracedTable,
        reading: Reading,
        observations: &[Observation],
        right: &[Vec<i128>],
    ) -> Option<Self> {
        let terms = reading.terms;
        let mut candidate =
            Self { table, reading, full_rows: 0, cells: 0, fitting: 0, right: 0, gives_the_answers: true };
        let (mut claims, mut rows) = (Vec::new(), 0);
        for (Observation { graph, claim, tables }, right) in observations.iter().zip(right) {
            let Some(same) = tables.iter().find(|other| other.name == table.name && other.kind == table.kind) else {
                continue;
            };
            let layout = candidate.reading.lay_out(same, graph, right)?;
            // That a cell of any table holds 0 is no evidence.
            let tells =
                |placed: &&Placed| terms.measure == Measure::Wins || placed.cell.value != 0 || right[placed.node] != 0;
            for placed in layout.placed.iter().filter(tells) {
                let value = i128::from(placed.cell.value);
                let follows = (value != 0 || terms.measure == Measure::Wins) && layout.follows(placed, terms, graph);
                candidate.cells += 1;
                candidate.right += usize::from(value == right[placed.node]);
                candidate.fitting += usize::from(value == right[placed.node] || follows);
            }
            rows += 1;
            candidate.full_rows += usize::from(layout.placed.iter().filter(tells).count() >= MIN_CELLS);
            if let (Some(root), Some(claim)) = (layout.root(), claim) {
                let lead = terms.lead(graph, root.value.into());
                // A draw may be the very thing that the solution gets wrong.
                let is_open = lead == 0 && matches!(claim, Claim::Sign(_));
                let agrees = claim.follows_from(lead, graph);
                candidate.gives_the_answers &= agrees || is_open;
                claims.extend(agrees.then_some(claim));
            }
        }
        candidate.gives_the_answers &= Claim::are_varied(&claims) && 2 * claims.len() > rows;
        Some(candidate)
    }

    fn nearly_all_fit(&self) -> bool {
        10 * self.fitting >= 9 * self.cells
    }

    fn is_trusted(&self) -> bool {
        let some_fit = 10 * self.fitting >= self.cells;
        self.full_rows >= MIN_FULL_ROWS && (self.nearly_all_fit() || (self.gives_the_answers && some_fit))
    }

    fn report(&self, graph: &Graph) -> Option<TableReport> {
        let terms = self.reading.terms;
        let right = terms.values(graph);
        let layout = self.reading.lay_out(self.table, graph, &right)?;
        let right_root = layout.root().filter(|root| Some(&root.value.into()) == right.last());
        let is_wrong = |placed: &&Placed| i128::from(placed.cell.value) != right[placed.node];
        // A cell that the solution never wrote, or that stands for a finished game, may only be a marker such as -1.
        // It is to blame only if the recurrence carries its value into another cell.
        let does_harm = |placed: &&Placed| {
            let node = &graph.nodes[placed.node];
            let is_unwritten = self.table.kind == TableKind::Items && placed.cell.written.is_none();
            let leads_here = |other: &&Placed| {
                let mut next = graph.nodes[other.node].steps.iter().filter_map(|step| layout.by_node[step.next]);
                next.any(|cell| std::ptr::eq(cell, placed.cell))
            };
            let mut heirs = layout.placed.iter().filter(is_wrong).filter(leads_here);
            let is_read = self.table.kind != TableKind::Items || placed.cell.first_read.is_some();
            placed.node + 1 == graph.nodes.len()
                || (is_read && !is_unwritten && !node.steps.is_empty())
                || heirs.any(|heir| layout.follows(heir, terms, graph))
        };
        let wrong = layout.placed.iter().filter(is_wrong).filter(does_harm);
        let first = wrong.min_by_key(|placed| (graph.nodes[placed.node].span.len(), placed.cell.written));
        let (name, meaning) = (&self.table.name, terms.in_words(graph));
        let why_right = match right_root {
            _ if first.is_some() => None,
            Some(root) => Some(format!("{} holds {meaning} at the start of the game, as it should.", root.label)),
            None => (self.right == self.cells && layout.root().is_none()).then(|| {
                format!("{name} holds {meaning}, rightly in every cell that was seen, but has none for the start.")
            }),
        };
        Some(TableReport {
            measure: terms.measure,
            meaning,
            why_right,
            // A wrong cell under a right result is not what made this answer wrong.
            wrong_cell: first
                .filter(|_| right_root.is_none())
                .map(|first| self.wrong_cell(first, &layout, graph, &right)),
        })
    }

    fn wrong_cell(&self, placed: &Placed, layout: &Layout, graph: &Graph, right: &[i128]) -> WrongCell {
        let (node, cell, terms) = (&graph.nodes[placed.node], placed.cell, self.reading.terms);
        let sums = node.steps.iter().map(|step| {
            let ((own, sign), next) = (terms.formula(graph, node, step.gain), right[step.next]);
            let name = layout.by_node[step.next].map(|cell| cell.label.as_str());
            let operator = if sign < 0 { '-' } else { '+' };
            let sum = if terms.measure == Measure::Wins {
                let (left, verdict) = (graph.nodes[step.next].span.len(), if next == 1 { "wins" } else { "loses" });
                format!("leaves {left}, on which the opponent {verdict}")
            } else {
                let named = name.map(|name| format!("{own} {operator} {name} = ")).unwrap_or_default();
                let shown = if next < 0 { format!("({next})") } else { next.to_string() };
                format!("{named}{own} {operator} {shown} = {}", own + sign * next)
            };
            (graph.name_of(step.mv), sum)
        });
        let needed: Vec<_> = node.steps.iter().filter_map(|step| layout.by_node[step.next]).collect();
        WrongCell {
            label: cell.label.clone(),
            line: cell.line,
            span: node.span.clone(),
            position: graph.describe(node),
            expected: right[placed.node],
            got: cell.value,
            flaw: self.flaw(cell, &needed),
            sums: sums.collect(),
            recurrence: match (terms.measure, terms.is_for_the_first) {
                (Measure::Wins, _) => "It is a win if some move leaves a loss",
                _ if terms.takes_the_least(node) => "The second player moves, so it is the least of these",
                (Measure::Lead, false) if !graph.is_solitaire => {
                    "It is the largest of each move's score less the opponent's lead on the rest"
                }
                (Measure::Total, false) => {
                    "It is the largest of the stones' sum less the opponent's total after each move"
                }
                _ => "It is the largest of each move's score plus the value of the rest",
            },
        }
    }

    /// `needed` are the cells that the moves from `cell` lead to.
    fn flaw(&self, cell: &Cell, needed: &[&Cell]) -> Option<String> {
        let label = &cell.label;
        if let Some(lender) = &cell.lender {
            return Some(format!(
                "The memo's key does not tell positions apart: {label} returned the result that was stored for {lender}."
            ));
        }
        let is_written_by_index = self.table.cells.iter().any(|cell| cell.written.is_some());
        let Some(written) = cell.written else {
            let was_read = is_written_by_index && cell.first_read.is_some();
            return was_read
                .then(|| format!("{label} is read but never set, so it keeps the value that it was made with."));
        };
        let is_late =
            |other: &&&Cell| other.first_read.is_some_and(|read| read < written) && other.written > Some(written);
        let late = needed.iter().find(is_late)?;
        Some(format!(
            "The table is filled in the wrong order: {label} is worked out before {}, which it needs.",
            late.label
        ))
    }
}
