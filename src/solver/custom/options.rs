//! How a game with rules of the caller's is named and shown.

use std::borrow::Cow;
use std::sync::Arc;

use super::{Description, Scoring, is_move_name};
use crate::solver::{
    About, Columns, Kind, Marks, Notation, Options, Presentation, Proposal, Result, Rules, TableLayout,
};
use crate::solver::{Error, Reason, phrase};

pub(in crate::solver) static ABOUT: About = About {
    name: "scripted",
    title: "A game file",
    rules: "Any game whose rules are stated in a game file, or by a program that uses the library.",
    recurrence: "It follows from the rules that are stated.",
    aliases: &[],
    options: &[],
    players: 2,
    presentation: Presentation {
        notation: &BY_NAME,
        marks: Marks { meaning: "changed", ..Marks::TAKEN },
        table: TableLayout { columns: Columns::Nothing, meaning: "as they are shown" },
        counts_points: true,
    },
    example: &[],
    max_len: 0,
    long_rows: None,
    build: |_| unreachable!("no row makes such a game"),
};

static BY_NAME: Notation = Notation {
    guide: "a move is written by the name that the rules give it",
    caption: "the name of each move",
    // A name followed by `@` and a pile is accepted too, since a front end may not know which notation a game has.
    read: |word| is_move_name(word.split('@').next()?).then(|| Proposal::Named(word.into())),
    shorten: |written| written,
};

static BY_NAME_AND_PILE: Notation = Notation {
    guide: "a move is written by the name that the rules give it, then @ and its pile's index, counting from 0",
    caption: "the name of each move, and the index of its pile",
    ..BY_NAME
};

const MAX_LISTED_NAMES: usize = 12;

/// Why `name` is no move, given the names of those that there are.
pub(super) fn no_such_move(name: &str, mut names: impl Iterator<Item = String>) -> String {
    let listed = names.by_ref().take(MAX_LISTED_NAMES).collect::<Vec<_>>().join(", ");
    let more = if names.next().is_some() { ", …" } else { "" };
    format!("{} is not a move here; the moves are {listed}{more}", phrase::quoted(name))
}

pub(super) const NOT_NAMED: &str = "the moves of this game are named; give a move by its name";

impl Options for Arc<Description> {
    fn kind(&self) -> Kind {
        Kind::Scripted
    }

    fn title(&self) -> Cow<'static, str> {
        self.title.clone().into()
    }

    fn rules_in_words(&self) -> Cow<'static, str> {
        self.rules.clone().into()
    }

    fn recurrence(&self) -> Cow<'static, str> {
        match (self.scoring, self.player_count) {
            (Scoring::IndependentPiles, _) => {
                "A pile's nim-value is the least number, from 0 up, that is not the nim-sum of the piles that one of \
                 its moves leaves. The nim-sum of several piles is the exclusive or of their nim-values, and the \
                 player to move loses exactly when it is 0."
            }
            (Scoring::Points, 1) => {
                "A position's net is the largest, over its moves, of the move's gain plus the net of the position \
                 that it leads to. A position with no move nets 0."
            }
            (Scoring::Points, _) => {
                "A position's net is the largest, over its moves, of the move's gain less the net of the position \
                 that it leads to: the mover scores the gain, then the other player nets the rest. A position with \
                 no move nets 0."
            }
            (Scoring::LastMove, _) => {
                "A position is winning, and nets 1, if some move is the last or leaves a losing position. Otherwise \
                 it is losing, and nets -1."
            }
            (Scoring::Misere, _) => {
                "A position is winning, and nets 1, if some move that is not the last leaves a losing position. \
                 Otherwise it is losing, and nets -1."
            }
        }
        .into()
    }

    fn presentation(&self) -> Presentation {
        let notation = if self.scoring == Scoring::IndependentPiles { &BY_NAME_AND_PILE } else { &BY_NAME };
        Presentation { notation, counts_points: self.scoring == Scoring::Points, ..ABOUT.presentation }
    }

    fn player_count(&self) -> usize {
        self.player_count
    }

    fn on_values(&self, _values: Vec<i64>) -> Result<Arc<dyn Rules>> {
        let message = "a row alone does not make this game; start it from its rules or its file";
        Err(Error::at(Reason::UnknownGame, "kind", message))
    }
}
