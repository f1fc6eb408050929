//! The columns of text on either side of the stones: who moved, how, and the running score.

use std::fmt::Write;

use super::scene::Scene;
use super::strip;
use super::table::Align;
use super::words;
use crate::cli::notation;
use crate::proto::{Player, Round};

#[derive(Clone, Copy)]
enum Content {
    Number,
    Player,
    Move,
    /// Of the two parts of a cut row.
    Sums,
    Gain,
    Score(Player),
}

pub(super) struct Column {
    pub name: &'static str,
    pub align: Align,
    pub width: usize,
    content: Content,
}

impl Column {
    fn new(name: &'static str, align: Align, content: Content) -> Self {
        Self { name, align, width: name.len(), content }
    }

    /// Whether it takes the colour of the round's player.
    pub(super) fn is_coloured(&self) -> bool {
        matches!(self.content, Content::Player | Content::Gain)
    }

    /// The round's entry, which is ASCII. `buffer` is reused, as a picture can have millions.
    pub(super) fn text<'a>(&self, scene: &Scene, round: &Round, buffer: &'a mut String) -> &'a str {
        buffer.clear();
        // Writing to a string cannot fail.
        let _ = match self.content {
            Content::Number => write!(buffer, "{}", round.number),
            Content::Player => buffer.write_str(words::player(round.player())),
            Content::Move => buffer.write_str(&notation::write(&scene.ruleset, round.r#move.as_ref())),
            Content::Sums => scene.on_a_row().map_or(Ok(()), |game| {
                let [left, right] = strip::parts_of_round(game, round).map(|part| game.row().sum_around(part.span));
                write!(buffer, "{left} {} {right}", ["<", "=", ">"][(left.cmp(&right) as i8 + 1) as usize])
            }),
            Content::Gain => write!(buffer, "{:+}", round.gain()),
            Content::Score(player) => {
                let score =
                    round.after.as_ref().and_then(|after| after.scores.get(usize::from(player == Player::Second)));
                score.map_or(Ok(()), |score| write!(buffer, "{score}"))
            }
        };
        buffer
    }
}

pub(super) struct Ledger {
    pub before: Vec<Column>,
    pub after: Vec<Column>,
}

impl Ledger {
    pub(super) fn new(scene: &Scene, has_room_for_sums: bool) -> Self {
        let (presentation, is_solitaire) = (scene.ruleset.presentation(), scene.ruleset.player_count() == 1);
        let (points, left, right) = (presentation.counts_points, Align::Left, Align::Right);
        let wanted =
            |columns: Vec<(bool, Column)>| columns.into_iter().filter(|each| each.0).map(|each| each.1).collect();
        Self {
            before: wanted(vec![
                (true, Column::new("#", right, Content::Number)),
                (!is_solitaire, Column::new("player", left, Content::Player)),
                (true, Column::new("move", left, Content::Move)),
            ]),
            after: wanted(vec![
                (presentation.marks.is_cut && has_room_for_sums, Column::new("sums", right, Content::Sums)),
                (points, Column::new("gain", right, Content::Gain)),
                (
                    points,
                    Column::new(if is_solitaire { "score" } else { "first" }, right, Content::Score(Player::First)),
                ),
                (points && !is_solitaire, Column::new("second", right, Content::Score(Player::Second))),
            ]),
        }
    }

    /// Widens the columns to hold `rounds`, and says whether any had to grow.
    pub(super) fn fit(&mut self, scene: &Scene, rounds: &[Round]) -> bool {
        let (mut grew, mut buffer) = (false, String::new());
        for column in self.before.iter_mut().chain(&mut self.after) {
            let needed = rounds.iter().map(|round| column.text(scene, round, &mut buffer).len()).max().unwrap_or(0);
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
