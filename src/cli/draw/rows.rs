//! Lays a position's rows of numbers along a line, in character widths: piles, or what a game file shows. The
//! terminal and the SVG both draw from it.

use std::fmt;

use crate::cli::messages::whole_move;
use crate::cli::output::width_of;
use crate::proto::{Round, Row};
use crate::solver::{Kind, Move, Ruleset};

/// A larger pile is only written, as nobody could count its stones.
const MAX_DRAWN_PILE: i64 = 25;
/// Room for a number and for the count of those that are left out.
const MIN_ROW_ROOM: usize = 12;

#[derive(Clone)]
pub(super) enum Content {
    Number(i64),
    /// A pile's size, its stones, and those that the round took from it.
    Pile {
        size: usize,
        taken: usize,
    },
    /// The count of numbers left out.
    Hidden(usize),
    RowBreak,
    Words(String),
}

impl fmt::Display for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(value) => value.fmt(f),
            Self::Pile { size: 0, taken: 0 } => f.write_str("0"),
            Self::Pile { size, taken } => write!(f, "{size} {}{}", "●".repeat(*size), "○".repeat(*taken)),
            Self::Hidden(count) => write!(f, "…{count}…"),
            Self::RowBreak => f.write_str("/"),
            Self::Words(words) => f.write_str(words),
        }
    }
}

pub(super) struct Cell {
    pub x: usize,
    pub width: usize,
    pub content: Content,
    /// Whether it is the pile that the round took from.
    pub is_changed: bool,
}

/// In characters.
#[derive(Clone, Copy)]
pub(super) struct Spacing {
    pub between_piles: usize,
    pub between_numbers: usize,
    /// What one drawn stone takes.
    pub stone: usize,
}

pub(super) struct Layout {
    is_piles: bool,
    room: usize,
    gap: usize,
    /// The width of each pile, if all fit. They then stay in their columns.
    columns: Option<Vec<usize>>,
    draws_stones: bool,
}

impl Layout {
    pub(super) fn new(ruleset: &Ruleset, opening: &[Row], room: usize, spacing: Spacing) -> Self {
        let is_piles = ruleset.kind() == Kind::Piles;
        let gap = if is_piles { spacing.between_piles } else { spacing.between_numbers };
        let sizes = opening.first().filter(|_| is_piles).map(|row| &row.values[..]);
        let columns_with = |stones: &dyn Fn(i64) -> usize| {
            let width = |(index, &size): (usize, &i64)| (digits(size) + stones(size)).max(label(index).len());
            Some(sizes?.iter().enumerate().map(width).collect::<Vec<_>>())
                .filter(|widths| widths.iter().map(|width| width + gap).sum::<usize>() <= room + gap)
        };
        let are_small = sizes.is_some_and(|sizes| sizes.iter().all(|size| (0..=MAX_DRAWN_PILE).contains(size)));
        let drawn = are_small.then(|| columns_with(&|size| 1 + size as usize * spacing.stone)).flatten();
        Self { is_piles, room, gap, draws_stones: drawn.is_some(), columns: drawn.or_else(|| columns_with(&|_| 0)) }
    }

    pub(super) fn is_piles(&self) -> bool {
        self.is_piles
    }

    pub(super) fn draws_stones(&self) -> bool {
        self.draws_stones
    }

    /// Each pile's index, where they have columns.
    pub(super) fn headings(&self) -> Vec<Cell> {
        let words = match &self.columns {
            Some(columns) => (0..columns.len()).map(label).collect(),
            None => vec![if self.is_piles { "piles" } else { "position" }.to_owned()],
        };
        self.in_turn(words.into_iter().map(|words| (Content::Words(words), false)))
    }

    pub(super) fn at_rest(&self, rows: &[Row]) -> Vec<Cell> {
        self.lay_out(rows, None)
    }

    /// The position after the round.
    pub(super) fn after(&self, round: &Round) -> Vec<Cell> {
        let rows = round.after.as_ref().map_or(&[][..], |after| &after.rows);
        match whole_move(round.r#move.as_ref()) {
            // A reply lists no more than 1,000 piles.
            Some(mv) if rows.is_empty() => self.in_turn([(Content::Words(mv.to_string()), false)]),
            Some(Move::Reduce { count, pile }) => self.lay_out(rows, Some((pile, count))),
            _ => self.lay_out(rows, None),
        }
    }

    /// `reduced` is a pile's index, and how many stones it lost.
    fn lay_out(&self, rows: &[Row], reduced: Option<(usize, u64)>) -> Vec<Cell> {
        let changed = reduced.map(|(pile, _)| pile);
        let content = |index: usize, value: i64| {
            let taken = reduced.filter(|_| changed == Some(index)).map_or(0, |(_, count)| count);
            match self.draws_stones && (0..=MAX_DRAWN_PILE).contains(&value) && taken <= MAX_DRAWN_PILE as u64 {
                true => (Content::Pile { size: value as usize, taken: taken as usize }, changed == Some(index)),
                false => (Content::Number(value), changed == Some(index)),
            }
        };
        let (mut contents, shares) = (Vec::new(), self.shares(rows));
        for (row, &room) in rows.iter().zip(&shares) {
            contents.extend((!contents.is_empty()).then_some((Content::RowBreak, false)));
            contents.extend(row.values.is_empty().then(|| (Content::Words("empty".into()), false)));
            let mut next = 0;
            for index in self.fitting(&row.values, changed, room).into_iter().chain([row.values.len()]) {
                contents.extend((index > next).then(|| (Content::Hidden(index - next), false)));
                contents.extend(row.values.get(index).map(|&value| content(index, value)));
                next = index + 1;
            }
        }
        if shares.len() < rows.len() {
            let more = Content::Words(format!("{} more", rows.len() - shares.len()));
            contents.extend([(Content::RowBreak, false), (more, false)]);
        }
        self.in_turn(contents)
    }

    /// The room for each of the first rows. What a short row does not need goes to the others.
    fn shares(&self, rows: &[Row]) -> Vec<usize> {
        let between = 1 + 2 * self.gap;
        let needs: Vec<usize> = rows.iter().map(|row| self.extent(&row.values).max(1) + between).collect();
        let (mut left, least) = (self.room + between, MIN_ROW_ROOM + between);
        let mut count = rows.len();
        if needs.iter().map(|&need| need.min(least)).sum::<usize>() > left {
            left = left.saturating_sub(least);
            let used = needs.iter().scan(0, |used, &need| {
                *used += need.min(least);
                Some(*used)
            });
            count = used.take_while(|&used| used <= left).count().max(1);
        }
        let (mut shares, mut by_need) = (vec![0; count], Vec::from_iter(0..count));
        by_need.sort_by_key(|&index| needs[index]);
        for (given, index) in by_need.into_iter().enumerate() {
            let share = needs[index].min(left / (count - given));
            (shares[index], left) = (share.saturating_sub(between), left - share);
        }
        shares
    }

    fn extent(&self, values: &[i64]) -> usize {
        values.iter().map(|&value| digits(value) + self.gap).sum::<usize>().saturating_sub(self.gap)
    }

    /// The rising indexes of the values that are shown: those nearest to `focus`, or else to the two ends.
    fn fitting(&self, values: &[i64], focus: Option<usize>, room: usize) -> Vec<usize> {
        let mut indexes = Vec::from_iter(0..values.len());
        if self.columns.is_some() || self.extent(values) <= room {
            return indexes;
        }
        indexes.sort_by_key(|&index| focus.map_or(index.min(values.len() - 1 - index), |focus| index.abs_diff(focus)));
        let hidden = digits(values.len() as i64) + 2;
        let mut used = if focus.is_some() { 2 * hidden + self.gap } else { hidden };
        let count = indexes.iter().take_while(|&&index| {
            used += digits(values[index]) + self.gap;
            used <= room
        });
        indexes.truncate(count.count().max(1));
        indexes.sort_unstable();
        indexes
    }

    fn in_turn(&self, contents: impl IntoIterator<Item = (Content, bool)>) -> Vec<Cell> {
        let mut x = 0;
        let place = |(index, (content, is_changed)): (usize, (Content, bool))| {
            let column = self.columns.as_ref().and_then(|columns| columns.get(index).copied());
            let width = column.unwrap_or(0).max(width_of(&content.to_string()));
            let cell = Cell { x, width, content, is_changed };
            x += width + self.gap;
            cell
        };
        contents.into_iter().enumerate().map(place).collect()
    }
}

/// Where the last of the cells ends.
pub(super) fn width(cells: &[Cell]) -> usize {
    cells.last().map_or(0, |cell| cell.x + cell.width)
}

pub(super) fn hides_numbers(cells: &[Cell]) -> bool {
    cells.iter().any(|cell| matches!(cell.content, Content::Hidden(_)))
}

/// With its sign.
fn digits(value: i64) -> usize {
    value.unsigned_abs().checked_ilog10().unwrap_or(0) as usize + 1 + usize::from(value < 0)
}

fn label(pile: usize) -> String {
    format!("@{pile}")
}
