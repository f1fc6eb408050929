//! The cases worth trying on a solution, all within the problem's limits.
//!
//! Short cases come first: tied and extreme values, tiny cases in order, random ones, and traps on which a known
//! mistake gives the wrong answer. Longer ones follow, up to the largest. Where the answer is only who wins, the cases
//! include close games and losing piles, since a small fault changes the answer to few others.

mod affordable;
mod alike;
mod close;
mod grouping;
mod single;
mod swing;
#[cfg(test)]
pub(super) mod tests;
mod tiny;

use std::collections::HashSet;

use super::dealing::Maker;
use super::dealing::pattern::{self, Pattern};
use super::{Bounds, Case, Problem};

/// How many sizes, from the smallest, count as short in a row and in a pile.
const SHORT_ROWS: i64 = 12;
const SMALL_PILES: i64 = 40;
/// Traps are sought among this many cases of each size, up to this size.
const MISTAKE_ROUNDS: usize = 28;
const MISTAKE_SIZES: i64 = 24;
const LONGER_SIZES: i32 = 8;
/// Where an input counts its cases, one has up to this many of the largest size.
const LARGEST_CASES: i64 = 10;
/// Another has all that it may, up to this many. Its rows are no longer than this, unless the problem bounds their sum.
const MOST_CASES: i64 = 200_000;
const LENGTH_AMONG_MANY: i64 = 100;

/// A kind of case. Together the stages fill at most 60 inputs, at a depth of 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Smallest,
    Edges,
    Exhaustive,
    Random,
    Mistakes,
    Longer,
    Largest,
}

impl Stage {
    /// Short cases come first, since they are quick to run and easy to understand.
    pub(crate) const ALL: [Self; 7] =
        [Self::Smallest, Self::Edges, Self::Exhaustive, Self::Random, Self::Mistakes, Self::Longer, Self::Largest];

    /// A word for the names of files, and a phrase for people.
    pub(crate) fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Smallest => ("smallest", "the smallest size"),
            Self::Edges => ("edges", "tied and extreme values"),
            Self::Exhaustive => ("tiny", "tiny cases, in order"),
            Self::Random => ("random", "short random cases"),
            Self::Mistakes => ("traps", "traps for known mistakes"),
            Self::Longer => ("longer", "longer cases"),
            Self::Largest => ("largest", "the largest size"),
        }
    }

    /// The cases of each input. `depth` multiplies the short ones where an input holds only a few.
    pub(crate) fn inputs(self, problem: &Problem, seed: u64, depth: usize) -> Vec<Vec<Case>> {
        let maker = &mut Maker::new(problem, seed, self as u64);
        let per_input = problem.max_cases();
        let room = |inputs: usize, most: usize| (inputs * per_input).min(most);
        let simplest = edges(maker).next().unwrap_or_else(|| problem.example());
        let others =
            |cases: &mut dyn Iterator<Item = Case>, count| different(cases.filter(|case| *case != simplest), count);
        let cases = match self {
            Self::Smallest => vec![simplest],
            Self::Edges => others(&mut edges(maker), room(10, 100)),
            Self::Exhaustive => others(&mut problem.allowed_while_cheap(tiny::cases(problem)), room(11 * depth, 400)),
            Self::Random => others(&mut short(maker), room(12 * depth, 400)),
            Self::Mistakes => {
                others(&mut own_traps(problem).chain(traps(maker)), room(14, 100).max(problem.keys().traps.len()))
            }
            Self::Longer => return longer(maker),
            Self::Largest => return largest(maker),
        };
        problem.shared_among_inputs(cases)
    }
}

impl Problem {
    pub(crate) fn has_shortcut(&self) -> bool {
        self.script.has("shortcut")
    }

    /// Whether a game's margin is known at every size, so that it can be made close.
    pub(super) fn has_close_scores(&self) -> bool {
        self.counts_points() && self.built_in.is_some() && !self.has_shortcut()
    }

    /// Whether it is fair to try a solution on this case, and its answer can be had.
    pub(crate) fn allows(&self, case: &Case) -> bool {
        self.keeps_limits(case) && self.is_fair(case)
    }

    /// As [`Self::allows`], for a case within the limits.
    pub(crate) fn is_fair(&self, case: &Case) -> bool {
        let is_draw = || self.trial_totals(case).is_some_and(|[first, second]| first == second);
        self.is_within_reach(case) && !(self.keys().avoid_draws && is_draw())
    }

    /// How many sizes, from the smallest, count as short.
    fn short_sizes(&self) -> i64 {
        let usual = if self.main_input().is_number() { SMALL_PILES } else { SHORT_ROWS };
        usual.min(self.sizes().most.saturating_sub(self.sizes().least).saturating_add(1))
    }
}

fn different(cases: impl Iterator<Item = Case>, count: usize) -> Vec<Case> {
    let mut seen = HashSet::new();
    cases.filter(|case| seen.insert(case.clone())).take(count).collect()
}

/// Starts with the simplest case of all. Sizes and patterns then change together, so that the first
/// few cases have some of each.
fn edges(maker: &mut Maker) -> impl Iterator<Item = Case> {
    let smallest = maker.problem.sizes().least;
    let patterns = Pattern::EDGES.into_iter().cycle();
    let sizes = (0..7).map(move |extra| smallest.saturating_add(extra)).cycle();
    patterns.zip(sizes).take(7 * Pattern::EDGES.len()).filter_map(|(pattern, size)| maker.case(size, pattern))
}

fn short(maker: &mut Maker) -> impl Iterator<Item = Case> {
    let (smallest, sizes) = (maker.problem.sizes().least, maker.problem.short_sizes());
    // A stride that shares no factor with the number of sizes visits them all, the longer ones early.
    let stride = if sizes % 7 == 0 { 11 } else { 7 };
    (1..2_000).filter_map(move |turn| maker.varied(smallest + turn * stride % sizes, turn as usize))
}

fn own_traps(problem: &Problem) -> impl Iterator<Item = Case> {
    problem.keys().traps.iter().map(|inputs| Case { inputs: inputs.clone() }).filter(|case| problem.is_fair(case))
}

/// Cases on which a known mistake gives the wrong answer: one for each mistake, then another, and so on.
fn traps(maker: &mut Maker) -> Vec<Case> {
    const EACH: usize = 8;
    let problem = maker.problem;
    if problem.mistakes().next().is_none() {
        return Vec::new();
    }
    let Bounds { least, most } = problem.sizes();
    let sizes = least.max(0).saturating_add(2)..=most.min(MISTAKE_SIZES);
    let turns = (0..MISTAKE_ROUNDS).flat_map(|round| sizes.clone().map(move |size| (size, round)));
    let pool: Vec<Case> = turns.filter_map(|(size, round)| maker.varied(size, round)).collect();
    let right: Vec<_> = pool.iter().map(|case| problem.trial_answer(case)).collect();
    let mut found = Vec::new();
    for mistake in problem.mistakes() {
        let shows = |(case, right): &(&Case, &Option<String>)| {
            mistake.answer(problem, case, 1).is_some_and(|wrong| Some(wrong) != **right)
        };
        found.extend(pool.iter().zip(&right).filter(shows).take(EACH).map(|(case, _)| case.clone()).enumerate());
    }
    found.sort_by_key(|&(rank, _)| rank);
    found.into_iter().map(|(_, case)| case).collect()
}

/// An input for each of some sizes that rise by one factor from the short ones towards the largest.
fn longer(maker: &mut Maker) -> Vec<Vec<Case>> {
    let problem = maker.problem;
    let (from, to) = (problem.sizes().least.saturating_add(problem.short_sizes()).max(1), problem.sizes().most);
    if from > to {
        return Vec::new();
    }
    let factor = (to as f64 / from as f64).powf(1.0 / f64::from(LONGER_SIZES));
    let input = |rung: i32| {
        let size = (from as f64 * factor.powi(rung)).round() as i64;
        // Few cases near the largest size, where one may take most of the time limit.
        let count = (to / size).min(1_000 / size).clamp(2, 10).min(problem.max_cases() as i64);
        let mut cases = different((rung as usize..100).filter_map(|turn| maker.varied(size, turn)), count as usize);
        if rung % 2 == 1 {
            // They come first, and in another order each time, since an input may have room for only one case.
            let mut swinging = maker.swinging(if rung + 1 == LONGER_SIZES { to } else { size });
            let turns = (rung as usize / 2).min(swinging.len());
            swinging.rotate_left(turns);
            cases.splice(..0, swinging);
        }
        cases.truncate(problem.room_for(&cases));
        cases
    };
    (0..LONGER_SIZES).map(input).filter(|cases| !cases.is_empty()).collect()
}

/// The largest size and one less, since solutions differ on odd and even ones. Then the most cases.
fn largest(maker: &mut Maker) -> Vec<Vec<Case>> {
    let (problem, size) = (maker.problem, maker.problem.sizes().most);
    let full = problem.case_counts().filter(|_| !problem.is_searched()).map_or(1, |counts| counts.most);
    let fitting = problem.keys().total_length.map_or(full, |total| total / size.max(1));
    let count = full.min(fitting).clamp(1, LARGEST_CASES) as usize;
    let mut random = different((0..4 * count + 8).filter_map(|_| maker.decided_at_the_end(size)), count);
    random.truncate(problem.room_for(&random));
    let wanted = [
        (0, Pattern::Highest),
        (1, Pattern::Extremes),
        (1, Pattern::Small),
        (2, Pattern::Skewed),
        (3, Pattern::Uniform),
    ];
    let others = wanted.into_iter().filter_map(|(less, pattern)| {
        let case = maker.case(size.saturating_sub(less), pattern)?;
        Some(if pattern == Pattern::Extremes { maker.closer(case) } else { case })
    });
    let others = different(others.filter(|case| !random.contains(case)), 3).into_iter().map(|case| vec![case]);
    let many = if full > count as i64 { most_cases(maker, full.min(MOST_CASES)) } else { Vec::new() };
    [random].into_iter().chain(others).chain([many]).filter(|cases| !cases.is_empty()).collect()
}

/// For solutions that clear a large table, or work one out, for each case.
fn most_cases(maker: &mut Maker, count: i64) -> Vec<Case> {
    let (problem, total) = (maker.problem, maker.problem.keys().total_length);
    let size = match total {
        _ if problem.main_input().is_number() => problem.sizes().most,
        Some(total) => total / count,
        None => LENGTH_AMONG_MANY.min(MOST_CASES / count),
    };
    let make = |turn: usize| {
        let size = if problem.main_input().is_number() { maker.size_up_to(size) } else { size };
        maker.case(size, Pattern::RANDOM[turn % Pattern::RANDOM.len()])
    };
    let mut cases: Vec<Case> = (0..count as usize).filter_map(make).collect();
    cases.truncate(problem.within_total_length(&cases));
    cases
}
