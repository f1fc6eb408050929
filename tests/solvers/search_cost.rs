//! Work and memory, counted without a clock.

use stonewise::{Budget, ExplainOptions, Game, Kind};

use crate::common::rows::row;

/// The search's nodes at 100,000 stones, for Solve and for Explain. A change to the search that
/// moves these should move them down; paste the new figures from the failure.
const NODES: &[(&str, u64, u64)] = &[
    ("uniform", 1535, 15162),
    ("ones-and-twos", 841, 5240),
    ("equal", 6, 249),
    ("rising", 644, 9858),
    ("log-uniform", 6457, 12451),
    ("mostly-zeros", 822, 1167),
    ("heavy-tail", 19785, 40523),
    ("boulders", 2883, 5076),
    ("few-boulders", 1298, 3052),
    ("periodic", 20268, 49788),
    ("alternating", 3651, 5606),
    ("equal-with-flaws", 4913, 12117),
    ("fibonacci-word", 78686, 143073),
    ("noisy-ruler", 21785, 127374),
    ("one-negative", 4097, 16543),
    ("some-negative", 10378, 57209),
    ("all-negative", 9971, 25160),
    ("steep-ruler", 65643, 80644),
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
