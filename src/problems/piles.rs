//! Games on a pile: which takes they allow, and the results of many piles from one solve.

use std::collections::HashMap;

use super::{Answer, Case, MAX_STONES, Problem, Totals, best_totals, joined};
use crate::solver::{Error, Result, check_allocatable};
use crate::{Budget, Reason};

/// How many piles are solved in the search for a period.
const PERIOD_SEARCH: i64 = 2_048;
/// Takes above this make periods too long to look for.
const MAX_PERIODIC_TAKE: i64 = 32;

/// How many stones a move may take from a pile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Takes {
    UpTo(i64),
    Squares,
    /// One of the case's counts.
    Given,
}

impl Takes {
    /// The game's option that allows these takes from piles of up to `stones`.
    pub(super) fn option(self, given: &[i64], stones: i64) -> (&'static str, String) {
        let mut counts: Vec<i64> = match self {
            Self::UpTo(most) => return ("max_take", most.to_string()),
            Self::Squares => (1..=stones.isqrt()).map(|root| root * root).collect(),
            Self::Given => given.iter().copied().filter(|&count| count <= stones).collect(),
        };
        // An empty list would allow every count.
        if counts.is_empty() {
            counts.push(stones + 1);
        }
        ("counts", joined(&counts, ","))
    }

    pub(super) fn in_words(self) -> String {
        match self {
            Self::UpTo(most) => format!("a pile, max_take {most}"),
            Self::Squares => "a pile, counts the squares".into(),
            Self::Given => "a pile, counts from the input".into(),
        }
    }

    /// `None` if it grows with the pile.
    pub(super) fn largest(self, given: &[i64]) -> Option<i64> {
        match self {
            Self::UpTo(most) => Some(most),
            Self::Squares => None,
            Self::Given => given.iter().copied().max(),
        }
    }
}

/// Whether the first player wins, for every pile up to some size, in a game that the last move wins.
pub(super) struct Wins {
    /// By the pile's size, from 0.
    solved: Vec<bool>,
    /// If it is known, larger piles repeat the last this many results.
    period: Option<usize>,
}

impl Wins {
    pub(super) fn up_to(largest: i64, problem: &Problem, counts: &[i64]) -> Result<Self> {
        let reach = problem.game.takes.and_then(|takes| takes.largest(counts));
        if let Some(reach) = reach.filter(|&reach| largest > PERIOD_SEARCH && reach <= MAX_PERIODIC_TAKE) {
            let solved = solve_every_pile(PERIOD_SEARCH, problem, counts)?;
            if let Some(period) = period(&solved, reach as usize) {
                return Ok(Self { solved, period: Some(period) });
            }
        }
        Ok(Self { solved: solve_every_pile(largest, problem, counts)?, period: None })
    }

    pub(super) fn at(&self, pile: i64) -> bool {
        match self.period {
            Some(period) if pile >= self.solved.len() as i64 => {
                let start = self.solved.len() - period;
                self.solved[start + ((pile - start as i64) % period as i64) as usize]
            }
            _ => self.solved[pile as usize],
        }
    }
}

/// A pile's result follows from those of the `reach` piles below it. So if the last `reach` results
/// also stand together earlier, all that follows repeats with that distance: a proof, not a guess.
fn period(wins: &[bool], reach: usize) -> Option<usize> {
    let mut windows = wins.windows(reach).rev();
    let last = windows.next()?;
    windows.position(|window| window == last).map(|skipped| skipped + 1)
}

fn solve_every_pile(largest: i64, problem: &Problem, counts: &[i64]) -> Result<Vec<bool>> {
    let mut analyst = problem.game(ones(largest as u64)?, counts)?.analyst(Budget::default())?;
    // The list grows by doubling.
    check_allocatable(2 * largest as u64)?;
    (0..=largest as usize).map(|pile| Ok(analyst.net_of_last(pile)? > 0)).collect()
}

/// The row that a pile stands for.
pub(crate) fn ones(pile: u64) -> Result<Vec<i64>> {
    check_size(pile)?;
    check_allocatable(pile * size_of::<i64>() as u64)?;
    Ok(vec![1; pile as usize])
}

fn check_size(pile: u64) -> Result<()> {
    if pile <= MAX_STONES as u64 {
        return Ok(());
    }
    Err(Error::new(Reason::RowTooLong, format!("the pile has {pile} stones, and the limit is {MAX_STONES}")))
}

impl Problem {
    /// The sizes of the piles that a case wants results for.
    pub(crate) fn piles_asked(&self, case: &Case) -> Result<Vec<i64>> {
        match self.answer {
            Answer::Letters { every_pile: true, .. } => {
                check_size(case.largest_value() as u64)?;
                check_allocatable(case.largest_value() as u64 * size_of::<i64>() as u64)?;
                Ok((1..=case.largest_value()).collect())
            }
            _ => check_allocatable(size_of_val(&case.values[..]) as u64).map(|()| case.values.clone()),
        }
    }
}

/// Answers the cases of one input, with one solve for all those that have the same counts.
pub(super) struct Solved<'a> {
    problem: &'a Problem,
    cases: &'a [Case],
    wins: HashMap<&'a [i64], Wins>,
}

impl<'a> Solved<'a> {
    pub(super) fn new(problem: &'a Problem, cases: &'a [Case]) -> Self {
        Self { problem, cases, wins: HashMap::new() }
    }

    /// The totals of each pile that `case` asks about.
    pub(super) fn totals(&mut self, case: &'a Case) -> Result<Vec<Totals>> {
        let (problem, counts) = (self.problem, &case.counts[..]);
        let piles = problem.piles_asked(case)?.into_iter();
        if !problem.answer.is_about_the_winner() {
            return piles.map(|pile| best_totals(&problem.game(ones(pile as u64)?, counts)?)).collect();
        }
        if !self.wins.get(counts).is_some_and(|wins| wins.period.is_some() || case.largest_value() <= MAX_STONES) {
            // A pile past the limit is left for its own turn, so that an error names the right case.
            let sizes = self.cases.iter().filter(|other| other.counts == counts).map(Case::largest_value);
            let largest = sizes.filter(|&size| size <= MAX_STONES).fold(case.largest_value(), i64::max);
            self.wins.insert(counts, Wins::up_to(largest, problem, counts)?);
        }
        let wins = &self.wins[counts];
        check_allocatable((piles.len() * size_of::<Totals>()) as u64)?;
        Ok(piles.map(|pile| totals_of_a_win(wins.at(pile))).collect())
    }
}

pub(super) fn totals_of_a_win(first_wins: bool) -> Totals {
    if first_wins { [1, 0] } else { [0, 1] }
}
