//! A million piles against one pass that finds their nim-sum.

use stonewise::{Budget, ExplainOptions, Game, Kind, Ruleset};

use crate::Section;
use crate::common::rows::Random;
use crate::timing::{best_on_this_thread as best, header, rounded, show};

const PILES: usize = 1_000_000;

pub const SECTIONS: &[Section] = &[("piles", piles)];

/// A name, options, and the nim-value of a size.
type Rules = (&'static str, &'static [(&'static str, &'static str)], fn(u64, u64) -> u64);

/// Each formula gets its period at run time, as a program for any limits would.
const RULES: [(Rules, u64); 5] = [
    (("any count", &[], |size, _| size), 0),
    (("any count, misère", &[("misere", "true")], |size, _| size), 0),
    (("1 to 6", &[("max_take", "6")], |size, period| size % period), 7),
    (("3 to 7", &[("min_take", "3"), ("max_take", "7")], |size, period| size % period / 3), 10),
    (("1, 3 or 4", &[("counts", "1,3,4")], |size, period| [0, 1, 0, 1, 2, 3, 2][(size % period) as usize]), 7),
];

fn piles() {
    header(&["a move takes", "sizes below", "one pass", "Solve", "ChooseMove", "Explain's top ten"]);
    let mut top_ten = ExplainOptions::default();
    top_ten.max_rounds = 0;
    for (((name, options, value), period), limit) in
        RULES.into_iter().flat_map(|rules| [(rules, 100), (rules, 1_000_000_000_000)])
    {
        let ruleset = options
            .iter()
            .fold(Ruleset::new(Kind::Piles), |ruleset, (name, value)| ruleset.with_option(name, value).unwrap());
        let mut random = Random(1);
        let sizes: Vec<i64> = (0..PILES).map(|_| random.next() % limit).collect();
        let period = std::hint::black_box(period);
        let (pass, sum) = best(|| sizes.clone(), |sizes| nim_sum(sizes, period, value));

        let game = |sizes| Game::with_rules(ruleset.clone(), sizes).unwrap();
        let solve = best(|| sizes.clone(), |sizes| game(sizes).solve(&mut Budget::default()).unwrap()).0;
        let choose = best(|| sizes.clone(), |sizes| game(sizes).choose_move(50, 1, &mut Budget::default()).unwrap()).0;
        let (explain, explanation) =
            best(|| sizes.clone(), |sizes| game(sizes).explain(&top_ten, &mut Budget::default()).unwrap());
        assert_eq!(explanation.nim.unwrap().sum, sum);
        let passes = [solve, choose, explain].map(|time| rounded(time / pass)).join(" | ");
        println!("| {name} | 10^{} | {} | {passes} |", limit.ilog10(), show(pass));
    }
}

/// Checks nothing, and finds no move. Like the solver, it frees the sizes.
#[inline(always)]
fn nim_sum(sizes: Vec<i64>, period: u64, value: fn(u64, u64) -> u64) -> u64 {
    if period == 0 {
        return sizes.into_iter().fold(0, |sum, size| sum ^ size as u64);
    }
    sizes.into_iter().fold(0, |sum, size| sum ^ value(size as u64, period))
}
