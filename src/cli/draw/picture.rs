//! A game in the terminal, a line for each round.

use anstyle::Style;

use super::ledger::{self, Column, Ledger};
use super::palette::{self, FAINT, PLAIN, STRONG};
use super::pen::{BRACKETS, Pen, ROW_HEADING, brackets, drawn_width, marks, wrap_width};
use super::rows::{self, Layout, Spacing};
use super::scene::{Scene, Stones};
use super::strip::{self, Strip};
use super::table::{Align, COLUMN_GAP};
use super::words;
use crate::analysis::Game;
use crate::cli::failure::Result;
use crate::cli::output::Output;
use crate::proto::{Player, Position, Round, Row};
use crate::solver::{Marks, Part, Role, Ruleset, phrase};

/// In a narrower terminal the stones need the room.
const MIN_WIDTH_FOR_SUMS: usize = 72;
const SPACING: Spacing = Spacing { between_piles: 2, between_numbers: 1, stone: 1 };

/// Draws rounds as they arrive, so a long game is never held whole.
pub(in crate::cli) struct Picture<'a> {
    scene: &'a Scene,
    ledger: Ledger,
    /// Made with the column headings.
    column: Option<StonesColumn<'a>>,
    /// How many stones the last round left, if it ended the game.
    left_over: usize,
}

/// The middle of each line.
enum StonesColumn<'a> {
    OnARow(&'a Game, Strip<'a>),
    InRows { layout: Layout, opening: &'a [Row], width: usize },
}

impl<'a> Picture<'a> {
    pub(in crate::cli) fn begin(out: &mut Output, scene: &'a Scene) -> Result<Self> {
        out.indented(0, STRONG, &scene.title)?;
        words::chosen_rules(&scene.ruleset).map_or(Ok(()), |rules| out.paragraph(&rules))?;
        Ok(Self { scene, ledger: Ledger::new(scene, out.width >= MIN_WIDTH_FOR_SUMS), column: None, left_over: 0 })
    }

    /// Prints the headings, unless the last ones still suit `rounds`.
    pub(in crate::cli) fn prepare(&mut self, out: &mut Output, rounds: &[&[Round]]) -> Result {
        let grew = rounds.iter().fold(false, |grew, rounds| self.ledger.fit(self.scene, rounds) | grew);
        let rounds = || rounds.iter().copied().flatten();
        let Some(first) = rounds().next() else { return Ok(()) };
        if !grew && self.column.as_ref().is_some_and(|column| column.width_for(rounds()) <= column.width()) {
            return Ok(());
        }
        let [before, after] =
            [&self.ledger.before, &self.ledger.after].map(|side| ledger::extent(side, COLUMN_GAP.len()));
        let mut column = StonesColumn::within(self.scene, out.width.saturating_sub(before + after));
        column.fit(rounds());
        if self.column.is_none() {
            // A game with more rounds than these is long enough to hide stones in them.
            out.indented(0, FAINT, &column.legend(rounds()))?;
        }
        let name = |column: &Column| column.align.pad(column.name, column.width);
        let names = self.ledger.before.iter().map(name).chain([column.heading(out)]);
        let names: Vec<String> = names.chain(self.ledger.after.iter().map(name)).collect();
        out.blank_line()?;
        out.line(palette::paint(FAINT, names.join(COLUMN_GAP).trim_end()))?;
        if let StonesColumn::InRows { layout, opening: opening @ [_, ..], .. } = &column
            && first.number == 1
        {
            out.line(format_args!("{:before$}{}", "", numbers(out, &layout.at_rest(opening), 0).trim_end()))?;
        }
        self.column = Some(column);
        Ok(())
    }

    /// The rounds must have been prepared. `remark` gives what to say below the one at an index, if anything.
    pub(in crate::cli) fn draw(
        &mut self,
        out: &mut Output,
        rounds: &[Round],
        remark: impl Fn(usize) -> Option<(Style, String)>,
    ) -> Result {
        let end = rounds.last().and_then(|round| round.after.as_ref()).filter(|after| after.over());
        if let Some((game, end)) = self.scene.on_a_row().zip(end) {
            self.left_over = strip::part_at_rest(game, end.remaining).span.len();
        }
        let Some(stones) = &self.column else { return Ok(()) };
        let (mut pen, mut buffer) = (Pen::new(out), String::new());
        for (index, round) in rounds.iter().enumerate() {
            pen.text.clear();
            let mut entry = |pen: &mut Pen, column: &Column| {
                let style = if column.is_coloured() { palette::of(round.player()) } else { PLAIN };
                pen.entry(column, style, column.text(self.scene, round, &mut buffer));
            };
            self.ledger.before.iter().for_each(|column| entry(&mut pen, column));
            stones.round(&mut pen, round);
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
        if self.left_over == 0 || words::chosen_rules(&self.scene.ruleset).is_none() {
            return Ok(());
        }
        out.paragraph(&format!("No move is legal any more, with {} left.", phrase::counted(self.left_over, "stone")))
    }
}

impl<'a> StonesColumn<'a> {
    fn within(scene: &'a Scene, room: usize) -> Self {
        match &scene.stones {
            Stones::OnARow(game) => Self::OnARow(game, strip_within(game, room)),
            Stones::InRows(opening) => {
                let layout = Layout::new(&scene.ruleset, opening, room.saturating_sub(BRACKETS), SPACING);
                let width = rows::width(&layout.at_rest(opening)).max(rows::width(&layout.headings()));
                Self::InRows { layout, opening, width }
            }
        }
    }

    fn width(&self) -> usize {
        match self {
            Self::OnARow(_, strip) => strip.width,
            Self::InRows { width, .. } => *width,
        }
    }

    /// Only what a game file shows can grow in the course of a game.
    fn width_for<'r>(&self, rounds: impl Iterator<Item = &'r Round>) -> usize {
        match self {
            Self::InRows { layout, width, .. } if !layout.is_piles() => {
                rounds.map(|round| rows::width(&layout.after(round))).fold(*width, usize::max)
            }
            _ => self.width(),
        }
    }

    fn fit<'r>(&mut self, rounds: impl Iterator<Item = &'r Round>) {
        let needed = self.width_for(rounds);
        if let Self::InRows { width, .. } = self {
            *width = needed;
        }
    }

    fn legend<'r>(&self, mut rounds: impl Iterator<Item = &'r Round>) -> String {
        match self {
            Self::OnARow(game, strip) => legend(marks(game), rounds.any(|round| strip.hides_stones(round))),
            Self::InRows { layout, opening: [], .. } if layout.is_piles() => "there are too many piles to draw".into(),
            Self::InRows { layout, .. } => {
                let meaning = match (layout.is_piles(), layout.draws_stones()) {
                    (true, true) => "each pile's size after the move, ● its stones, ○ those taken",
                    (true, false) => "each pile's size after the move, [ ] the pile taken from",
                    (false, _) => "each line shows the position after its move",
                };
                let hides_numbers = rounds.any(|round| rows::hides_numbers(&layout.after(round)));
                format!("{meaning}{}", if hides_numbers { ", …9… nine numbers not shown" } else { "" })
            }
        }
    }

    fn heading(&self, out: &Output) -> String {
        match self {
            Self::OnARow(game, strip) => {
                Align::Left.pad(&(" ".repeat(wrap_width(game)) + ROW_HEADING), drawn_width(game, strip))
            }
            Self::InRows { layout, width, .. } => numbers(out, &layout.headings(), *width),
        }
    }

    fn round(&self, pen: &mut Pen, round: &Round) {
        match self {
            Self::OnARow(game, strip) => {
                pen.stones(game, strip, &strip.lay_out(&strip::parts_of_round(game, round)), round.player());
            }
            Self::InRows { layout, width, .. } => pen.numbers(&layout.after(round), *width, round.player()),
        }
    }
}

/// What one round did to the stones, on a line of its own that is at most `width` wide.
pub(in crate::cli) fn round(out: &Output, scene: &Scene, round: &Round, width: usize) -> String {
    let mut pen = Pen::new(out);
    StonesColumn::within(scene, width).round(&mut pen, round);
    pen.text
}

/// The stones in play, in the same columns as [`round`] puts them.
pub(in crate::cli) fn position(out: &Output, scene: &Scene, position: &Position, width: usize) -> String {
    match StonesColumn::within(scene, width) {
        StonesColumn::OnARow(game, strip) => {
            let (mut pen, part) = (Pen::new(out), strip::part_at_rest(game, position.remaining));
            pen.stones(game, &strip, &strip.lay_out(&[part]), position.to_move());
            pen.text
        }
        StonesColumn::InRows { layout, width, .. } => numbers(out, &layout.at_rest(&position.rows), width),
    }
}

/// The index of each pile, or of each stone of an unopened ring, in the same columns, if all fit.
pub(in crate::cli) fn indexes(out: &Output, scene: &Scene, is_opening: bool, width: usize) -> Option<String> {
    match StonesColumn::within(scene, width) {
        StonesColumn::OnARow(game, strip) if is_opening && marks(game).is_ring && !strip.is_abbreviated() => {
            let cells = strip.lay_out(&[Part { span: 0..game.row().len(), role: Role::Waiting }]).cells;
            Some(cells.iter().enumerate().fold(String::new(), |line, (index, cell)| {
                let room = (wrap_width(game) + cell.x + cell.width + 1).saturating_sub(line.len());
                line + &Align::Right.pad(&index.to_string(), room)
            }))
        }
        StonesColumn::InRows { layout, .. } if layout.headings().len() > 1 => {
            Some(numbers(out, &layout.headings(), 0).trim_end().into())
        }
        _ => None,
    }
}

/// What a game file shows of a position, in at most `width` characters.
pub(in crate::cli) fn shown(ruleset: &Ruleset, rows: &[Row], width: usize) -> String {
    let cells = Layout::new(ruleset, &[], width, SPACING).at_rest(rows);
    cells.iter().map(|cell| cell.content.to_string()).collect::<Vec<_>>().join(" ")
}

/// Cells that no player's round has changed.
fn numbers(out: &Output, cells: &[rows::Cell], width: usize) -> String {
    let mut pen = Pen::new(out);
    pen.numbers(cells, width, Player::Unspecified);
    pen.text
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

fn strip_within(game: &Game, width: usize) -> Strip<'_> {
    let between_parts = if marks(game).is_cut { 3 } else { 2 };
    Strip::new(game, width.saturating_sub(BRACKETS + 2 * wrap_width(game)), between_parts, (1, between_parts))
}
