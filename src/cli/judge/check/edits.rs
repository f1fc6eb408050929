//! The changes that make a case simpler, the boldest first.

use std::collections::BTreeSet;
use std::iter::successors;

use crate::problems::{Case, Problem};
use crate::script::Value;

/// In a list no longer than this, every place is tried.
const SHORT: usize = 32;
/// In a longer one, only this many stretches of each width.
const STRETCHES: usize = 8;

pub(super) struct Edit {
    target: Target,
    change: Change,
}

#[derive(Clone, Copy)]
enum Target {
    /// One row of the input with this index. A number is a row of one.
    Row { input: usize, row: usize },
    /// The rows of a list, of which some are removed.
    List { input: usize },
    /// Every row that is as long as the main one, since their values may belong together.
    Alike,
}

#[derive(Clone, Copy)]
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
    Divide(u64),
    /// Lowers all the numbers alike, until the least is 1.
    Lower,
    /// Changes all that equal a number, which keeps their tie.
    Replace(i64, i64),
    Set(usize, i64),
}

pub(super) fn of(case: &Case, problem: &Problem) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut add =
        |target, changes: Vec<Change>| edits.extend(changes.into_iter().map(|change| Edit { target, change }));
    let len = problem.size_of(case) as usize;
    if case.inputs.iter().filter(|value| matches!(value, Value::Row(row) if row.len() == len)).count() > 1 {
        add(Target::Alike, removals(len).collect());
    }
    for (input, value) in case.inputs.iter().enumerate() {
        let (rows, is_number) = (value.rows(), matches!(value, Value::Number(_)));
        if let Value::Rows(_) = value {
            add(Target::List { input }, removals(rows.len()).collect());
        }
        for (row, list) in rows.into_iter().enumerate().take(SHORT) {
            add(Target::Row { input, row }, changes(list, is_number || !problem.counts_points()));
        }
    }
    edits
}

/// The start and width of stretches, from half of the list down to single numbers.
fn stretches(len: usize) -> impl Iterator<Item = (usize, usize)> {
    let widths = successors(Some(len / 2), |&width| (width > 1).then(|| width.div_ceil(2))).filter(|&width| width > 0);
    widths.flat_map(move |width| starts(len, width).map(move |start| (start, width)))
}

fn removals(len: usize) -> impl Iterator<Item = Change> {
    stretches(len).map(|(start, width)| Change::Remove { start, width })
}

fn changes(list: &[i64], on_a_pile: bool) -> Vec<Change> {
    let len = list.len();
    let mut changes: Vec<_> = removals(len).collect();
    changes.extend([Change::Flatten { start: 0, width: len }, Change::Rank, Change::Lower]);
    changes.extend([1_000, 10, 2].map(Change::Divide));
    if len > SHORT {
        changes.extend(stretches(len).map(|(start, width)| Change::Flatten { start, width }));
        // The stretches skip places, so the last few numbers that are not 1 are each tried.
        let uneven: Vec<_> = (0..len).filter(|&index| list[index] != 1).take(SHORT + 1).collect();
        changes.extend(uneven.iter().filter(|_| uneven.len() <= SHORT).map(|&index| Change::Set(index, 1)));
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
    let size = number.saturating_abs();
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
fn complexity(number: i64) -> i128 {
    match i128::from(number) {
        number @ 1.. => 2 * (number - 1),
        number => 1 - 2 * number,
    }
}

/// Every edit lowers this, so shrinking ends.
fn weight(case: &Case) -> (usize, i128) {
    let rows: usize = case.inputs.iter().map(|value| value.rows().len()).sum();
    (rows + case.numbers().count(), case.numbers().map(complexity).sum())
}

impl Edit {
    /// The edited case, if it is simpler and within the problem's limits.
    pub(super) fn apply(&self, case: &Case, problem: &Problem) -> Option<Case> {
        let mut edited = case.clone();
        match self.target {
            Target::Row { input, row } => match &mut edited.inputs[input] {
                Value::Number(number) => {
                    let mut list = vec![*number];
                    self.change.apply(&mut list);
                    *number = list[0];
                }
                value => self.change.apply(&mut value.rows_mut()[row]),
            },
            Target::List { input } => {
                if let (Value::Rows(rows), Change::Remove { start, width }) = (&mut edited.inputs[input], self.change) {
                    rows.drain(start..start + width);
                }
            }
            Target::Alike => {
                let len = problem.size_of(case) as usize;
                let rows = edited.inputs.iter_mut().flat_map(Value::rows_mut);
                rows.filter(|row| row.len() == len).for_each(|row| self.change.apply(row));
            }
        }
        problem.mended(edited).filter(|edited| weight(edited) < weight(case) && problem.is_fair(edited))
    }
}

impl Change {
    fn apply(&self, list: &mut Vec<i64>) {
        let mut map = |new: &dyn Fn(i64) -> i64| list.iter_mut().for_each(|number| *number = new(*number));
        match *self {
            Self::Divide(by) => map(&|number| number.signum() * (number.unsigned_abs().div_ceil(by) as i64)),
            Self::Replace(old, new) => map(&|number| if number == old { new } else { number }),
            Self::Remove { start, width } => drop(list.drain(start..start + width)),
            Self::RemoveTwo(first, second) => {
                list.remove(second);
                list.remove(first);
            }
            Self::Merge(index) => {
                let merged = list.remove(index);
                list[index - 1] = list[index - 1].saturating_add(merged);
            }
            Self::Flatten { start, width } => list[start..start + width].fill(1),
            Self::Rank => {
                let sorted: Vec<i64> = list.iter().copied().collect::<BTreeSet<_>>().into_iter().collect();
                list.iter_mut().for_each(|number| *number = sorted.partition_point(|other| other <= number) as i64);
            }
            Self::Lower => {
                let excess = list.iter().min().map_or(0, |least| least.saturating_sub(1));
                list.iter_mut().for_each(|number| *number = number.saturating_sub(excess));
            }
            Self::Set(index, new) => list[index] = new,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Budget;
    use crate::problems::{Stage, catalogue};

    #[test]
    fn every_edited_case_is_one_that_judge_reads_and_answers() {
        for problem in catalogue::problems() {
            let (problem, name) = (&problem, problem.name());
            let cases = Stage::Edges.inputs(problem, 0, 1).concat();
            let edits_of = |case| of(case, problem).into_iter().filter_map(|edit| edit.apply(case, problem));
            let edited: Vec<Case> = cases.iter().skip(3).take(2).flat_map(edits_of).take(40).collect();
            assert!(!edited.is_empty(), "{name}");
            for case in edited.chunks(1) {
                let read = problem.read(&problem.write(case)).unwrap();
                assert_eq!(read.cases, case, "{name}");
                let judged = problem.judge(&read, &mut Budget::default(), |_| {}).unwrap();
                assert_eq!(judged.outside_limits, None, "{name}");
            }
        }
    }
}
