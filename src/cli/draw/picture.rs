//! A game in the terminal, a line for each round. Brackets carry the meaning, and colour repeats it.

use std::fmt::Write;

use anstyle::Style;

use super::ledger::{self, Column, Ledger};
use super::palette::{self, FAINT, PLAIN, STRONG};
use super::strip::{self, Cell, Line, Strip};
use super::table::{Align, COLUMN_GAP};
use super::words;
use crate::analysis::Game;
use crate::cli::failure::Result;
use crate::cli::output::Output;
use crate::proto::{Player, Position, Round};
use crate::solver::{Marks, Part, Role, phrase};

/// A bracket may stand on either side of the stones.
const BRACKETS: usize = 2;
/// Stand at the edges of a line whose stones wrap round a ring.
const WRAP_MARKS: (&str, &str) = ("↪ ", " ↩");
/// In a narrower terminal the stones need the room.
const MIN_WIDTH_FOR_SUMS: usize = 72;
const ROW_HEADING: &str = " row";

/// Draws rounds as they arrive, so a long game is never held whole.
pub(in crate::cli) struct Picture<'a> {
    game: &'a Game,
    ledger: Ledger,
    /// Made with the column headings.
    strip: Option<Strip<'a>>,
    /// How many stones the last round left, if it ended the game.
    left_over: usize,
}

impl<'a> Picture<'a> {
    pub(in crate::cli) fn begin(out: &mut Output, game: &'a Game) -> Result<Self> {
        out.indented(0, STRONG, &words::title(game))?;
        words::chosen_rules(game.ruleset()).map_or(Ok(()), |rules| out.paragraph(&rules))?;
        Ok(Self { game, ledger: Ledger::new(game, out.width >= MIN_WIDTH_FOR_SUMS), strip: None, left_over: 0 })
    }

    /// Prints the headings, unless the last ones still suit `rounds`.
    pub(in crate::cli) fn prepare(&mut self, out: &mut Output, rounds: &[&[Round]]) -> Result {
        let grew = rounds.iter().fold(false, |grew, rounds| self.ledger.fit(self.game, rounds) | grew);
        if rounds.iter().any(|rounds| !rounds.is_empty()) && (grew || self.strip.is_none()) {
            self.strip = Some(self.draw_headings(out, rounds)?);
        }
        Ok(())
    }

    /// The rounds must have been prepared. `remark` gives what to say below the one at an index, if anything.
    pub(in crate::cli) fn draw(
        &mut self,
        out: &mut Output,
        rounds: &[Round],
        remark: impl Fn(usize) -> Option<(Style, String)>,
    ) -> Result {
        if let Some(after) = rounds.last().and_then(|round| round.after.as_ref()).filter(|after| after.over()) {
            self.left_over = strip::part_at_rest(self.game, after.remaining).span.len();
        }
        let Some(strip) = &self.strip else { return Ok(()) };
        let (mut pen, mut buffer) = (Pen::new(out), String::new());
        for (index, round) in rounds.iter().enumerate() {
            pen.text.clear();
            let mut entry = |pen: &mut Pen, column: &Column| {
                let style = if column.is_coloured() { palette::of(round.player()) } else { PLAIN };
                pen.entry(column, style, column.text(self.game, round, &mut buffer));
            };
            self.ledger.before.iter().for_each(|column| entry(&mut pen, column));
            pen.stones(self.game, strip, &strip.lay_out(&strip::parts_of_round(self.game, round)), round.player());
            pen.text += COLUMN_GAP;
            self.ledger.after.iter().for_each(|column| entry(&mut pen, column));
            out.line(pen.text.trim_end())?;
            if let Some((style, text)) = remark(index) {
                out.indented(ledger::extent(&self.ledger.before[..1], COLUMN_GAP.len()), style, &text)?;
            }
        }
        Ok(())
    }

    /// Leaves a blank line. Where the rules were chosen, stones that stay may be a surprise.
    pub(in crate::cli) fn end(&self, out: &mut Output) -> Result {
        out.blank_line()?;
        if self.left_over == 0 || words::chosen_rules(self.game.ruleset()).is_none() {
            return Ok(());
        }
        out.paragraph(&format!("No move is legal any more, with {} left.", phrase::counted(self.left_over, "stone")))
    }

    fn draw_headings(&self, out: &mut Output, rounds: &[&[Round]]) -> Result<Strip<'a>> {
        let taken = [&self.ledger.before, &self.ledger.after].map(|columns| ledger::extent(columns, COLUMN_GAP.len()));
        let strip = strip_within(self.game, out.width.saturating_sub(taken[0] + taken[1]));
        if self.strip.is_none() {
            // A game with more rounds than these is long enough to hide stones in them.
            let hides_stones = rounds.iter().copied().flatten().any(|round| strip.hides_stones(round));
            out.indented(0, FAINT, &legend(marks(self.game), hides_stones))?;
        }
        let name = |column: &Column| column.align.pad(column.name, column.width);
        let indent = " ".repeat(wrap_width(self.game));
        let stones = Align::Left.pad(&(indent + ROW_HEADING), drawn_width(self.game, &strip));
        let names = self.ledger.before.iter().map(name).chain([stones]).chain(self.ledger.after.iter().map(name));
        out.blank_line()?;
        out.line(palette::paint(FAINT, names.collect::<Vec<_>>().join(COLUMN_GAP).trim_end()))?;
        Ok(strip)
    }
}

/// What one round did to the row, on a line of its own that is at most `width` wide.
pub(in crate::cli) fn round(out: &Output, game: &Game, round: &Round, width: usize) -> String {
    let (mut pen, strip) = (Pen::new(out), strip_within(game, width));
    pen.stones(game, &strip, &strip.lay_out(&strip::parts_of_round(game, round)), round.player());
    pen.text
}

/// The stones in play, in the same columns as [`round`] puts them.
pub(in crate::cli) fn position(out: &Output, game: &Game, position: &Position, width: usize) -> String {
    let (mut pen, strip) = (Pen::new(out), strip_within(game, width));
    pen.stones(game, &strip, &strip.lay_out(&[strip::part_at_rest(game, position.remaining)]), position.to_move());
    pen.text
}

/// Each stone's index, in the same columns, if the whole row fits.
pub(in crate::cli) fn indexes(game: &Game, width: usize) -> Option<String> {
    let strip = Some(strip_within(game, width)).filter(|strip| !strip.is_abbreviated())?;
    let cells = strip.lay_out(&[Part { span: 0..game.row().len(), role: Role::Waiting }]).cells;
    Some(cells.iter().enumerate().fold(String::new(), |line, (index, cell)| {
        let room = (wrap_width(game) + cell.x + cell.width + 1).saturating_sub(line.len());
        line + &Align::Right.pad(&index.to_string(), room)
    }))
}

fn marks(game: &Game) -> Marks {
    game.ruleset().presentation().marks
}

fn legend(marks: Marks, hides_stones: bool) -> String {
    let (open, close) = brackets(marks.roles[0]);
    let items = [
        marks.is_cut.then(|| "| the cut".into()),
        Some(format!("{open} {close} {}", marks.meaning)),
        marks
            .is_ring
            .then(|| "↩ goes on round the ring at ↪, L is the end after the gap and R the end before it".into()),
        hides_stones.then(|| "…9… nine stones not shown".into()),
    ];
    items.into_iter().flatten().collect::<Vec<String>>().join(", ")
}

/// What a ring's marks take on each side.
fn wrap_width(game: &Game) -> usize {
    if marks(game).is_ring { WRAP_MARKS.0.chars().count() } else { 0 }
}

fn drawn_width(game: &Game, strip: &Strip) -> usize {
    (strip.width + BRACKETS).max(ROW_HEADING.len()) + 2 * wrap_width(game)
}

fn strip_within(game: &Game, width: usize) -> Strip<'_> {
    let between_parts = if marks(game).is_cut { 3 } else { 2 };
    Strip::new(game, width.saturating_sub(BRACKETS + 2 * wrap_width(game)), between_parts, (1, between_parts))
}

fn brackets(role: Role) -> (&'static str, &'static str) {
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
struct Pen {
    text: String,
    has_colour: bool,
}

impl Pen {
    fn new(out: &Output) -> Self {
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
    fn entry(&mut self, column: &Column, style: Style, text: &str) {
        let padding = column.width.saturating_sub(text.len());
        let before = if matches!(column.align, Align::Right) { padding } else { 0 };
        self.spaces(before);
        self.styled(style, |pen| pen.text += text);
        self.spaces(padding - before + COLUMN_GAP.len());
    }

    /// Padded to the strip's drawn width.
    fn stones(&mut self, game: &Game, strip: &Strip, line: &Line, player: Player) {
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
