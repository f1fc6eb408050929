//! A game in the terminal, a line for each round. Brackets carry the meaning, and colour repeats it.

use anstyle::Style;

use super::ledger::{self, Column, Ledger};
use super::palette::{self, FAINT, PLAIN, STRONG, paint};
use super::strip::{self, Cell, Role, Strip};
use super::table::{Align, COLUMN_GAP};
use super::words;
use crate::cli::failure::Result;
use crate::cli::input::Setup;
use crate::cli::output::Output;
use crate::proto::{Player, Position, Round};
use crate::solver::Kind;

/// A bracket may stand on either side of the stones.
const BRACKETS: usize = 2;
const ROW_HEADING: &str = " row";

/// Draws rounds as they arrive, so a long game is never held whole.
pub(in crate::cli) struct Picture<'a> {
    setup: &'a Setup,
    ledger: Ledger,
    /// Made with the column headings.
    strip: Option<Strip<'a>>,
}

impl<'a> Picture<'a> {
    pub(in crate::cli) fn begin(out: &mut Output, setup: &'a Setup) -> Result<Self> {
        out.indented(0, STRONG, &words::title(setup))?;
        Ok(Self { setup, ledger: Ledger::new(setup.kind), strip: None })
    }

    /// `remark` gives what to say below the round at an index, if anything.
    pub(in crate::cli) fn draw(
        &mut self,
        out: &mut Output,
        rounds: &[Round],
        remark: impl Fn(usize) -> Option<(Style, String)>,
    ) -> Result {
        if rounds.is_empty() {
            return Ok(());
        }
        let grew = self.ledger.fit(rounds);
        let strip = match self.strip.take() {
            Some(strip) if !grew => strip,
            earlier => self.draw_headings(out, earlier.is_none())?,
        };
        for (index, round) in rounds.iter().enumerate() {
            let stones = draw_cells(self.setup.kind, &strip, strip::parts_of_round(self.setup, round), round.player());
            out.line(self.line(&stones, |column| {
                let style = if column.is_coloured { palette::of(round.player()) } else { PLAIN };
                paint(style, &column.align.pad(&column.text(self.setup.kind, round), column.width))
            }))?;
            if let Some((style, text)) = remark(index) {
                out.indented(ledger::extent(&self.ledger.before[..1], COLUMN_GAP.len()), style, &text)?;
            }
        }
        self.strip = Some(strip);
        Ok(())
    }

    fn draw_headings(&self, out: &mut Output, with_legend: bool) -> Result<Strip<'a>> {
        let taken = [&self.ledger.before, &self.ledger.after].map(|columns| ledger::extent(columns, COLUMN_GAP.len()));
        let strip = strip_within(self.setup, out.width.saturating_sub(taken[0] + taken[1]));
        if with_legend {
            let abbreviation = if strip.is_abbreviated() { ", …9… nine stones not shown" } else { "" };
            out.indented(0, FAINT, &format!("{}{abbreviation}", legend(self.setup.kind)))?;
        }
        let stones = Align::Left.pad(ROW_HEADING, strip.width + BRACKETS);
        out.blank_line()?;
        out.line(paint(FAINT, &self.line(&stones, |column| column.align.pad(column.name, column.width))))?;
        Ok(strip)
    }

    fn line(&self, stones: &str, text: impl Fn(&Column) -> String) -> String {
        let (before, after) = (self.ledger.before.iter().map(&text), self.ledger.after.iter().map(&text));
        before.chain([stones.to_owned()]).chain(after).collect::<Vec<_>>().join(COLUMN_GAP)
    }
}

/// What one round did to the row, on a line of its own that is at most `width` wide.
pub(in crate::cli) fn round(setup: &Setup, round: &Round, width: usize) -> String {
    draw_cells(setup.kind, &strip_within(setup, width), strip::parts_of_round(setup, round), round.player())
}

/// The stones in play, in the same columns as [`round`] puts them.
pub(in crate::cli) fn position(setup: &Setup, position: &Position, width: usize) -> String {
    let parts = strip::parts_at_rest(setup, position.remaining);
    draw_cells(setup.kind, &strip_within(setup, width), parts, position.to_move())
}

fn legend(kind: Kind) -> &'static str {
    match kind {
        Kind::SplitRow => "| the cut, ( ) thrown away, the rest is scored",
        Kind::TrimEnds => "( ) thrown away, the rest is scored",
        Kind::MergeLeft => "[ ] merged and scored",
        _ => "[ ] taken and scored",
    }
}

fn strip_within(setup: &Setup, width: usize) -> Strip<'_> {
    let between_parts = if setup.kind == Kind::SplitRow { 3 } else { 2 };
    Strip::new(setup, width.saturating_sub(BRACKETS), between_parts, (1, between_parts))
}

fn brackets(role: Role) -> (&'static str, &'static str) {
    match role {
        Role::Taken => ("[", "]"),
        Role::Thrown => ("(", ")"),
        Role::Waiting | Role::Kept => ("", ""),
    }
}

/// Padded to the strip's width.
fn draw_cells(kind: Kind, strip: &Strip, parts: Vec<strip::Part>, player: Player) -> String {
    let cells = strip.cells(parts);
    let (mut line, mut used) = (String::new(), 0);
    let mut put = |x: usize, style: Style, text: &str| {
        line.push_str(&" ".repeat(x.saturating_sub(used)));
        line.push_str(&paint(style, text));
        used = used.max(x) + text.chars().count();
    };
    for (index, part) in cells.chunk_by(|one, other| one.role == other.role).enumerate() {
        let Cell { x, role, .. } = part[0];
        if index > 0 && kind == Kind::SplitRow {
            put(x - 1, STRONG, "|");
        }
        let (open, close) = brackets(role);
        let mut end = x;
        let mut text = open.to_owned();
        for cell in part {
            text += &Align::Right.pad(&cell.text, cell.x + cell.width - end);
            end = cell.x + cell.width;
        }
        let style = match role {
            Role::Waiting => PLAIN,
            Role::Thrown => FAINT,
            Role::Kept | Role::Taken => palette::of(player),
        };
        put(x + 1 - open.len(), style, &(text + close));
    }
    put((strip.width + BRACKETS).max(ROW_HEADING.len()), PLAIN, "");
    line
}
