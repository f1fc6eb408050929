//! The shapes and text of a figure, as SVG.

use super::ledger::Column;
use super::rows;
use super::strip::{Content, Line};
use super::table::Align;
use crate::cli::output::printable;
use crate::proto::Player;
use crate::solver::{Marks, Role};

// In characters.
pub(super) const STONE_SPACING: usize = 4;
pub(super) const COLUMN_GAP: usize = 3;
/// What one stone of a drawn pile takes.
pub(super) const PILE_STONE: usize = 2;

// In pixels.
pub(super) const CHARACTER: usize = 9;
pub(super) const MARGIN: usize = 24;
pub(super) const LINE: usize = 40;
const STONE_HEIGHT: usize = 30;
pub(super) const STONE_PADDING: usize = 12;
/// How far a ring's join stands out from the stones.
const JOIN: usize = 8;
/// From the middle of a line down to the baseline of its text.
const BASELINE: usize = 5;

pub(super) const INK: &str = "#1f2933";
pub(super) const FAINT: &str = "#66707c";
pub(super) const SMALL: &str = r#" font-size="13""#;

/// Blue and orange stay apart for colour-blind readers.
pub(super) fn colour(player: Player) -> &'static str {
    if player == Player::Second { "#b45309" } else { "#1d63b8" }
}

fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub(super) struct Canvas {
    marks: Marks,
    elements: Vec<String>,
    /// The middle of the line being drawn.
    pub y: usize,
    /// Without the right margin.
    width: usize,
}

impl Canvas {
    pub(super) fn new(marks: Marks, width: usize) -> Self {
        Self { marks, elements: Vec::new(), y: MARGIN + 8, width }
    }

    fn text(&mut self, x: usize, anchor: &str, ink: &str, attributes: &str, text: &str) {
        let (y, text) = (self.y + BASELINE, escaped(text));
        self.elements
            .push(format!(r#"<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{ink}"{attributes}>{text}</text>"#));
    }

    /// A line of its own, and the distance down to the next.
    pub(super) fn caption(&mut self, text: &str, ink: &str, attributes: &str, drop: usize) {
        self.text(MARGIN, "start", ink, attributes, text);
        // The dark captions are bold, and so wider.
        let advance = if ink == INK { CHARACTER + 1 } else { CHARACTER - 2 };
        self.width = self.width.max(MARGIN + text.chars().count() * advance);
        self.y += drop;
    }

    pub(super) fn columns(
        &mut self,
        columns: &[Column],
        mut x: usize,
        cell: impl Fn(&Column) -> (String, &'static str),
    ) {
        for column in columns {
            let (text, ink) = cell(column);
            match column.align {
                Align::Left => self.text(x, "start", ink, "", &text),
                Align::Right => self.text(x + column.width * CHARACTER, "end", ink, "", &text),
            }
            x += (column.width + COLUMN_GAP) * CHARACTER;
        }
    }

    pub(super) fn stones(&mut self, line: &Line, origin: usize, player: Player) {
        if let (true, Some(first), Some(last)) = (line.wraps, line.cells.first(), line.cells.last()) {
            let right = origin + (last.x + last.width) * CHARACTER + STONE_PADDING;
            self.join(origin + first.x * CHARACTER - STONE_PADDING, right);
        }
        for (index, cell) in line.cells.iter().enumerate() {
            let (x, is_round) = (origin + cell.x * CHARACTER, matches!(cell.content, Content::Stone(_)));
            self.stone((x, cell.width), &cell.content.to_string(), is_round, cell.role, player);
            if self.marks.is_cut && index > 0 && cell.opens {
                let (x, top, height) =
                    (x - STONE_SPACING * CHARACTER / 2, self.y - STONE_HEIGHT / 2 - 2, STONE_HEIGHT + 4);
                self.elements.push(format!(r##"<path d="M{x} {top}v{height}" stroke="#c81e3a" stroke-width="2.5"/>"##));
            }
        }
    }

    /// Piles, or what a game file shows.
    pub(super) fn numbers(&mut self, cells: &[rows::Cell], origin: usize, player: Player) {
        for cell in cells {
            let (x, role) = (origin + cell.x * CHARACTER, if cell.is_changed { Role::Taken } else { Role::Waiting });
            match cell.content {
                rows::Content::Pile { size, taken } => self.pile((x, cell.width), size, taken, player),
                rows::Content::Number(value) => self.stone((x, cell.width), &value.to_string(), true, role, player),
                _ => self.text(x, "start", FAINT, "", &cell.content.to_string()),
            }
        }
    }

    /// `x` is in pixels, and `width` in characters.
    fn stone(&mut self, (x, width): (usize, usize), text: &str, is_round: bool, role: Role, player: Player) {
        let (x, width) = (x - STONE_PADDING, width * CHARACTER + 2 * STONE_PADDING);
        let (paint, ink) = match role {
            Role::Kept | Role::Taken => (format!(r#"fill="{}""#, colour(player)), "#ffffff"),
            Role::Waiting => (r##"fill="#eef1f4" stroke="#c3cad2""##.into(), INK),
            Role::Thrown => (r##"fill="none" stroke="#9aa3ad" stroke-dasharray="4 3""##.into(), FAINT),
        };
        let (top, radius) = (self.y - STONE_HEIGHT / 2, if is_round { STONE_HEIGHT / 2 } else { 4 });
        self.elements.push(format!(
            r#"<rect x="{x}" y="{top}" width="{width}" height="{STONE_HEIGHT}" rx="{radius}" {paint}/>"#
        ));
        self.text(x + width / 2, "middle", ink, "", text);
    }

    /// Its size in a frame, then its stones, then in outline those that `player` took.
    fn pile(&mut self, (x, width): (usize, usize), size: usize, taken: usize, player: Player) {
        self.stone((x, width), "", false, Role::Waiting, player);
        self.text(x, "start", if taken > 0 { colour(player) } else { INK }, "", &size.to_string());
        let (first, y) = (x + ((size + taken).to_string().len() + 2) * CHARACTER, self.y);
        for index in 0..size + taken {
            let paint = match index < size {
                true => format!(r#"fill="{FAINT}""#),
                false => format!(r#"fill="none" stroke="{}" stroke-width="2""#, colour(player)),
            };
            let centre = first + index * PILE_STONE * CHARACTER;
            self.elements.push(format!(r#"<circle cx="{centre}" cy="{y}" r="7" {paint}/>"#));
        }
    }

    /// A loop from the last stone's right edge, under the line, to the first stone's left edge.
    fn join(&mut self, left: usize, right: usize) {
        let (y, depth) = (self.y, LINE / 2 - 1);
        self.elements.push(format!(
            r##"<path d="M{right} {y}a{JOIN} {JOIN} 0 0 1 0 {depth}H{left}a{JOIN} {JOIN} 0 0 1 0 -{depth}" fill="none" stroke="#66707c" stroke-width="1.5"/>"##
        ));
    }

    pub(super) fn finish(self, description: &str) -> String {
        let (width, height, elements) = (self.width + MARGIN, self.y, self.elements.join("\n"));
        let description = escaped(description);
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="14">
<title>{description}</title>
<rect width="{width}" height="{height}" rx="8" fill="#ffffff"/>
{elements}
</svg>
"##
        )
    }
}
