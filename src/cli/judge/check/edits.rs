//! The changes that make a case simpler, the boldest first.

use std::collections::BTreeSet;
use std::iter::successors;

use crate::problems::{Case, Problem};

/// In a list no longer than this, every place is tried.
const SHORT: usize = 32;
/// In a longer one, only this many stretches of each width.
const STRETCHES: usize = 8;

pub(super) struct Edit {
    of_counts: bool,
    change: Change,
}

enum Change {
    Remove {
        start: usize,
        width: usize,
    },
    RemoveTwo(usize, usize),
    /// Adds a number to the one before it.
    Merge(usize),
    Flatten {
        start: usize,
        width: usize,
    },
    /// Replaces the numbers by their places in sorted order.
    Rank,
    Divide(i64),
    /// Lowers all the numbers alike, until the least is 1.
    Lower,
    /// Changes all that equal a number, which keeps their tie.
    Replace(i64, i64),
    Set(usize, i64),
}

pub(super) fn of(case: &Case, on_a_pile: bool) -> Vec<Edit> {
    let edits = |of_counts, list| changes(list, on_a_pile).into_iter().map(move |change| Edit { of_counts, change });
    edits(false, &case.values).chain(edits(true, &case.counts)).collect()
}

fn changes(list: &[i64], on_a_pile: bool) -> Vec<Change> {
    let len = list.len();
    let widths =
        || successors(Some(len / 2), |&width| (width > 1).then(|| width.div_ceil(2))).filter(|&width| width > 0);
    let stretches = || widths().flat_map(|width| starts(len, width).map(move |start| (start, width)));
    let mut changes: Vec<_> = stretches().map(|(start, width)| Change::Remove { start, width }).collect();
    changes.extend([Change::Flatten { start: 0, width: len }, Change::Rank, Change::Lower]);
    changes.extend([1_000, 10, 2].map(Change::Divide));
    if len > SHORT {
        changes.extend(stretches().map(|(start, width)| Change::Flatten { start, width }));
        return changes;
    }
    changes.extend((1..len).map(Change::Merge));
    for (index, &number) in list.iter().enumerate() {
        let starts_a_tie = !list[..index].contains(&number) && list[index + 1..].contains(&number);
        for simpler in simpler_numbers(number, on_a_pile) {
            changes.extend(starts_a_tie.then_some(Change::Replace(number, simpler)));
            changes.push(Change::Set(index, simpler));
        }
    }
    // Whose turn it is often decides a failure, and only an even number of stones keeps that.
    changes.extend((0..len).flat_map(|second| (0..second).map(move |first| Change::RemoveTwo(first, second))));
    changes
}

fn starts(len: usize, width: usize) -> impl Iterator<Item = usize> {
    let last = len - width;
    let stride = if len <= SHORT { 1 } else { width.max(len / STRETCHES) };
    (0..last).step_by(stride).chain([last])
}

/// Round numbers, which are easy to read and few. A pile's result turns on its exact size, so it also
/// tries the near and the small ones.
fn simpler_numbers(number: i64, on_a_pile: bool) -> Vec<i64> {
    let size = number.abs();
    let unit = 10_i64.pow(size.max(1).ilog10());
    let tenth = (unit / 10).max(1);
    let mut sizes = BTreeSet::from([1, 2, size / 10, size / 2]);
    sizes.extend([unit, tenth].map(|unit| (size - 1) / unit * unit));
    if on_a_pile {
        sizes.extend((1..=12).flat_map(|small| [small, size - small]));
    }
    let signed = sizes.into_iter().filter(|&smaller| 0 < smaller && smaller < size).map(|size| size * number.signum());
    [1, 0].into_iter().chain(signed).filter(|&simpler| complexity(simpler) < complexity(number)).collect()
}

/// 1 is simplest, so that a 0 or a minus sign in a shrunken case is there for a reason.
fn complexity(number: i64) -> i64 {
    match number {
        1.. => 2 * (number - 1),
        _ => 1 - 2 * number,
    }
}

/// Every edit lowers this, so shrinking ends.
fn weight(case: &Case) -> (usize, i64) {
    let numbers = || case.values.iter().chain(&case.counts);
    (numbers().count(), numbers().copied().map(complexity).sum())
}

impl Edit {
    /// The edited case, if it is simpler and within the problem's limits.
    pub(super) fn apply(&self, case: &Case, problem: &Problem) -> Option<Case> {
        let mut edited = case.clone();
        self.change.apply(if self.of_counts { &mut edited.counts } else { &mut edited.values });
        problem.limits.mend(&mut edited);
        (weight(&edited) < weight(case) && problem.allows(&edited)).then_some(edited)
    }
}

impl Change {
    fn apply(&self, list: &mut Vec<i64>) {
        let mut map = |new: &dyn Fn(i64) -> i64| list.iter_mut().for_each(|number| *number = new(*number));
        match *self {
            Self::Divide(by) => map(&|number| number.signum() * ((number.abs() + by - 1) / by)),
            Self::Replace(old, new) => map(&|number| if number == old { new } else { number }),
            Self::Remove { start, width } => drop(list.drain(start..start + width)),
            Self::RemoveTwo(first, second) => {
                list.remove(second);
                list.remove(first);
            }
            Self::Merge(index) => {
                let merged = list.remove(index);
                list[index - 1] += merged;
            }
            Self::Flatten { start, width } => list[start..start + width].fill(1),
            Self::Rank => {
                let sorted: Vec<i64> = list.iter().copied().collect::<BTreeSet<_>>().into_iter().collect();
                list.iter_mut().for_each(|number| *number = sorted.partition_point(|other| other <= number) as i64);
            }
            Self::Lower => {
                let excess = list.iter().min().map_or(0, |least| least - 1);
                list.iter_mut().for_each(|number| *number -= excess);
            }
            Self::Set(index, new) => list[index] = new,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::{ALL, Stage};

    #[test]
    fn every_edited_case_is_one_that_judge_reads_and_answers() {
        for problem in ALL {
            let cases = Stage::Random.inputs(problem, 0, 1).concat();
            let edits_of =
                |case| of(case, problem.is_on_a_pile()).into_iter().filter_map(|edit| edit.apply(case, problem));
            let edited: Vec<Case> = cases.iter().take(4).flat_map(edits_of).collect();
            assert!(!edited.is_empty(), "{}", problem.name);
            for case in edited.chunks(1) {
                assert_eq!(problem.read(&problem.write(case)).unwrap().1, case);
                assert_eq!(problem.limits.broken_by(&case[0], problem.is_on_a_pile()), None);
                assert!(problem.answers(case).all(|answer| answer.is_ok()), "{}: {case:?}", problem.name);
            }
        }
    }
}
