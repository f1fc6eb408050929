//! The rules in force, their recurrence and their moves, in words.

use std::fmt::Display;

use super::turn::LegalCounts;
use super::{Ends, HouseOptions, HouseRules, HouseScoring};
use crate::solver::{Action, Board, Move, Rules, Transition, phrase};

/// Counts that are spelt out before the rest are summed up.
const MAX_LISTED_COUNTS: usize = 10;

/// "a", "a or b", "a, b or c".
pub(super) fn either_of(choices: impl Iterator<Item = impl Display>) -> String {
    let mut choices: Vec<String> = choices.map(|choice| choice.to_string()).collect();
    let last = choices.pop().unwrap_or_default();
    if choices.is_empty() { last } else { format!("{} or {last}", choices.join(", ")) }
}

fn numbers(counts: LegalCounts) -> String {
    let (first, last) = (counts.get(0), counts.get(counts.len() - 1));
    if last - first + 1 == counts.len() {
        return phrase::choices(first, last);
    }
    let listed = (0..counts.len()).map(|index| counts.get(index).to_string());
    if counts.len() <= MAX_LISTED_COUNTS {
        return either_of(listed);
    }
    let some: Vec<String> = listed.take(MAX_LISTED_COUNTS - 2).collect();
    format!("{}, … or {last}", some.join(", "))
}

/// "1 stone", "1 to 5 stones", "1, 3 or 4 stones". There must be a count.
pub(super) fn stones(counts: LegalCounts) -> String {
    if counts.len() == 1 { phrase::counted(counts.get(0), "stone") } else { format!("{} stones", numbers(counts)) }
}

pub(super) fn rules(options: &HouseOptions) -> String {
    let sentences = [
        Some("Two players take turns.".to_owned()),
        Some(takes(options)),
        later_limits(options),
        options.ring.then(|| {
            "The stones form a ring, which the first move may open anywhere; what is left is then a row whose \
             left end follows the gap."
                .to_owned()
        }),
        Some(scoring(options).to_owned()),
        greed(options),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn takes(options: &HouseOptions) -> String {
    let from = match options.ends() {
        Ends::Left => "from the left",
        Ends::Either => "from either end",
        Ends::Own => "from the player's own end: the left for the first player, the right for the second",
    };
    let (min, max) = (options.min_take.unwrap_or(1) as usize, options.max_take);
    let counts = LegalCounts::within(options, min..=max.unwrap_or(u32::MAX - 1) as usize);
    let how_many = match (max, options.counts.rising()) {
        _ if counts.len() == 0 => return "No count is within the limits, so no move can be made.".into(),
        (None, []) if min == 1 => "any number of stones".into(),
        (None, []) => format!("{min} or more stones"),
        _ => stones(counts),
    };
    if options.limits_follow_takes() {
        format!("The first move takes {how_many}, and every move takes {from}.")
    } else {
        format!("A move takes {how_many} {from}.")
    }
}

fn later_limits(options: &HouseOptions) -> Option<String> {
    let fixed = |limit: Option<u32>| limit.map(|count| count.to_string());
    let min = options.next_min.map(|formula| formula.to_string()).or(fixed(options.min_take));
    let max = options.next_max.map(|formula| formula.to_string()).or(fixed(options.max_take));
    let range = match (min, max) {
        (Some(min), Some(max)) if min == max => format!("exactly {min}"),
        (min, Some(max)) => format!("{} to {max}", min.as_deref().unwrap_or("1")),
        (min, None) => format!("{} or more", min?),
    };
    let listed = match options.counts.rising() {
        [] => String::new(),
        counts => format!(", if that is {}", numbers(LegalCounts::Listed(counts))),
    };
    options.limits_follow_takes().then(|| format!("After a take of k, the next move takes {range}{listed}."))
}

fn scoring(options: &HouseOptions) -> &'static str {
    match (options.scoring(), options.misere) {
        (HouseScoring::Taken, false) => {
            "A move scores the stones that it takes, and the game ends when no move is left."
        }
        (HouseScoring::Taken, true) => {
            "The stones taken count against their taker, and the game ends when no move is left."
        }
        (HouseScoring::Remaining, false) => {
            "A move scores the stones that are still there, and the game ends when no move is left."
        }
        (HouseScoring::Remaining, true) => {
            "The stones still there count against the mover, and the game ends when no move is left."
        }
        (HouseScoring::LastMove, false) => "Whoever makes the last move wins.",
        (HouseScoring::LastMove, true) => "Whoever makes the last move loses.",
    }
}

fn greed(options: &HouseOptions) -> Option<String> {
    let who = match options.greedy {
        [false, false] => return None,
        [true, false] => "The first player is",
        [false, true] => "The second player is",
        [true, true] => "Both players are",
    };
    let aim = match (options.scoring(), options.misere) {
        (HouseScoring::LastMove, false) => "a move that wins at once if there is one",
        (HouseScoring::LastMove, true) => "a move that does not lose at once if there is one",
        _ => "the move that gains most at once",
    };
    Some(format!(
        "{who} greedy, and so forced to make {aim}; among equals, the one with the fewest stones, and then the leftmost."
    ))
}

pub(super) fn recurrence(options: &HouseOptions) -> String {
    let mut sentences = vec![match options.scoring() {
        HouseScoring::LastMove => last_move_recurrence(options.misere).to_owned(),
        _ => points_recurrence(options),
    }];
    if options.ring {
        sentences.push(
            "Indexes past the last stone wrap round the ring, and the whole ring's entry is the best over every place to open it.".into(),
        );
    }
    if options.limits_follow_takes() {
        sentences.push("The last take sets the limits, so the same stones have an entry for each pair of them.".into());
    }
    if options.greedy.contains(&true) {
        sentences.push("For a greedy player only the forced move counts.".into());
    }
    if options.players_differ() {
        sentences.push("The players' rules differ, so each has entries of their own.".into());
    }
    sentences.join(" ")
}

fn last_move_recurrence(misere: bool) -> &'static str {
    if misere {
        "A position is winning (net 1) if some move leaves the other player a losing position, from which they \
         must still move. Otherwise it is losing (net -1), as when every move is the last."
    } else {
        "A position is winning (net 1) if some move leaves the other player a losing position, or no move at all. \
         Otherwise it is losing (net -1)."
    }
}

fn points_recurrence(options: &HouseOptions) -> String {
    let sign = if options.misere { "-" } else { "" };
    let term = |taken: &str, rest: &str| {
        let scored = if options.scoring() == HouseScoring::Remaining { rest } else { taken };
        format!("{sign}sum({scored}) - net({rest})")
    };
    let (left, right) = (term("i, i + k", "i + k, j"), term("j - k, j", "i, j - k"));
    let terms = match options.ends() {
        Ends::Left => left,
        Ends::Either => format!("{left} and {right}"),
        Ends::Own => format!("{left} for the first player, or {right} for the second"),
    };
    format!(
        "For the stones from i up to j, net(i, j) is the largest of {terms}, over every count k that may be taken: \
         the mover scores, then the other player nets the rest. With no move left, the net is 0."
    )
}

pub(super) fn action(game: &HouseRules, board: Board, transition: Transition) -> Action {
    let (scoring, removed) = (game.options.scoring(), game.removed(board, transition.mv));
    let describe = |span: std::ops::Range<usize>| match scoring {
        HouseScoring::LastMove => phrase::counted(span.len(), "stone"),
        _ => phrase::stones(&game.row, span),
    };
    let from = match transition.mv {
        Move::Take { side, .. } => format!("from the {}", phrase::side(side)),
        _ => format!("out of the ring at index {}", removed.start),
    };
    let object = format!("{} {from}", describe(removed));
    match scoring {
        HouseScoring::Taken => Action { verb: "take", object },
        HouseScoring::LastMove => {
            Action { verb: "take", object: format!("{object}, leaving {}", transition.after.len()) }
        }
        HouseScoring::Remaining => {
            Action { verb: "remove", object: format!("{object}, leaving {}", describe(transition.after.span())) }
        }
    }
}
