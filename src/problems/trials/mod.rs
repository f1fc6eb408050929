//! The cases worth trying on a solution, all within the problem's limits.

mod maker;
mod shape;

use std::collections::HashSet;

use super::{Case, Input, Problem};
use maker::Maker;
use shape::Shape;

/// How many sizes, from the smallest, count as short in a row and in a pile.
const SHORT_ROWS: i64 = 12;
const SMALL_PILES: i64 = 40;
/// Traps are sought among this many cases of each size, up to this size.
const MISTAKE_ROUNDS: usize = 28;
const MISTAKE_SIZES: i64 = 24;
const LONGER_SIZES: i32 = 8;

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
        let per_input = problem.input.max_cases();
        let room = |inputs: usize, most: usize| (inputs * per_input).min(most);
        let simplest = edges(maker).next().expect("every problem allows a case");
        let others =
            |cases: &mut dyn Iterator<Item = Case>, count| different(cases.filter(|case| *case != simplest), count);
        let cases = match self {
            Self::Smallest => vec![simplest],
            Self::Edges => others(&mut edges(maker), room(10, 100)),
            Self::Exhaustive => others(&mut exhaustive(problem), room(11 * depth, 400)),
            Self::Random => others(&mut short(maker), room(12 * depth, 400)),
            Self::Mistakes => others(&mut traps(maker).into_iter(), room(14, 100)),
            Self::Longer => return longer(maker),
            Self::Largest => return largest(maker),
        };
        cases.chunks(per_input).map(<[Case]>::to_vec).collect()
    }
}

impl Problem {
    /// Whether it is fair to try a solution on this case.
    pub(crate) fn allows(&self, case: &Case) -> bool {
        let is_draw = || self.solve_row(&case.values).is_ok_and(|[first, second]| first == second);
        self.limits.allow(case) && !(self.limits.leaves_draws_open && is_draw())
    }

    fn short_sizes(&self) -> i64 {
        if self.is_on_a_pile() { SMALL_PILES } else { SHORT_ROWS }
    }
}

fn different(cases: impl Iterator<Item = Case>, count: usize) -> Vec<Case> {
    let mut seen = HashSet::new();
    cases.filter(|case| seen.insert(case.clone())).take(count).collect()
}

/// Starts with the simplest case of all. Sizes and shapes then change together, so that the first
/// few cases have some of each.
fn edges(maker: &mut Maker) -> impl Iterator<Item = Case> {
    let smallest = *maker.problem.sizes().start();
    let shapes = Shape::EDGES.into_iter().cycle();
    let sizes = (0..7).map(move |extra| smallest + extra).cycle();
    shapes.zip(sizes).take(7 * Shape::EDGES.len()).filter_map(|(shape, size)| maker.case(size, shape))
}

/// Every case over a few small values, from the smallest size up.
fn exhaustive(problem: &Problem) -> impl Iterator<Item = Case> {
    let limits = &problem.limits;
    let cases: Box<dyn Iterator<Item = Case>> = if !problem.is_on_a_pile() {
        let digits = [1, 2, -1, 0, 3, 4].into_iter().filter(|value| limits.values.range().contains(value));
        let digits: Vec<i64> = digits.take(4).collect();
        Box::new((limits.len.low as u32..=6).flat_map(move |len| {
            let digits = digits.clone();
            let row = move |code: usize| (0..len).map(|place| digits[(code >> (2 * place)) & 3]).collect();
            (0..4usize.pow(len)).map(row).map(Case::of)
        }))
    } else if limits.counts.high == 0 {
        Box::new(problem.sizes().map(|pile| Case::of(vec![pile])))
    } else {
        Box::new((1..=6).flat_map(move |pile| {
            let values: Vec<i64> = (pile..pile + limits.len.high).collect();
            let counts = |set: i64| (1..=9).filter(|count| (set >> (count - 1)) & 1 == 1).collect();
            (1..1 << 9).map(move |set| Case { values: values.clone(), counts: counts(set) })
        }))
    };
    cases.filter(|case| problem.allows(case))
}

fn short(maker: &mut Maker) -> impl Iterator<Item = Case> {
    let (smallest, sizes) = (*maker.problem.sizes().start(), maker.problem.short_sizes());
    // A stride that shares no factor with the number of sizes visits them all, the longer ones early.
    (1..2_000).filter_map(move |turn| maker.varied(smallest + turn * 7 % sizes, turn as usize))
}

/// Cases on which a known mistake gives the wrong answer: one for each mistake, then another, and so on.
fn traps(maker: &mut Maker) -> Vec<Case> {
    const EACH: usize = 8;
    let problem = maker.problem;
    let (smallest, largest) = problem.sizes().into_inner();
    let sizes = smallest + 2..=largest.min(MISTAKE_SIZES);
    let turns = (0..MISTAKE_ROUNDS).flat_map(|round| sizes.clone().map(move |size| (size, round)));
    let pool: Vec<Case> = turns.filter_map(|(size, round)| maker.varied(size, round)).collect();
    let right: Vec<_> = pool.iter().map(|case| problem.answers(std::slice::from_ref(case)).next()?.ok()).collect();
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
    let (from, to) = (problem.sizes().start() + problem.short_sizes(), *problem.sizes().end());
    let factor = (to as f64 / from as f64).powf(1.0 / f64::from(LONGER_SIZES));
    let input = |rung: i32| {
        let size = (from as f64 * factor.powi(rung)).round() as i64;
        // Few cases near the largest size, where one may take most of the time limit.
        let count = (to / size).min(1_000 / size).clamp(2, 10).min(problem.input.max_cases() as i64);
        different((rung as usize..100).filter_map(|turn| maker.varied(size, turn)), count as usize)
    };
    (0..LONGER_SIZES).map(input).collect()
}

/// The largest size and one less, since solutions differ on odd and even ones.
fn largest(maker: &mut Maker) -> Vec<Vec<Case>> {
    let (problem, size) = (maker.problem, *maker.problem.sizes().end());
    let full = if let Input::Counted(..) = problem.input { problem.input.max_cases() } else { 1 };
    let random = different((0..1_000).filter_map(|_| maker.decided_at_the_end(size)), full);
    let others = [
        maker.case(size, Shape::Highest),
        maker.case(size - 1, Shape::Extremes).map(|case| maker.closer(case)),
        maker.case(size - 1, Shape::Small),
        maker.case(size - 2, Shape::Skewed),
        maker.case(size - 3, Shape::Uniform),
    ];
    let others = different(others.into_iter().flatten().filter(|case| !random.contains(case)), 3);
    [random].into_iter().chain(others.into_iter().map(|case| vec![case])).collect()
}
