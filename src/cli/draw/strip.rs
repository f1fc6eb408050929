//! Lays one round's stones along a line, in character widths. The terminal and the SVG both draw from it.

use std::ops::Range;

use crate::cli::input::Setup;
use crate::cli::output::width_of;
use crate::proto::{Round, Span};
use crate::solver::Kind;

/// What a round does to a stone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Waiting,
    /// Scored, and still in play.
    Kept,
    /// Scored, and taken or merged.
    Taken,
    Thrown,
}

/// Neighbouring stones that share a role.
pub(super) struct Part {
    span: Range<usize>,
    role: Role,
    /// What the first stone is worth, if it stands for several that were merged.
    merged: Option<i64>,
}

/// A stone, or the count of those left out.
pub(super) struct Cell {
    pub x: usize,
    pub width: usize,
    pub text: String,
    pub role: Role,
    pub is_stone: bool,
}

fn range(span: Option<Span>) -> Range<usize> {
    span.map_or(0..0, |span| span.start() as usize..span.end() as usize)
}

/// The roles of the stones that leave the row and of those that stay.
pub(super) fn roles(kind: Kind) -> (Role, Role) {
    match kind {
        Kind::SplitRow | Kind::TrimEnds => (Role::Thrown, Role::Kept),
        _ => (Role::Taken, Role::Waiting),
    }
}

pub(super) fn parts_of_round(setup: &Setup, round: &Round) -> Vec<Part> {
    let (mut gone, mut left) = (range(round.removed), range(round.after.as_ref().and_then(|after| after.remaining)));
    let mut merged = None;
    if setup.kind == Kind::MergeLeft {
        // The stone that stays to stand for the merge is part of it.
        (gone.end, left.start) = (gone.end + 1, left.start + 1);
        merged = Some(round.gain().wrapping_sub(sum(setup, gone.start + 1..gone.end)));
    }
    let (gone_role, left_role) = roles(setup.kind);
    let mut parts =
        vec![Part { span: gone, role: gone_role, merged }, Part { span: left, role: left_role, merged: None }];
    parts.sort_by_key(|part| part.span.start);
    parts
}

pub(super) fn parts_at_rest(setup: &Setup, remaining: Option<Span>) -> Vec<Part> {
    let span = range(remaining);
    let merged = (setup.kind == Kind::MergeLeft).then(|| sum(setup, 0..span.start + 1));
    vec![Part { span, role: Role::Waiting, merged }]
}

fn sum(setup: &Setup, span: Range<usize>) -> i64 {
    setup.values.get(span).unwrap_or_default().iter().fold(0, |sum, &value| sum.wrapping_add(value))
}

/// Room for two abbreviated parts of the longest row.
const MIN_WIDTH: usize = 21;

pub(super) struct Strip<'a> {
    values: &'a [i64],
    /// Between the cells of a part, and between parts.
    spacing: (usize, usize),
    /// The x and width of every stone, if the whole row fits. Stones then stay in their columns.
    slots: Option<Vec<(usize, usize)>>,
    pub width: usize,
}

impl<'a> Strip<'a> {
    /// `aligned_spacing` lies between stones in columns, where parts may meet at any of them.
    pub(super) fn new(setup: &'a Setup, room: usize, aligned_spacing: usize, spacing: (usize, usize)) -> Self {
        let (mut slots, mut x) = (Vec::new(), 0);
        for (index, value) in setup.values.iter().enumerate().take(room + 1) {
            let merged = if setup.kind == Kind::MergeLeft { sum(setup, 0..index + 1) } else { 0 };
            let width = value.to_string().len().max(merged.to_string().len());
            slots.push((x, width));
            x += width + aligned_spacing;
        }
        let needed = x.saturating_sub(aligned_spacing);
        let slots = (needed <= room).then_some(slots);
        let width = if slots.is_some() { needed } else { room.max(MIN_WIDTH) };
        Self { values: &setup.values, spacing, slots, width }
    }

    pub(super) fn is_abbreviated(&self) -> bool {
        self.slots.is_none()
    }

    pub(super) fn cells(&self, mut parts: Vec<Part>) -> Vec<Cell> {
        parts.retain(|part| !part.span.is_empty() && part.span.end <= self.values.len());
        if let Some(slots) = &self.slots {
            let cell =
                |part, index: usize| Cell { x: slots[index].0, width: slots[index].1, ..self.stone(part, index) };
            return parts.iter().flat_map(|part| part.span.clone().map(move |index| cell(part, index))).collect();
        }
        let (within, between) = self.spacing;
        let room = self.width - between * parts.len().saturating_sub(1);
        // The left part gets half, and whatever the right part does not need of its own half.
        let reserved = parts.get(1).map_or(0, |right| self.extent(&self.abbreviate(right, room / 2)));
        let (mut cells, mut x) = (Vec::new(), 0);
        for (part, limit) in parts.iter().zip([room - reserved, self.width]) {
            for cell in self.abbreviate(part, limit.saturating_sub(x)) {
                let next = x + cell.width + within;
                cells.push(Cell { x, ..cell });
                x = next;
            }
            x += between - within;
        }
        cells
    }

    fn stone(&self, part: &Part, index: usize) -> Cell {
        let text = part.merged.filter(|_| index == part.span.start).unwrap_or(self.values[index]).to_string();
        Cell { x: 0, width: text.len(), text, role: part.role, is_stone: true }
    }

    fn extent(&self, cells: &[Cell]) -> usize {
        cells.iter().map(|cell| cell.width + self.spacing.0).sum::<usize>().saturating_sub(self.spacing.0)
    }

    /// The whole part if it fits in `room`, or else stones from both its ends around a count of the others.
    fn abbreviate(&self, part: &Part, room: usize) -> Vec<Cell> {
        let ellipsis = |count: usize| {
            let text = format!("…{count}…");
            Cell { x: 0, width: width_of(&text), text, role: part.role, is_stone: false }
        };
        let (mut hidden, mut shown, mut used) = (part.span.clone(), Vec::new(), 0);
        while used <= room + self.spacing.0 {
            let Some(index) = (if shown.len() % 2 == 0 { hidden.next() } else { hidden.next_back() }) else { break };
            let stone = self.stone(part, index);
            used += stone.width + self.spacing.0;
            shown.push((index, stone));
        }
        if used > room + self.spacing.0 {
            while used + ellipsis(part.span.len() - shown.len()).width > room {
                let Some((_, stone)) = shown.pop() else { break };
                used -= stone.width + self.spacing.0;
            }
            shown.push((part.span.start + shown.len().div_ceil(2), ellipsis(part.span.len() - shown.len())));
        }
        shown.sort_by_key(|&(index, _)| index);
        shown.into_iter().map(|(_, cell)| cell).collect()
    }
}
