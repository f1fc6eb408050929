//! The options of house rules, to and from their message.

use crate::proto;
use crate::solver::house_rules::{Ends, Formula, HouseOptions, HouseScoring, TakeCounts};

const ENDS: [(proto::Ends, Ends); 3] =
    [(proto::Ends::Left, Ends::Left), (proto::Ends::Either, Ends::Either), (proto::Ends::Own, Ends::Own)];
const SCORINGS: [(proto::Scoring, HouseScoring); 3] = [
    (proto::Scoring::Taken, HouseScoring::Taken),
    (proto::Scoring::Remaining, HouseScoring::Remaining),
    (proto::Scoring::LastMove, HouseScoring::LastMove),
];

/// `None` for an unknown number, and `Some(None)` for an unspecified value.
fn meaning<Wire: Into<i32>, T>(table: [(Wire, T); 3], number: i32) -> Option<Option<T>> {
    let found = table.into_iter().find_map(|(wire, value)| (wire.into() == number).then_some(value));
    (number == 0 || found.is_some()).then_some(found)
}

fn number<Wire: Into<i32>, T: PartialEq>(table: [(Wire, T); 3], chosen: Option<T>) -> i32 {
    table.into_iter().find_map(|(wire, value)| (Some(value) == chosen).then_some(wire)).map_or(0, Into::into)
}

/// The error is an option's name, and what is wrong with it.
pub(super) fn read(rules: proto::TakeRules) -> Result<HouseOptions, (&'static str, String)> {
    let unknown = |name, number: i32, known: &str| (name, format!("{number} is unknown; use {known}"));
    let formula = |limit: proto::NextLimit| Formula { times: limit.times, plus: limit.plus };
    Ok(HouseOptions {
        ends: meaning(ENDS, rules.ends)
            .ok_or_else(|| unknown("ends", rules.ends, "ENDS_LEFT, ENDS_EITHER or ENDS_OWN"))?,
        min_take: rules.min_take,
        max_take: rules.max_take,
        next_min: rules.next_min.map(formula),
        next_max: rules.next_max.map(formula),
        counts: TakeCounts::new(rules.counts),
        ring: rules.ring,
        scoring: meaning(SCORINGS, rules.scoring).ok_or_else(|| {
            unknown("scoring", rules.scoring, "SCORING_TAKEN, SCORING_REMAINING or SCORING_LAST_MOVE")
        })?,
        misere: rules.misere,
        greedy: [rules.greedy_first, rules.greedy_second],
    })
}

pub(super) fn write(options: &HouseOptions) -> proto::TakeRules {
    let limit = |formula: Formula| proto::NextLimit { times: formula.times, plus: formula.plus };
    proto::TakeRules {
        ends: number(ENDS, options.ends),
        min_take: options.min_take,
        max_take: options.max_take,
        next_min: options.next_min.map(limit),
        next_max: options.next_max.map(limit),
        counts: options.counts.as_given().to_vec(),
        ring: options.ring,
        scoring: number(SCORINGS, options.scoring),
        misere: options.misere,
        greedy_first: options.greedy[0],
        greedy_second: options.greedy[1],
    }
}
