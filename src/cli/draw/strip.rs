//! Lays one round's stones along a line, in character widths. The terminal and the SVG both draw from it.

use std::fmt;
use std::ops::Range;

use crate::analysis::Game;
use crate::proto::{Round, Span};
use crate::solver::{Part, Role};

/// Room for two abbreviated parts of the longest row.
const MIN_WIDTH: usize = 21;

#[derive(Clone, Copy)]
pub(super) enum Content {
    Stone(i64),
    /// The count of stones left out.
    Hidden(usize),
}

impl Content {
    pub(super) fn width(self) -> usize {
        let digits = |number: u64| number.checked_ilog10().unwrap_or(0) as usize + 1;
        match self {
            Self::Stone(value) => digits(value.unsigned_abs()) + usize::from(value < 0),
            Self::Hidden(count) => digits(count as u64) + 2,
        }
    }
}

impl fmt::Display for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stone(value) => value.fmt(f),
            Self::Hidden(count) => write!(f, "…{count}…"),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub x: usize,
    pub width: usize,
    pub content: Content,
    pub role: Role,
    /// Whether it is the first of its part, and the last. A part that wraps round a ring has its last on the left.
    pub opens: bool,
    pub closes: bool,
}

pub(super) struct Line {
    /// From left to right.
    pub cells: Vec<Cell>,
    /// Whether the stones go on from the right edge round to the left.
    pub wraps: bool,
}

/// Empty if the span does not fit the game, which only a faulty server could cause.
fn range(game: &Game, span: Option<Span>) -> Range<usize> {
    let (len, is_ring) = (game.row().len(), game.ruleset().presentation().marks.is_ring);
    let span = span.map_or(0..0, |span| span.start() as usize..span.end() as usize);
    if span.start <= span.end.min(len) && span.end <= len + if is_ring { span.start } else { 0 } { span } else { 0..0 }
}

pub(super) fn parts_of_round(game: &Game, round: &Round) -> [Part; 2] {
    game.parts(range(game, round.removed), range(game, round.after.as_ref().and_then(|after| after.remaining)))
}

pub(super) fn part_at_rest(game: &Game, remaining: Option<Span>) -> Part {
    Part { span: range(game, remaining), role: Role::Waiting }
}

pub(super) struct Strip<'a> {
    game: &'a Game,
    /// Between the cells of a part, and between parts.
    spacing: (usize, usize),
    /// The x and width of every stone, if the whole row fits. Stones then stay in their columns.
    slots: Option<Vec<(usize, usize)>>,
    pub width: usize,
}

impl<'a> Strip<'a> {
    /// `aligned_spacing` lies between stones in columns, where parts may meet at any of them.
    pub(super) fn new(game: &'a Game, room: usize, aligned_spacing: usize, spacing: (usize, usize)) -> Self {
        let (mut slots, mut x) = (Vec::new(), 0);
        for (index, value) in game.row().values(0..game.row().len()).enumerate().take(room + 1) {
            let width = Content::Stone(value).width().max(Content::Stone(game.leftmost_stone(index)).width());
            slots.push((x, width));
            x += width + aligned_spacing;
        }
        let needed = x.saturating_sub(aligned_spacing);
        let slots = (needed <= room).then_some(slots);
        let width = if slots.is_some() { needed } else { room.max(MIN_WIDTH) };
        Self { game, spacing, slots, width }
    }

    pub(super) fn is_abbreviated(&self) -> bool {
        self.slots.is_none()
    }

    /// Even a row that is too wide for columns may fit whole.
    pub(super) fn hides_stones(&self, round: &Round) -> bool {
        let is_hidden = |cell: &Cell| matches!(cell.content, Content::Hidden(_));
        self.is_abbreviated() && self.lay_out(&parts_of_round(self.game, round)).cells.iter().any(is_hidden)
    }

    /// `parts` are one or two, in the order of play.
    pub(super) fn lay_out(&self, parts: &[Part]) -> Line {
        let parts: Vec<&Part> = parts.iter().filter(|part| !part.span.is_empty()).collect();
        let (len, stones) = (self.game.row().len(), parts.iter().map(|part| part.span.len()).sum::<usize>());
        let is_whole_ring = stones == len && self.game.ruleset().presentation().marks.is_ring;
        let Some(leftmost) = parts.first().map(|part| part.span.start) else {
            return Line { cells: Vec::new(), wraps: false };
        };
        match &self.slots {
            Some(slots) => Line {
                cells: self.in_columns(&parts, leftmost, slots),
                wraps: is_whole_ring || leftmost + stones > len,
            },
            None => Line { cells: self.abbreviated(&parts, leftmost), wraps: is_whole_ring },
        }
    }

    fn stone(&self, index: usize, leftmost: usize) -> Content {
        let index = index % self.game.row().len();
        Content::Stone(if index == leftmost {
            self.game.leftmost_stone(index)
        } else {
            self.game.row().sum(index..index + 1)
        })
    }

    fn in_columns(&self, parts: &[&Part], leftmost: usize, slots: &[(usize, usize)]) -> Vec<Cell> {
        let cell = |part: &Part, index: usize| {
            let ((x, width), content) = (slots[index % slots.len()], self.stone(index, leftmost));
            Cell {
                x,
                width,
                content,
                role: part.role,
                opens: index == part.span.start,
                closes: index + 1 == part.span.end,
            }
        };
        let mut cells: Vec<Cell> =
            parts.iter().flat_map(|part| part.span.clone().map(move |index| cell(part, index))).collect();
        cells.sort_by_key(|cell| cell.x);
        cells
    }

    fn abbreviated(&self, parts: &[&Part], leftmost: usize) -> Vec<Cell> {
        let between = self.spacing.1;
        let mut cells = Vec::with_capacity(self.width / 2);
        let (left, right) = (parts[0], parts.get(1));
        // The left part gets half, and whatever the right part does not need of its own half.
        let kept_for_right =
            right.map_or(0, |right| between + self.fit(right, leftmost, (self.width - between) / 2).width);
        let left_end = self.add_part(&mut cells, left, leftmost, 0..self.width - kept_for_right);
        if let Some(right) = right {
            self.add_part(&mut cells, right, leftmost, left_end + between..self.width);
        }
        cells
    }

    /// Adds as much of `part` as fits in `room`, and gives the x at which it ends.
    fn add_part(&self, cells: &mut Vec<Cell>, part: &Part, leftmost: usize, room: Range<usize>) -> usize {
        let shown = self.fit(part, leftmost, room.len()).shown;
        let (first, mut x) = (cells.len(), room.start);
        for content in self.ends_of(part, leftmost, shown) {
            let (width, opens) = (content.width(), cells.len() == first);
            cells.push(Cell { x, width, content, role: part.role, opens, closes: false });
            x += width + self.spacing.0;
        }
        let last = cells.last_mut().expect("a part is not empty");
        last.closes = true;
        last.x + last.width
    }

    /// `shown` stones from the two ends of `part`, around a count of the others.
    fn ends_of(&self, part: &Part, leftmost: usize, shown: usize) -> impl Iterator<Item = Content> {
        let Range { start, end } = part.span;
        let (front, back) = (start..start + shown.div_ceil(2), end - shown / 2..end);
        let hidden = (front.end < back.start).then(|| Content::Hidden(back.start - front.end));
        let stone = move |index| self.stone(index, leftmost);
        front.map(stone).chain(hidden).chain(back.map(stone))
    }

    /// The most of a part's stones, taken from both its ends in turn, that fit in `room` around a count of the others.
    fn fit(&self, part: &Part, leftmost: usize, room: usize) -> Fit {
        let (Range { start, end }, within) = (part.span.clone(), self.spacing.0);
        let (mut best, mut used) = (Fit { shown: 0, width: Content::Hidden(end - start).width() }, 0);
        for shown in 1..=end - start {
            let index = if shown % 2 == 1 { start + shown / 2 } else { end - shown / 2 };
            used += self.stone(index, leftmost).width() + within;
            if used > room + within {
                break;
            }
            let width = match end - start - shown {
                0 => used - within,
                hidden => used + Content::Hidden(hidden).width(),
            };
            if width <= room {
                best = Fit { shown, width };
            }
        }
        best
    }
}

/// How many of a part's stones are shown, and the width that they need.
struct Fit {
    shown: usize,
    width: usize,
}
