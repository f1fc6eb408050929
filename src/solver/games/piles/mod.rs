//! Nim and its family: a move takes stones from one pile, and only the last move counts.
//!
//! This module knows one pile, on which a choice is a count. [`sum`](crate::solver::sum) plays them together.

mod computed;
mod counts;
mod divisor;
#[cfg(feature = "server")]
mod lone;
mod options;
mod periodic;
mod values;
mod words;

use std::sync::{Arc, OnceLock};

use self::counts::PileCounts;
#[cfg(feature = "server")]
pub(crate) use self::lone::LonePile;
pub(crate) use self::options::PileOptions;
use self::values::Values;
use crate::solver::shared::vectors;
use crate::solver::sum::{Left, MAX_LISTED_PILES, Pile, Step, Sum};
use crate::solver::{About, Action, Alias, Argument, Budget, Columns, Error, Kind, Marks, Move, Notation, Period};
use crate::solver::{Presentation, Proposal, Reason, Result, Row, Rules, TableLayout, phrase};

pub(in crate::solver) static ABOUT: About = About {
    name: "piles",
    title: "Nim",
    rules: "Two players take turns to take stones from one pile. Unless stated otherwise, a move takes any number \
            of stones, and whoever makes the last move wins. Each value is the size of a pile.",
    recurrence: "A pile's nim-value is the least number, from 0 up, that is not the nim-value of a size that one move \
                 can leave. The nim-sum of several piles is the exclusive or of their nim-values: their sum in \
                 binary, without carrying. In normal play the player to move loses exactly when it is 0.",
    aliases: &[Alias::plain("nim")],
    options: options::SPECS,
    players: 2,
    presentation: Presentation {
        notation: &NOTATION,
        marks: Marks { meaning: "taken", ..Marks::TAKEN },
        table: TableLayout { columns: Columns::Nothing, meaning: "in one pile" },
        counts_points: false,
    },
    example: &[3, 4, 5],
    max_len: 10_000_000,
    long_rows: None,
    build: |_| unreachable!("piles are not kept as a row"),
};

static NOTATION: Notation = Notation {
    guide: "3@1 takes three stones from the pile at index 1, counting from 0; 3 will do where only one pile has a move",
    caption: "how many stones each move takes, and the index of its pile",
    read: |word| {
        let (count, pile) = word.split_once('@').map_or((word, None), |(count, pile)| (count, Some(pile)));
        // Indexes travel in 32 bits.
        let pile = pile.map(str::parse::<u32>).transpose().ok()?.map(|pile| pile as usize);
        Some(Proposal::Reduce { count: count.parse().ok()?, pile })
    },
    shorten: |written| written,
};

struct CountedPile {
    counts: PileCounts,
    is_misere: bool,
    /// No pile is larger, at any point of the game.
    largest: u64,
    /// The period, once it has been looked for.
    period: OnceLock<Option<Period>>,
}

/// The options have no fault. One pass over the sizes, and one more if the counts have a limit.
fn game(options: &PileOptions, sizes: Vec<i64>) -> Result<Arc<dyn Rules>> {
    let counts = options.allowed.clone();
    let too_few = (counts.least() - 1).min(i64::MAX as u64) as i64;
    let add = |(bits, movable, total): (i64, usize, u64), &size: &i64| {
        (bits | size, movable + usize::from(size > too_few), total.wrapping_add(size as u64))
    };
    let (bits, movable, wrapped_total) = vectors::widest(
        #[inline(always)]
        || sizes.iter().fold((0, 0, 0), add),
    );
    if let Some(index) = (bits < 0).then(|| sizes.iter().position(|&size| size < 0)).flatten() {
        let message = format!("pile {index} has {} stones; a pile's size is 0 or more", sizes[index]);
        return Err(Error::at(Reason::InvalidOption, Argument::Row(Kind::Piles), message));
    }
    // No size passes `bits`, which mostly shows that the sum has not wrapped.
    let total: u128 = match (bits as u64).checked_mul(sizes.len() as u64) {
        Some(_) => wrapped_total.into(),
        None => sizes.iter().map(|&size| size as u128).sum(),
    };
    if total > Row::MAX_MAGNITUDE.into() {
        let message = format!("the piles have {total} stones together; the most allowed is 10^18");
        return Err(Error::at(Reason::ValuesTooLarge, Argument::Row(Kind::Piles), message));
    }
    let largest = match counts {
        PileCounts::Range { most: u64::MAX, .. } => bits,
        _ => vectors::widest(
            #[inline(always)]
            || sizes.iter().copied().fold(0, i64::max),
        ),
    };
    let pile = CountedPile { counts, is_misere: options.misere, largest: largest as u64, period: OnceLock::new() };
    Ok(Arc::new(Sum::new(pile, sizes, movable)))
}

impl CountedPile {
    /// The pile that a move without one means.
    fn only_movable(&self, sizes: &[i64], movable: usize) -> std::result::Result<usize, String> {
        let only = sizes.iter().position(|&size| self.move_count(size) > 0).filter(|_| movable == 1);
        only.ok_or_else(|| format!("the move names no pile, and {movable} piles have a move; add the pile's index"))
    }
}

impl Pile for CountedPile {
    type Values = Values;

    const KIND: Kind = Kind::Piles;
    const TIES_GO_BY_CHOICE: bool = true;

    #[inline]
    fn move_count(&self, size: i64) -> u64 {
        self.counts.up_to(size as u64)
    }

    fn choice(&self, index: u64) -> u64 {
        self.counts.get(index)
    }

    fn index_of(&self, count: u64) -> u64 {
        self.counts.up_to(count) - 1
    }

    fn left(&self, size: i64, count: u64) -> Left<'_> {
        Left::One(size - count as i64)
    }

    fn first_exhausting(&self, size: i64, _budget: &mut Budget) -> Result<Option<u64>> {
        let index = self.counts.up_to(size as u64 - self.counts.least());
        Ok((index < self.move_count(size)).then(|| self.counts.get(index)))
    }

    fn last_move_gain(&self) -> i64 {
        if self.is_misere { -1 } else { 1 }
    }

    fn to_move(&self, Step { pile, choice }: Step, _size: i64) -> Move {
        Move::Reduce { count: choice, pile }
    }

    fn check(&self, proposal: Proposal, sizes: &[i64], movable: usize) -> std::result::Result<Step, String> {
        let Proposal::Reduce { count, pile } = proposal else {
            return Err("a move of this game reduces a pile; give its count and its pile".into());
        };
        let pile = pile.map_or_else(|| self.only_movable(sizes, movable), Ok)?;
        let Some(&size) = sizes.get(pile) else {
            return Err(format!("there is no pile {pile}; use {}", phrase::choices(0, sizes.len() - 1)));
        };
        match self.move_count(size) {
            _ if count <= size as u64 && self.counts.contains(count) => Ok(Step { pile, choice: count }),
            0 => Err(format!("pile {pile} has {}, and no move; choose another pile", words::stones(size as u64))),
            _ => Err(format!(
                "cannot take {} from pile {pile}, which has {size}; the count must be {} there",
                words::stones(count),
                words::counts(&self.counts, size as u64)
            )),
        }
    }

    fn action(&self, Step { pile, choice }: Step, size: i64) -> Action {
        let object = match size as u64 - choice {
            0 if size == 1 => format!("the one stone of pile {pile}"),
            0 => format!("all {size} stones of pile {pile}"),
            left => format!("{} from pile {pile}, leaving {left}", words::stones(choice)),
        };
        Action { verb: "take", object }
    }

    fn rows(&self, sizes: &[i64], _budget: &mut Budget) -> Result<Vec<Vec<i64>>> {
        Ok(Vec::from_iter((sizes.len() <= MAX_LISTED_PILES).then(|| sizes.to_vec())))
    }

    fn values(&self, budget: &mut Budget) -> Result<Values> {
        Values::new(&self.counts, self.largest, budget)
    }

    fn period(&self, values: &Values, budget: &mut Budget) -> Result<Option<Period>> {
        if let Some(&period) = self.period.get() {
            return Ok(period);
        }
        let period = values.period(&self.counts, budget)?;
        Ok(*self.period.get_or_init(|| period))
    }

    fn pattern(&self, values: &Values, budget: &mut Budget) -> Result<Option<String>> {
        words::pattern(&self.counts, self.is_misere, self.period(values, budget)?, budget)
    }
}
