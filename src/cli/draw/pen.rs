//! One line of a picture in the terminal. Brackets carry the meaning, and colour repeats it.

use std::fmt::Write;

use anstyle::Style;

use super::ledger::Column;
use super::palette::{self, FAINT, PLAIN, STRONG};
use super::rows;
use super::strip::{Cell, Line, Strip};
use super::table::{Align, COLUMN_GAP};
use crate::analysis::Game;
use crate::cli::output::{Output, width_of};
use crate::proto::Player;
use crate::solver::{Marks, Role};

/// A bracket may stand on either side of the stones.
pub(super) const BRACKETS: usize = 2;
pub(super) const ROW_HEADING: &str = " row";
/// Stand at the edges of a line whose stones wrap round a ring.
const WRAP_MARKS: (&str, &str) = ("↪ ", " ↩");

pub(super) fn marks(game: &Game) -> Marks {
    game.ruleset().presentation().marks
}

/// What a ring's marks take on each side.
pub(super) fn wrap_width(game: &Game) -> usize {
    if marks(game).is_ring { WRAP_MARKS.0.chars().count() } else { 0 }
}

pub(super) fn drawn_width(game: &Game, strip: &Strip) -> usize {
    (strip.width + BRACKETS).max(ROW_HEADING.len()) + 2 * wrap_width(game)
}

pub(super) fn brackets(role: Role) -> (&'static str, &'static str) {
    match role {
        Role::Taken => ("[", "]"),
        Role::Thrown => ("(", ")"),
        Role::Waiting | Role::Kept => ("", ""),
    }
}

fn style_of(role: Role, player: Player) -> Style {
    match role {
        Role::Waiting => PLAIN,
        Role::Thrown => FAINT,
        Role::Kept | Role::Taken => palette::of(player),
    }
}

/// Builds a line in place. Colour that would only be stripped again is never written.
pub(super) struct Pen {
    pub text: String,
    has_colour: bool,
}

impl Pen {
    pub(super) fn new(out: &Output) -> Self {
        Self { text: String::new(), has_colour: out.has_colour }
    }

    fn spaces(&mut self, count: usize) {
        self.text.extend(std::iter::repeat_n(' ', count));
    }

    fn styled(&mut self, style: Style, write: impl FnOnce(&mut Self)) {
        if !self.has_colour {
            return write(self);
        }
        // Writing to a string cannot fail.
        let _ = write!(self.text, "{style}");
        write(self);
        let _ = write!(self.text, "{style:#}");
    }

    /// With the gap after it.
    pub(super) fn entry(&mut self, column: &Column, style: Style, text: &str) {
        let padding = column.width.saturating_sub(text.len());
        let before = if matches!(column.align, Align::Right) { padding } else { 0 };
        self.spaces(before);
        self.styled(style, |pen| pen.text += text);
        self.spaces(padding - before + COLUMN_GAP.len());
    }

    /// Padded to the strip's drawn width.
    pub(super) fn stones(&mut self, game: &Game, strip: &Strip, line: &Line, player: Player) {
        let margin = wrap_width(game);
        self.wrap_mark(line, WRAP_MARKS.0, margin);
        let mut used = 0;
        for part in line.cells.chunk_by(|one, other| !one.closes && !other.opens) {
            if marks(game).is_cut && used > 0 {
                used = self.cut(used, part[0].x);
            }
            used = self.part(used, part, player);
        }
        self.spaces((drawn_width(game, strip) - 2 * margin).saturating_sub(used));
        self.wrap_mark(line, WRAP_MARKS.1, margin);
    }

    /// Padded to `width` and the room for brackets, which mark a changed pile whose stones are not drawn.
    pub(super) fn numbers(&mut self, cells: &[rows::Cell], width: usize, player: Player) {
        let mut used = 0;
        for cell in cells {
            let has_brackets = cell.is_changed && matches!(cell.content, rows::Content::Number(_));
            let text = if has_brackets { format!("[{}]", cell.content) } else { cell.content.to_string() };
            let start = used.max(cell.x + usize::from(!has_brackets));
            self.spaces(start - used);
            self.styled(if cell.is_changed { palette::of(player) } else { PLAIN }, |pen| pen.text += &text);
            used = start + width_of(&text);
        }
        self.spaces((width + BRACKETS).saturating_sub(used));
    }

    /// The bar before the part at `x`. `used` is the width drawn so far, and the new one is returned.
    fn cut(&mut self, used: usize, x: usize) -> usize {
        self.spaces((x - 1).saturating_sub(used));
        self.styled(STRONG, |pen| pen.text.push('|'));
        x
    }

    /// A part's cells in their brackets and colour, with `used` as in [`Self::cut`].
    fn part(&mut self, used: usize, cells: &[Cell], player: Player) -> usize {
        let (first, last) = (cells[0], cells[cells.len() - 1]);
        let open = if first.opens { brackets(first.role).0 } else { "" };
        let close = if last.closes { brackets(last.role).1 } else { "" };
        // A cell at x is drawn from x + 1, which leaves room for a bracket.
        self.spaces((first.x + 1 - open.len()).saturating_sub(used));
        self.styled(style_of(first.role, player), |pen| {
            pen.text += open;
            pen.cells(cells);
            pen.text += close;
        });
        last.x + last.width + 1 + close.len()
    }

    /// From the first one's x, each against its right edge.
    fn cells(&mut self, cells: &[Cell]) {
        let mut end = cells[0].x;
        for cell in cells {
            self.spaces(cell.x + cell.width - end - cell.content.width());
            let _ = write!(self.text, "{}", cell.content);
            end = cell.x + cell.width;
        }
    }

    fn wrap_mark(&mut self, line: &Line, mark: &str, margin: usize) {
        if line.wraps { self.styled(FAINT, |pen| pen.text += mark) } else { self.spaces(margin) }
    }
}
