//! Every method, with the options that ask the most of it. A refusal is timed like an answer.

use std::hint::black_box;

use stonewise::{Budget, ExplainOptions, ReviewOptions};

use crate::games::Case;

const MAX_LISTED: usize = 10_000;

/// Returns the steps that it spent, unless the library keeps the budget.
pub type Method = fn(&Case, Budget) -> Option<u64>;

pub const METHODS: &[(&str, Method)] = &[
    ("making the game", |case, budget| counted(budget, |budget| case.make.as_ref().map(|make| make(budget)))),
    ("Solve", |case, budget| counted(budget, |budget| case.game.solve(budget))),
    ("Explain", |case, budget| explain(case, budget, |_| ())),
    ("Explain, 10,000 moves", |case, budget| explain(case, budget, |options| options.max_moves = MAX_LISTED)),
    ("Explain, 10,000 rounds and greed", |case, budget| {
        explain(case, budget, |options| (options.max_rounds, options.include_greedy) = (MAX_LISTED, true))
    }),
    ("Explain, the table", |case, budget| {
        explain(case, budget, |options| (options.include_table, options.whole_table) = (true, true))
    }),
    ("Explain, the table's moves", |case, budget| {
        explain(case, budget, |options| (options.include_table, options.table_moves) = (true, true))
    }),
    ("ChooseMove", |case, budget| counted(budget, |budget| case.game.choose_move(30, 1, budget))),
    ("Review", |case, budget| {
        counted(budget, |budget| case.game.review(&case.moves, &ReviewOptions::default(), budget))
    }),
    ("Replay", |case, budget| {
        black_box(case.game.replay(budget).map(Iterator::count).ok());
        None
    }),
    ("Replay from the last round", |case, budget| {
        black_box(case.game.replay(budget).and_then(|mut replay| replay.skip_to(usize::MAX - 1)).ok());
        None
    }),
    ("Generate", |case, budget| counted(budget, |budget| case.generator.as_ref().map(|each| each.puzzle(0, budget)))),
];

fn counted<T>(mut budget: Budget, call: impl FnOnce(&mut Budget) -> T) -> Option<u64> {
    black_box(call(&mut budget));
    Some(budget.steps_used())
}

fn explain(case: &Case, budget: Budget, set: impl FnOnce(&mut ExplainOptions)) -> Option<u64> {
    let mut options = ExplainOptions::default();
    set(&mut options);
    counted(budget, |budget| case.game.explain(&options, budget))
}
