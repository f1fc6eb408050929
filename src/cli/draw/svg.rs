//! A game as a figure. Only numbers and this program's own words go into it, so nothing needs escaping.

use super::ledger::{self, Column, Ledger};
use super::strip::{self, Cell, Role, Strip};
use super::table::Align;
use super::words;
use crate::cli::input::Setup;
use crate::proto::{Outcome, Player, Round};
use crate::solver::{Kind, phrase};

/// A taller figure is of no use on a page.
const MAX_ROUNDS: usize = 100;

// In characters.
const ROW_ROOM: usize = 84;
const STONE_SPACING: usize = 4;
const COLUMN_GAP: usize = 3;

// In pixels.
const CHARACTER: usize = 9;
const MARGIN: usize = 24;
const LINE: usize = 40;
const STONE_HEIGHT: usize = 30;
const STONE_PADDING: usize = 12;
/// From the middle of a line down to the baseline of its text.
const BASELINE: usize = 5;

const INK: &str = "#1f2933";
const FAINT: &str = "#66707c";

/// Blue and orange stay apart for colour-blind readers.
fn colour(player: Player) -> &'static str {
    if player == Player::Second { "#b45309" } else { "#1d63b8" }
}

/// Keeps the first rounds of a game, and counts the others.
#[derive(Default)]
pub(in crate::cli) struct Figure {
    rounds: Vec<Round>,
    omitted: usize,
}

impl Figure {
    pub(in crate::cli) fn add(&mut self, rounds: &[Round]) {
        let (kept, omitted) = rounds.split_at(rounds.len().min(MAX_ROUNDS - self.rounds.len()));
        self.rounds.extend_from_slice(kept);
        self.omitted += omitted.len();
    }

    pub(in crate::cli) fn render(&self, setup: &Setup, outcome: &Outcome) -> String {
        let mut ledger = Ledger::new(setup.kind);
        ledger.fit(&self.rounds);
        let strip = Strip::new(setup, ROW_ROOM, STONE_SPACING, (STONE_SPACING, STONE_SPACING));
        let strip_x = MARGIN + ledger::extent(&ledger.before, COLUMN_GAP) * CHARACTER + STONE_PADDING;
        let after_x = strip_x + (strip.width + COLUMN_GAP) * CHARACTER + STONE_PADDING;
        let (title, result, legend) = (words::title(setup), words::outcome(outcome), legend(setup.kind, &strip));

        let width = after_x + (ledger::extent(&ledger.after, COLUMN_GAP) - COLUMN_GAP) * CHARACTER;
        let mut canvas = Canvas { kind: setup.kind, elements: Vec::new(), y: MARGIN + 8, width };
        canvas.caption(&title, INK, r#" font-size="17" font-weight="bold""#, 24);
        canvas.caption(&legend, FAINT, r#" font-size="13""#, 36);
        let sides = [(&ledger.before, MARGIN), (&ledger.after, after_x)];
        for (columns, x) in sides {
            canvas.columns(columns, x, |column| (column.name.into(), FAINT));
        }
        canvas.y -= 6;
        for round in &self.rounds {
            canvas.y += LINE;
            for (columns, x) in sides {
                let ink = |column: &Column| if column.is_coloured { colour(round.player()) } else { INK };
                canvas.columns(columns, x, |column| (column.text(setup.kind, round), ink(column)));
            }
            canvas.stones(&strip.cells(strip::parts_of_round(setup, round)), strip_x, round.player());
        }
        canvas.y += LINE + 4;
        if self.omitted > 0 {
            canvas.caption(&format!("… and {}", phrase::counted(self.omitted, "more round")), FAINT, "", 28);
        }
        canvas.caption(&result, INK, r#" font-weight="bold""#, MARGIN + 8);
        canvas.finish(&format!("{title}. {result}"))
    }
}

fn legend(kind: Kind, strip: &Strip) -> String {
    let marks = match strip::roles(kind).0 {
        Role::Thrown => "Filled stones are scored, dashed ones thrown away.",
        _ if kind == Kind::MergeLeft => "Filled stones are merged and scored.",
        _ => "Filled stones are taken and scored.",
    };
    format!("{marks}{}", if strip.is_abbreviated() { " …9… stands for nine stones." } else { "" })
}

struct Canvas {
    kind: Kind,
    elements: Vec<String>,
    /// The middle of the line being drawn.
    y: usize,
    /// Without the right margin.
    width: usize,
}

impl Canvas {
    fn text(&mut self, x: usize, anchor: &str, ink: &str, attributes: &str, text: &str) {
        let y = self.y + BASELINE;
        self.elements
            .push(format!(r#"<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{ink}"{attributes}>{text}</text>"#));
    }

    /// A line of its own, followed by a step down.
    fn caption(&mut self, text: &str, ink: &str, attributes: &str, step: usize) {
        self.text(MARGIN, "start", ink, attributes, text);
        // The dark captions are bold, and so wider.
        let advance = if ink == INK { CHARACTER + 1 } else { CHARACTER - 2 };
        self.width = self.width.max(MARGIN + text.chars().count() * advance);
        self.y += step;
    }

    fn columns(&mut self, columns: &[Column], mut x: usize, cell: impl Fn(&Column) -> (String, &'static str)) {
        for column in columns {
            let (text, ink) = cell(column);
            match column.align {
                Align::Left => self.text(x, "start", ink, "", &text),
                Align::Right => self.text(x + column.width * CHARACTER, "end", ink, "", &text),
            }
            x += (column.width + COLUMN_GAP) * CHARACTER;
        }
    }

    fn stones(&mut self, cells: &[Cell], origin: usize, player: Player) {
        let (top, radius) = (self.y - STONE_HEIGHT / 2, STONE_HEIGHT / 2);
        for (index, cell) in cells.iter().enumerate() {
            let (x, width) = (origin + cell.x * CHARACTER - STONE_PADDING, cell.width * CHARACTER + 2 * STONE_PADDING);
            let (paint, ink) = match cell.role {
                Role::Kept | Role::Taken => (format!(r#"fill="{}""#, colour(player)), "#ffffff"),
                Role::Waiting => (r##"fill="#eef1f4" stroke="#c3cad2""##.into(), INK),
                Role::Thrown => (r##"fill="none" stroke="#9aa3ad" stroke-dasharray="4 3""##.into(), FAINT),
            };
            let radius = if cell.is_stone { radius } else { 4 };
            self.elements.push(format!(
                r#"<rect x="{x}" y="{top}" width="{width}" height="{STONE_HEIGHT}" rx="{radius}" {paint}/>"#
            ));
            self.text(x + width / 2, "middle", ink, "", &cell.text);
            if self.kind == Kind::SplitRow && index > 0 && cells[index - 1].role != cell.role {
                let (x, top, height) = (x + STONE_PADDING - STONE_SPACING * CHARACTER / 2, top - 2, STONE_HEIGHT + 4);
                self.elements.push(format!(r##"<path d="M{x} {top}v{height}" stroke="#c81e3a" stroke-width="2.5"/>"##));
            }
        }
    }

    fn finish(self, description: &str) -> String {
        let (width, height, elements) = (self.width + MARGIN, self.y, self.elements.join("\n"));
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
