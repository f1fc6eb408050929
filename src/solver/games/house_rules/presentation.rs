//! The notation, picture and table that suit the rules in force.

use super::{Ends, HouseOptions, HouseScoring};
use crate::solver::shared::takes;
use crate::solver::{Columns, Marks, Notation, Presentation, Proposal, TableLayout, TakeLimits, Written};

/// Every notation reads every spelling, and the rules say what is missing.
fn read(word: &str) -> Option<Proposal> {
    let Written { count, side, start } = Written::parse(word)?;
    Some(if start.is_some() { Proposal::Open { count, start } } else { Proposal::Take { count, side } })
}

static BY_COUNT: Notation = Notation { read, ..takes::BY_COUNT };

static BY_COUNT_AND_SIDE: Notation = Notation {
    guide: "2L takes two stones from the left, 2R from the right; either part may be left out where there is no choice",
    caption: "how many stones each move takes, and from which end",
    read,
    shorten: |written| written,
};

static ON_A_RING: Notation = Notation {
    guide: "2@5 opens the ring by taking two stones from index 5 on, counting from 0; after that 2L takes two \
            from the left end, which follows the gap, and 2R from the right",
    caption: "how many stones each move takes, and from which index or end",
    ..BY_COUNT_AND_SIDE
};

pub(super) const DEFAULT: Presentation =
    Presentation { notation: &BY_COUNT, marks: Marks::TAKEN, table: TableLayout::BY_START, counts_points: true };

pub(super) fn of(options: &HouseOptions) -> Presentation {
    let is_one_ended = options.ends() == Ends::Left && !options.ring;
    let notation = match (options.ring, is_one_ended) {
        (true, _) => &ON_A_RING,
        (_, true) => &BY_COUNT,
        _ => &BY_COUNT_AND_SIDE,
    };
    let marks = match (options.scoring(), options.misere) {
        (HouseScoring::Taken, false) => Marks::TAKEN,
        (HouseScoring::Taken, true) => Marks { meaning: "taken, and counted against their taker", ..Marks::TAKEN },
        (HouseScoring::Remaining, false) => Marks::THROWN,
        (HouseScoring::Remaining, true) => {
            Marks { meaning: "thrown away, the rest counts against the mover", ..Marks::THROWN }
        }
        (HouseScoring::LastMove, _) => Marks { meaning: "taken", ..Marks::TAKEN },
    };
    let table = match (is_one_ended, options.limits_follow_takes()) {
        (true, false) => TableLayout::BY_START,
        (true, true) => TableLayout {
            columns: Columns::Limits(heading),
            meaning: "on, under the fewest and most stones that may be taken",
        },
        (false, false) => TableLayout::BY_SPAN,
        (false, true) => TableLayout { columns: Columns::EndAndLimits, ..TableLayout::BY_SPAN },
    };
    let counts_points = options.scoring() != HouseScoring::LastMove;
    Presentation { notation, marks: Marks { is_ring: options.ring, ..marks }, table, counts_points }
}

fn heading(limits: TakeLimits) -> String {
    format!("{}..{}", limits.min.unwrap_or(0), limits.max.unwrap_or(0))
}
