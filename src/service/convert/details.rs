//! What a front end needs to show a game without knowing its rules.

use std::ops::Range;

use super::move_message;
use crate::analysis::{Game, MoveDetail, Position, StoneGroup, TableEntry, TableMove};
use crate::proto;
use crate::solver::{Columns, Move, OptionSpec, Role, Ruleset, TakeLimits};

pub(super) fn span(range: Range<usize>) -> Option<proto::Span> {
    Some(proto::Span { start: Some(range.start as u32), end: Some(range.end as u32) })
}

pub(super) fn of_move(game: &Game, mv: Move, detail: MoveDetail) -> proto::MoveDetail {
    proto::MoveDetail {
        words: if matches!(mv, Move::Named(_)) { format!("play {}", detail.notation) } else { mv.to_string() },
        notation: detail.notation,
        groups: detail.groups.into_iter().map(Into::into).collect(),
        leftmost_value: game.position().is_on_a_row().then_some(detail.leftmost_value),
    }
}

pub(super) fn column(ruleset: &Ruleset, entry: &TableEntry) -> String {
    let narrow = |count: Option<usize>| count.map(|count| count as u32);
    let limits = TakeLimits { max: narrow(entry.max_take), min: narrow(entry.min_take) };
    ruleset.presentation().table.columns.heading(entry.remaining.end, limits)
}

/// A limit is cut down to the stones that remain, so one that reaches them all no longer tells the rules' own number.
pub(super) fn named_limit(ruleset: &Ruleset, position: &Position) -> String {
    match (ruleset.presentation().table.columns, position.min_take(), position.max_take()) {
        (Columns::Limits(heading), None, Some(max)) if max < position.remaining().len() => {
            heading(TakeLimits { max: Some(max as u32), min: None })
        }
        _ => String::new(),
    }
}

impl From<StoneGroup> for proto::StoneGroup {
    fn from(group: StoneGroup) -> Self {
        let role = match group.role {
            Role::Waiting => proto::Role::Waiting,
            Role::Kept => proto::Role::Kept,
            Role::Taken => proto::Role::Taken,
            Role::Thrown => proto::Role::Thrown,
        };
        Self { stones: span(group.stones), role: role.into(), sum: Some(group.sum) }
    }
}

pub(super) fn table_move(game: &Game, term: TableMove) -> proto::TableMove {
    proto::TableMove {
        r#move: Some(move_message(game, term.mv)),
        gain: Some(term.gain),
        next: term.next.map(|index| index as u32),
        worth: Some(term.worth),
        detail: Some(of_move(game, term.mv, term.detail)),
    }
}

impl From<&Ruleset> for proto::Presentation {
    fn from(ruleset: &Ruleset) -> Self {
        let presentation = ruleset.presentation();
        Self {
            title: ruleset.title().into(),
            rules: ruleset.rules().into(),
            notation: presentation.notation.guide.into(),
            legend: presentation.marks.meaning.into(),
            ring: Some(presentation.marks.is_ring),
            counts_points: Some(presentation.counts_points),
            table_legend: presentation.table.meaning.into(),
        }
    }
}

impl From<&OptionSpec> for proto::OptionInfo {
    fn from(option: &OptionSpec) -> Self {
        Self {
            name: option.name.into(),
            placeholder: option.value.unwrap_or_default().into(),
            help: option.help.into(),
            choices: option.choices.iter().map(|&choice| choice.into()).collect(),
        }
    }
}
