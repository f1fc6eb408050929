//! A game as a figure.

use super::ledger::{self, Column, Ledger};
use super::strip::{self, Content, Line, Strip};
use super::table::Align;
use super::words;
use crate::analysis::Game;
use crate::cli::output::wrap;
use crate::proto::{Outcome, Player, Round};
use crate::solver::{Marks, Role, phrase};

/// A taller figure is of no use on a page.
const MAX_ROUNDS: usize = 100;

// In characters.
const ROW_ROOM: usize = 84;
const RULES_WIDTH: usize = 90;
const STONE_SPACING: usize = 4;
const COLUMN_GAP: usize = 3;

// In pixels.
const CHARACTER: usize = 9;
const MARGIN: usize = 24;
const LINE: usize = 40;
const STONE_HEIGHT: usize = 30;
const STONE_PADDING: usize = 12;
/// How far a ring's join stands out from the stones.
const JOIN: usize = 8;
/// From the middle of a line down to the baseline of its text.
const BASELINE: usize = 5;

const INK: &str = "#1f2933";
const FAINT: &str = "#66707c";
const SMALL: &str = r#" font-size="13""#;

/// Blue and orange stay apart for colour-blind readers.
fn colour(player: Player) -> &'static str {
    if player == Player::Second { "#b45309" } else { "#1d63b8" }
}

/// Keeps the first rounds of a game, and counts the others.
pub(in crate::cli) struct Figure {
    rounds: Vec<Round>,
    omitted: usize,
    /// How many of `rounds` were played before best play took over.
    played: usize,
}

impl Figure {
    /// Starts with the rounds that were already played.
    pub(in crate::cli) fn new(played: &[Round]) -> Self {
        let mut figure = Self { rounds: Vec::new(), omitted: 0, played: played.len() };
        figure.add(played);
        figure
    }

    pub(in crate::cli) fn add(&mut self, rounds: &[Round]) {
        let (kept, omitted) = rounds.split_at(rounds.len().min(MAX_ROUNDS - self.rounds.len()));
        self.rounds.extend_from_slice(kept);
        self.omitted += omitted.len();
    }

    pub(in crate::cli) fn render(&self, game: &Game, outcome: &Outcome) -> String {
        let (mut ledger, marks) = (Ledger::new(game, true), game.ruleset().presentation().marks);
        ledger.fit(game, &self.rounds);
        let strip = Strip::new(game, ROW_ROOM, STONE_SPACING, (STONE_SPACING, STONE_SPACING));
        let strip_x = MARGIN + ledger::extent(&ledger.before, COLUMN_GAP) * CHARACTER + STONE_PADDING;
        let after_x = strip_x + (strip.width + COLUMN_GAP) * CHARACTER + STONE_PADDING;
        let (title, result) = (words::title(game), words::outcome(game.ruleset(), outcome));

        let width = after_x + ledger::extent(&ledger.after, COLUMN_GAP) * CHARACTER - COLUMN_GAP * CHARACTER;
        let mut canvas = Canvas { marks, elements: Vec::new(), y: MARGIN + 8, width };
        canvas.caption(&title, INK, r#" font-size="17" font-weight="bold""#, 24);
        for line in words::chosen_rules(game.ruleset()).iter().flat_map(|rules| wrap(rules, RULES_WIDTH)) {
            canvas.caption(&line, FAINT, SMALL, 20);
        }
        let hides_stones = self.rounds.iter().any(|round| strip.hides_stones(round));
        canvas.caption(&legend(marks, hides_stones), FAINT, SMALL, 36);
        let sides = [(&ledger.before, MARGIN), (&ledger.after, after_x)];
        for (columns, x) in sides {
            canvas.columns(columns, x, |column| (column.name.into(), FAINT));
        }
        canvas.y -= 6;
        for (index, round) in self.rounds.iter().enumerate() {
            if let Some(heading) = words::stage(index, self.played) {
                canvas.y += LINE - 6;
                canvas.caption(heading, FAINT, r#" font-size="13" font-style="italic""#, 0);
                canvas.y -= 8;
            }
            canvas.y += LINE;
            for (columns, x) in sides {
                let ink = |column: &Column| if column.is_coloured() { colour(round.player()) } else { INK };
                canvas.columns(columns, x, |column| (column.text(game, round, &mut String::new()).into(), ink(column)));
            }
            canvas.stones(&strip.lay_out(&strip::parts_of_round(game, round)), strip_x, round.player());
        }
        canvas.y += LINE + 4;
        if self.omitted > 0 {
            canvas.caption(&format!("… and {}", phrase::counted(self.omitted, "more round")), FAINT, "", 28);
        }
        canvas.caption(&result, INK, r#" font-weight="bold""#, MARGIN + 8);
        canvas.finish(&format!("{title}. {result}"))
    }
}

fn legend(marks: Marks, hides_stones: bool) -> String {
    let marked = if marks.roles[0] == Role::Thrown { "Dashed" } else { "Filled" };
    let ring = if marks.is_ring { " The loop closes the ring; L is the end after the gap." } else { "" };
    let abbreviation = if hides_stones { " …9… stands for nine stones." } else { "" };
    format!("{marked} stones are {}.{ring}{abbreviation}", marks.meaning)
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

struct Canvas {
    marks: Marks,
    elements: Vec<String>,
    /// The middle of the line being drawn.
    y: usize,
    /// Without the right margin.
    width: usize,
}

impl Canvas {
    fn text(&mut self, x: usize, anchor: &str, ink: &str, attributes: &str, text: &str) {
        let (y, text) = (self.y + BASELINE, escaped(text));
        self.elements
            .push(format!(r#"<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{ink}"{attributes}>{text}</text>"#));
    }

    /// A line of its own, and the distance down to the next.
    fn caption(&mut self, text: &str, ink: &str, attributes: &str, drop: usize) {
        self.text(MARGIN, "start", ink, attributes, text);
        // The dark captions are bold, and so wider.
        let advance = if ink == INK { CHARACTER + 1 } else { CHARACTER - 2 };
        self.width = self.width.max(MARGIN + text.chars().count() * advance);
        self.y += drop;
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

    fn stones(&mut self, line: &Line, origin: usize, player: Player) {
        let (top, radius) = (self.y - STONE_HEIGHT / 2, STONE_HEIGHT / 2);
        if let (true, Some(first), Some(last)) = (line.wraps, line.cells.first(), line.cells.last()) {
            let right = origin + (last.x + last.width) * CHARACTER + STONE_PADDING;
            self.join(origin + first.x * CHARACTER - STONE_PADDING, right);
        }
        for (index, cell) in line.cells.iter().enumerate() {
            let (x, width) = (origin + cell.x * CHARACTER - STONE_PADDING, cell.width * CHARACTER + 2 * STONE_PADDING);
            let (paint, ink) = match cell.role {
                Role::Kept | Role::Taken => (format!(r#"fill="{}""#, colour(player)), "#ffffff"),
                Role::Waiting => (r##"fill="#eef1f4" stroke="#c3cad2""##.into(), INK),
                Role::Thrown => (r##"fill="none" stroke="#9aa3ad" stroke-dasharray="4 3""##.into(), FAINT),
            };
            let radius = if matches!(cell.content, Content::Stone(_)) { radius } else { 4 };
            self.elements.push(format!(
                r#"<rect x="{x}" y="{top}" width="{width}" height="{STONE_HEIGHT}" rx="{radius}" {paint}/>"#
            ));
            self.text(x + width / 2, "middle", ink, "", &cell.content.to_string());
            if self.marks.is_cut && index > 0 && cell.opens {
                let (x, top, height) = (x + STONE_PADDING - STONE_SPACING * CHARACTER / 2, top - 2, STONE_HEIGHT + 4);
                self.elements.push(format!(r##"<path d="M{x} {top}v{height}" stroke="#c81e3a" stroke-width="2.5"/>"##));
            }
        }
    }

    /// A loop from the last stone's right edge, under the line, to the first stone's left edge.
    fn join(&mut self, left: usize, right: usize) {
        let (y, depth) = (self.y, LINE / 2 - 1);
        self.elements.push(format!(
            r##"<path d="M{right} {y}a{JOIN} {JOIN} 0 0 1 0 {depth}H{left}a{JOIN} {JOIN} 0 0 1 0 -{depth}" fill="none" stroke="#66707c" stroke-width="1.5"/>"##
        ));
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
