//! Work and memory, counted without a clock.

use stonewise::{Budget, ExplainOptions, Game, Kind};

use crate::common::rows::row;

/// The search's nodes at 100,000 stones, for Solve and for Explain. A change to the search that
/// moves these should move them down; paste the new figures from the failure.
const NODES: &[(&str, u64, u64)] = &[
    ("uniform", 1533, 15059),
    ("ones-and-twos", 841, 5222),
    ("equal", 6, 249),
    ("rising", 614, 9378),
    ("log-uniform", 6421, 12356),
    ("mostly-zeros", 821, 1166),
    ("heavy-tail", 19745, 40483),
    ("boulders", 2883, 5071),
    ("few-boulders", 1298, 3052),
    ("periodic", 20268, 49788),
    ("alternating", 3644, 5588),
    ("equal-with-flaws", 4904, 12426),
    ("fibonacci-word", 78430, 143101),
    ("noisy-ruler", 21719, 127367),
    ("one-negative", 4080, 16491),
    ("some-negative", 10373, 57135),
    ("all-negative", 9971, 25160),
    ("steep-ruler", 65643, 80570),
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
