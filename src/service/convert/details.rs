//! What a front end needs to show a game without knowing its rules.

use super::replies::span;
use crate::analysis::{MoveDetail, StoneGroup, TableEntry, TableMove};
use crate::proto;
use crate::solver::{Move, OptionSpec, Role, Ruleset, TakeLimits};

pub(super) fn of_move(mv: Move, detail: MoveDetail) -> proto::MoveDetail {
    proto::MoveDetail {
        notation: detail.notation,
        words: mv.to_string(),
        groups: detail.groups.into_iter().map(Into::into).collect(),
        leftmost_value: Some(detail.leftmost_value),
    }
}

pub(super) fn column(ruleset: &Ruleset, entry: &TableEntry) -> String {
    let narrow = |count: Option<usize>| count.map(|count| count as u32);
    let limits = TakeLimits { max: narrow(entry.max_take), min: narrow(entry.min_take) };
    ruleset.presentation().table.columns.heading(entry.remaining.end, limits)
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

impl From<TableMove> for proto::TableMove {
    fn from(term: TableMove) -> Self {
        Self {
            r#move: Some(term.mv.into()),
            gain: Some(term.gain),
            next: term.next.map(|index| index as u32),
            worth: Some(term.worth),
            detail: Some(of_move(term.mv, term.detail)),
        }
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
