//! Work and memory, counted without a clock.

use stonewise::{Budget, ExplainOptions, Game, Kind};

use crate::common::rows::row;

/// The search's nodes at 100,000 stones, for Solve and for Explain. A change to the search that
/// moves these should move them down; paste the new figures from the failure.
const NODES: &[(&str, u64, u64)] = &[
    ("uniform", 2116, 12414),
    ("ones-and-twos", 1361, 5304),
    ("equal", 4, 221),
    ("rising", 583, 11411),
    ("log-uniform", 5875, 12289),
    ("mostly-zeros", 1037, 1443),
    ("heavy-tail", 28700, 40797),
    ("boulders", 2925, 5113),
    ("few-boulders", 1326, 3040),
    ("periodic", 26821, 42784),
    ("alternating", 4536, 6416),
    ("equal-with-flaws", 5880, 11853),
    ("fibonacci-word", 83707, 145829),
    ("noisy-ruler", 25228, 101839),
    ("one-negative", 6109, 32240),
    ("some-negative", 11303, 64584),
    ("all-negative", 9971, 32272),
    ("steep-ruler", 55750, 64400),
];
const STEPS_PER_NODE: u64 = 100;

#[test]
fn the_search_visits_the_pinned_number_of_nodes() {
    let measure = |&(family, ..): &(&'static str, u64, u64)| {
        let game = Game::new(Kind::SplitRow, row(family, 100_000, 1)).unwrap();
        let (mut solving, mut explaining) = (Budget::default(), Budget::default());
        game.solve(&mut solving).unwrap();
        game.explain(&ExplainOptions::default(), &mut explaining).unwrap();
        (family, solving.steps_used() / STEPS_PER_NODE, explaining.steps_used() / STEPS_PER_NODE)
    };
    assert_eq!(NODES.iter().map(measure).collect::<Vec<_>>(), NODES);
}
