//! Work and memory, counted without a clock.

use stonewise::{Budget, ExplainOptions, Game, Kind};

use crate::common::rows::row;

/// The search's nodes at 100,000 stones, for Solve and for Explain. A change to the search that
/// moves these should move them down; paste the new figures from the failure.
const NODES: &[(&str, u64, u64)] = &[
    ("uniform", 2136, 12430),
    ("ones-and-twos", 1366, 5304),
    ("equal", 4, 221),
    ("rising", 586, 11167),
    ("log-uniform", 5881, 12296),
    ("mostly-zeros", 1035, 1442),
    ("heavy-tail", 28783, 40820),
    ("boulders", 2925, 5112),
    ("few-boulders", 1326, 3042),
    ("periodic", 26821, 42784),
    ("alternating", 4529, 6409),
    ("equal-with-flaws", 5877, 11850),
    ("fibonacci-word", 83707, 145737),
    ("noisy-ruler", 25227, 102376),
    ("one-negative", 6109, 32245),
    ("some-negative", 11303, 64584),
    ("all-negative", 9971, 27449),
    ("steep-ruler", 55727, 64366),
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
