//! Finds a first move that a solution values too low, in any game for points and whatever the slip.
//!
//! If only one move is misjudged, the solution is wrong only where that move is the best, and its answer is then no
//! worse than the next best move gives.

use super::cause::{Cause, MIN_WRONG_ANSWERS};
use super::evidence::Sample;
use crate::problems::{Opening, Problem};

/// On so many cases another move must be the best, and the solution right.
const MIN_OTHER_CASES: usize = 3;

/// The first of the `samples` is the failing case. Only those of its size are used, since a longer game meets the
/// fault in its later moves too.
pub(super) fn cause(problem: &Problem, samples: &[Sample]) -> Option<Cause> {
    let failing = samples.first().filter(|_| problem.counts_points())?;
    let openings = problem.openings(&failing.case, failing.number)?;
    let (best, next) = best_two(&openings)?;
    let (mut cases, mut wrong, mut others) = (0, 0, 0);
    for sample in samples.iter().filter(|sample| sample.case.has_the_shape_of(&failing.case)) {
        let openings = problem.openings(&sample.case, sample.number)?;
        let sole_best = best_two(&openings);
        cases += 1;
        if sample.got == sample.expected {
            others += usize::from(sole_best.is_some_and(|(its, _)| its.name != best.name));
        } else {
            sole_best.filter(|&(its, next)| its.name == best.name && falls_between(&sample.got, its, next))?;
            wrong += 1;
        }
    }
    if wrong < MIN_WRONG_ANSWERS || others < MIN_OTHER_CASES {
        return None;
    }
    let (name, truth) = (&best.name, &best.answer);
    let statement = match is_given_by(&failing.got, next) {
        true => format!(
            "The solution misjudges the first move {name}: it never tries that move, or values it too low. That move \
             gives {truth}, and {} gives the solution's answer.",
            next.name
        ),
        false => format!(
            "The solution misjudges the first move {name}. It takes that move to give {}, and it gives {truth}.",
            failing.got
        ),
    };
    let detail =
        format!("Of {cases} cases of this size it gets {wrong} wrong, and in each that move is the only best.");
    Some(Cause::new(statement, detail))
}

/// `None` unless one move is better than all the others.
fn best_two(openings: &[Opening]) -> Option<(&Opening, &Opening)> {
    let best = openings.iter().max_by_key(|opening| opening.lead)?;
    let next = openings.iter().filter(|other| other.name != best.name).max_by_key(|other| other.lead)?;
    (next.lead < best.lead).then_some((best, next))
}

/// A method's words come in quotes, also where the judge prints them bare.
fn is_given_by(answer: &str, opening: &Opening) -> bool {
    answer.trim_matches('"') == opening.answer.trim_matches('"')
}

fn falls_between(answer: &str, best: &Opening, next: &Opening) -> bool {
    let numbers = [answer, &best.answer, &next.answer].map(|text| text.parse::<i64>().ok());
    let is_between = |answer, best: i64, next| best.min(next) < answer && answer < best.max(next);
    is_given_by(answer, next)
        || matches!(numbers, [Some(answer), Some(best), Some(next)] if is_between(answer, best, next))
}
