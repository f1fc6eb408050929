//! Rows where nearly every cut ties, which the search finishes with aligned cells and a rounded row.

use stonewise::{Budget, Game, Kind};

use super::value;
use crate::common::rows::row;
use crate::common::textbook;

#[test]
fn a_noisy_pattern_is_worth_what_the_table_says() {
    for (family, len) in
        [("noisy-ruler", 4_095), ("noisy-ruler", 3_000), ("nearly-equal", 4_095), ("noisy-sawtooth", 4_000)]
    {
        for seed in 0..3 {
            let values = row(family, len, seed);
            assert_eq!(value(&Game::new(Kind::SplitRow, values.clone()).unwrap()), textbook::split_row(&values));
        }
    }
}

/// Visiting every half would cost thousands of steps a stone on the ruler, and hundreds on the others.
#[test]
fn noise_does_not_make_the_search_visit_every_half() {
    for (family, len, steps_per_stone) in
        [("noisy-ruler", 524_287, 250), ("nearly-equal", 524_287, 80), ("noisy-sawtooth", 512_000, 250)]
    {
        let values = row(family, len, 1);
        let mirrored = values.iter().rev().copied().collect();
        let [plain, mirrored] = [values, mirrored].map(|values| {
            let mut budget = Budget::new(steps_per_stone * len as u64, 512 << 20);
            Game::new(Kind::SplitRow, values).unwrap().solve(&mut budget).expect(family).outcome.value
        });
        assert_eq!(plain, mirrored, "{family}");
    }
}
