//! Work and memory, counted without a clock.

use stonewise::{Budget, ExplainOptions, Game, Kind};

use crate::common::rows::row;

/// The search's nodes at 100,000 stones, for Solve and for Explain. A change to the search that
/// moves these should move them down; paste the new figures from the failure.
const NODES: &[(&str, u64, u64)] = &[
    ("uniform", 3155, 17025),
    ("ones-and-twos", 2019, 7354),
    ("equal", 6, 249),
    ("rising", 1071, 14211),
    ("log-uniform", 5966, 11449),
    ("mostly-zeros", 1088, 1437),
    ("heavy-tail", 20847, 30098),
    ("boulders", 2570, 4396),
    ("few-boulders", 1173, 2657),
    ("periodic", 23015, 37373),
    ("alternating", 2781, 4303),
    ("equal-with-flaws", 3300, 6132),
    ("fibonacci-word", 70213, 130797),
    ("steep-ruler", 155998, 182827),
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
