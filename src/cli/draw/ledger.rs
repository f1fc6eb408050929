//! The columns of text on either side of the stones: who moved, how, and the running score.

use super::table::Align;
use super::words;
use crate::cli::notation;
use crate::proto::{Player, Round};
use crate::solver::Kind;

pub(super) struct Column {
    pub name: &'static str,
    pub align: Align,
    pub width: usize,
    /// Whether it takes the colour of the round's player.
    pub is_coloured: bool,
    text: fn(Kind, &Round) -> String,
}

impl Column {
    pub(super) fn text(&self, kind: Kind, round: &Round) -> String {
        (self.text)(kind, round)
    }
}

pub(super) struct Ledger {
    kind: Kind,
    pub before: Vec<Column>,
    pub after: Vec<Column>,
}

fn score(round: &Round, player: Player) -> String {
    let scores = round.after.as_ref().map_or(&[][..], |after| &after.scores);
    scores.get(usize::from(player == Player::Second)).map(i64::to_string).unwrap_or_default()
}

impl Ledger {
    pub(super) fn new(kind: Kind) -> Self {
        let column =
            |name: &'static str, align, text| Column { name, align, width: name.len(), is_coloured: false, text };
        let coloured = |name, align, text| Column { is_coloured: true, ..column(name, align, text) };
        let mut before = vec![
            column("#", Align::Right, |_, round| round.number.to_string()),
            column("move", Align::Left, |kind, round| notation::write(kind, round.r#move)),
        ];
        let mut after = vec![coloured("gain", Align::Right, |_, round| format!("{:+}", round.gain()))];
        if kind.about().players == 1 {
            after.push(column("score", Align::Right, |_, round| score(round, Player::First)));
        } else {
            before.insert(1, coloured("player", Align::Left, |_, round| words::player(round.player()).into()));
            after.push(column("first", Align::Right, |_, round| score(round, Player::First)));
            after.push(column("second", Align::Right, |_, round| score(round, Player::Second)));
        }
        Self { kind, before, after }
    }

    /// Widens the columns to hold `rounds`, and says whether any had to grow.
    pub(super) fn fit(&mut self, rounds: &[Round]) -> bool {
        let mut grew = false;
        for column in self.before.iter_mut().chain(&mut self.after) {
            let needed = rounds.iter().map(|round| column.text(self.kind, round).len()).max().unwrap_or(0);
            grew |= needed > column.width;
            column.width = column.width.max(needed);
        }
        grew
    }
}

/// The width of `columns` with `gap` after each.
pub(super) fn extent(columns: &[Column], gap: usize) -> usize {
    columns.iter().map(|column| column.width + gap).sum()
}
