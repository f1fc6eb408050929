//! A game as a figure.

use super::canvas::{CHARACTER, COLUMN_GAP, Canvas, FAINT, INK, LINE, MARGIN, PILE_STONE, SMALL};
use super::canvas::{STONE_PADDING, STONE_SPACING, colour};
use super::ledger::{self, Column, Ledger};
use super::rows::{self, Layout, Spacing};
use super::scene::{Scene, Stones};
use super::strip::{self, Strip};
use super::words;
use crate::cli::output::wrap;
use crate::proto::{Outcome, Player, Round};
use crate::solver::{Marks, Role, phrase};

/// A taller figure is of no use on a page.
const MAX_ROUNDS: usize = 100;

// In characters.
const ROW_ROOM: usize = 84;
const RULES_WIDTH: usize = 90;
const SPACING: Spacing = Spacing { between_piles: STONE_SPACING, between_numbers: STONE_SPACING, stone: PILE_STONE };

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

    /// Whether later rounds would change nothing but their count.
    pub(in crate::cli) fn is_full(&self) -> bool {
        self.omitted > 0
    }

    /// `is_whole` says that every round of the game has been added.
    pub(in crate::cli) fn render(&self, scene: &Scene, outcome: &Outcome, is_whole: bool) -> String {
        let mut ledger = Ledger::new(scene, true);
        ledger.fit(scene, &self.rounds);
        let stones = Drawing::of(scene, &self.rounds);
        let strip_x = MARGIN + ledger::extent(&ledger.before, COLUMN_GAP) * CHARACTER + STONE_PADDING;
        let after_x = strip_x + (stones.width + COLUMN_GAP) * CHARACTER + STONE_PADDING;
        let (title, result) = (&scene.title, words::outcome(&scene.ruleset, outcome));

        let width = after_x + ledger::extent(&ledger.after, COLUMN_GAP) * CHARACTER - COLUMN_GAP * CHARACTER;
        let mut canvas = Canvas::new(scene.ruleset.presentation().marks, width);
        canvas.caption(title, INK, r#" font-size="17" font-weight="bold""#, 24);
        for line in words::chosen_rules(&scene.ruleset).iter().flat_map(|rules| wrap(rules, RULES_WIDTH)) {
            canvas.caption(&line, FAINT, SMALL, 20);
        }
        canvas.caption(&stones.legend, FAINT, SMALL, 36);
        let sides = [(&ledger.before, MARGIN), (&ledger.after, after_x)];
        for (columns, x) in sides {
            canvas.columns(columns, x, |column| (column.name.into(), FAINT));
        }
        canvas.numbers(&stones.headings, strip_x, Player::Unspecified);
        canvas.y -= 6;
        if !stones.opening.is_empty() {
            canvas.y += LINE;
            canvas.numbers(&stones.opening, strip_x, Player::Unspecified);
        }
        for (index, (round, line)) in self.rounds.iter().zip(&stones.lines).enumerate() {
            if let Some(heading) = words::stage(index, self.played) {
                canvas.y += LINE - 6;
                canvas.caption(heading, FAINT, r#" font-size="13" font-style="italic""#, 0);
                canvas.y -= 8;
            }
            canvas.y += LINE;
            for (columns, x) in sides {
                let ink = |column: &Column| if column.is_coloured() { colour(round.player()) } else { INK };
                canvas
                    .columns(columns, x, |column| (column.text(scene, round, &mut String::new()).into(), ink(column)));
            }
            match line {
                DrawnRound::OnARow(line) => canvas.stones(line, strip_x, round.player()),
                DrawnRound::InRows(cells) => canvas.numbers(cells, strip_x, round.player()),
            }
        }
        canvas.y += LINE + 4;
        if self.omitted > 0 {
            let rounds = if is_whole { phrase::counted(self.omitted, "more round") } else { "later rounds".into() };
            canvas.caption(&format!("… and {rounds}"), FAINT, "", 28);
        }
        canvas.caption(&result, INK, r#" font-weight="bold""#, MARGIN + 8);
        canvas.finish(&format!("{title}. {result}"))
    }
}

/// The stones of a figure, laid out.
struct Drawing {
    /// In characters.
    width: usize,
    legend: String,
    /// These two are empty for a game on a row.
    headings: Vec<rows::Cell>,
    opening: Vec<rows::Cell>,
    lines: Vec<DrawnRound>,
}

enum DrawnRound {
    OnARow(strip::Line),
    InRows(Vec<rows::Cell>),
}

impl Drawing {
    fn of(scene: &Scene, rounds: &[Round]) -> Self {
        match &scene.stones {
            Stones::OnARow(game) => {
                let strip = Strip::new(game, ROW_ROOM, STONE_SPACING, (STONE_SPACING, STONE_SPACING));
                let line = |round| DrawnRound::OnARow(strip.lay_out(&strip::parts_of_round(game, round)));
                let hides_stones = rounds.iter().any(|round| strip.hides_stones(round));
                Self {
                    width: strip.width,
                    legend: legend(scene.ruleset.presentation().marks, hides_stones),
                    headings: Vec::new(),
                    opening: Vec::new(),
                    lines: rounds.iter().map(line).collect(),
                }
            }
            Stones::InRows(opening) => {
                let layout = Layout::new(&scene.ruleset, opening, ROW_ROOM, SPACING);
                let has_too_many_piles = layout.is_piles() && opening.is_empty();
                let starts_later = rounds.first().is_some_and(|round| round.number > 1);
                let (headings, opening) = (layout.headings(), layout.at_rest(if starts_later { &[] } else { opening }));
                let lines: Vec<_> = rounds.iter().map(|round| layout.after(round)).collect();
                let all = || lines.iter().chain([&headings, &opening]);
                let width = all().map(|cells| rows::width(cells)).max().unwrap_or(0);
                let legend = match has_too_many_piles {
                    true => "There are too many piles to draw.".into(),
                    false => legend_of_rows(&layout, all().any(|cells| rows::hides_numbers(cells))),
                };
                Self { width, legend, headings, opening, lines: lines.into_iter().map(DrawnRound::InRows).collect() }
            }
        }
    }
}

fn legend_of_rows(layout: &Layout, hides_numbers: bool) -> String {
    let meaning = match (layout.is_piles(), layout.draws_stones()) {
        (true, true) => "Each line has the piles' sizes after its move. Hollow stones are taken.",
        (true, false) => "Each line has the piles' sizes after its move. The filled pile is taken from.",
        (false, _) => "Each line shows the position after its move.",
    };
    format!("{meaning}{}", if hides_numbers { " …9… stands for nine numbers." } else { "" })
}

fn legend(marks: Marks, hides_stones: bool) -> String {
    let marked = if marks.roles[0] == Role::Thrown { "Dashed" } else { "Filled" };
    let ring = if marks.is_ring { " The loop closes the ring; L is the end after the gap." } else { "" };
    let abbreviation = if hides_stones { " …9… stands for nine stones." } else { "" };
    format!("{marked} stones are {}.{ring}{abbreviation}", marks.meaning)
}
