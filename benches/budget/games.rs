//! How each game's cases are drawn. A new game is one more entry of [`GAMES`].

use stonewise::{Game, Generator, Kind, Move, Ruleset};

use crate::common::oracle::house::House;
use crate::common::rows::{Random, row};

/// A game's name, how many of its cases are tried by default, and what draws one.
type Entry = (&'static str, u64, fn(&mut Random) -> Case);

pub const GAMES: &[Entry] = &[
    ("split_row", 150, |random| on_a_row(Kind::SplitRow, &[], random)),
    ("take_left", 60, |random| {
        let max_take = pick(random, &[1, 2, 3, 50, 5_000, 500_000, u32::MAX]);
        on_a_row(Kind::TakeLeft, &[("max_take", max_take.to_string())], random)
    }),
    ("take_ends", 40, |random| on_a_row(Kind::TakeEnds, &[], random)),
    ("take_growing", 40, |random| on_a_row(Kind::TakeGrowing, &[], random)),
    ("trim_ends", 40, |random| on_a_row(Kind::TrimEnds, &[], random)),
    ("merge_left", 40, |random| on_a_row(Kind::MergeLeft, &[], random)),
    ("house_rules", 400, |random| {
        let mut house = House::random_and_wide(random);
        // Rules without limits have the most moves.
        if random.below(3) == 0 {
            house = House {
                ends: house.ends,
                scoring: house.scoring,
                misere: house.misere,
                greedy: house.greedy,
                ring: random.below(3) > 0,
                ..House::default()
            };
        }
        on_a_row(Kind::HouseRules, &house.options(), random)
    }),
];

const LENGTHS: &[usize] = &[12, 40, 100, 100, 300, 1_000, 2_000, 4_000, 15_000, 30_000, 200_000, 1_000_000];
/// Families in which many moves tie, or each move is better than the one before.
const FAMILIES: &[&str] = &[
    "equal",
    "equal",
    "ones-and-twos",
    "mostly-zeros",
    "equal-and-zeros",
    "nearly-equal",
    "alternating",
    "rising",
    "ruler",
    "noisy-ruler",
    "periodic",
    "few-boulders",
    "uniform",
    "signed",
];
/// What is done to each stone of a family, given its index.
type Change = (&'static str, fn(usize, i64) -> i64);
const CHANGES: &[Change] = &[
    ("", |_, stone| stone),
    ("", |_, stone| stone),
    ("", |_, stone| stone),
    (", negated", |_, stone| -stone),
    (", every other one negated", |index, stone| if index % 2 == 0 { stone } else { -stone }),
    (", 999 in 1,000 zeroed", |index, stone| if index % 1_000 == 7 { stone } else { 0 }),
    (", all zeroed", |_, _| 0),
];
const MAX_MOVES: usize = 5_000;

pub struct Case {
    pub description: String,
    pub game: Game,
    /// A legal line from the game's position, for Review.
    pub moves: Vec<Move>,
    pub generator: Option<Generator>,
}

impl Case {
    /// Sometimes starts after the first move.
    fn new(mut description: String, mut game: Game, generator: Option<Generator>, random: &mut Random) -> Self {
        let mut moves = early_moves(game.clone(), random);
        if random.below(4) == 0 && !moves.is_empty() {
            let first = moves.remove(0);
            game.play(first).unwrap();
            description += &format!(", after {}", game.ruleset().write_move(first));
        }
        Self { description, game, moves, generator }
    }
}

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

fn on_a_row(kind: Kind, options: &[(&str, String)], random: &mut Random) -> Case {
    let ruleset =
        options.iter().fold(Ruleset::new(kind), |rules, (name, value)| rules.with_option(name, value).unwrap());
    let (family, (changed, change)) = (pick(random, FAMILIES), pick(random, CHANGES));
    let (length, game) = loop {
        let length = pick(random, LENGTHS);
        let values = row(family, length, 1).into_iter().enumerate().map(|(index, stone)| change(index, stone));
        // Some games refuse the longer rows.
        if let Ok(game) = Game::with_rules(ruleset.clone(), values.collect()) {
            break (length, game);
        }
    };
    let mut generator = Generator::new(ruleset, length, pick(random, &[0, 1, -1])..=1);
    (generator.unique_best_move, generator.greedy_fails) = (true, true);
    let options: String = options.iter().map(|(name, value)| format!(", {name} {value:.24}")).collect();
    Case::new(format!("{length} stones, {family}{changed}{options}"), game, Some(generator), random)
}

/// Moves from early in tie order, which make long games. A greedy player's forced move takes a look at every other,
/// so the line is short there.
fn early_moves(mut game: Game, random: &mut Random) -> Vec<Move> {
    let mut moves = Vec::new();
    let (is_greedy, length) = (game.ruleset().rules().contains("greedy"), game.values().len());
    let most = match length {
        _ if !is_greedy => MAX_MOVES,
        ..=2_000 => 100,
        _ => 0,
    };
    while moves.len() < most
        && let Some(mv) = game.legal_moves().ok().and_then(|legal| legal.take(1 + random.below(3)).last())
        && game.play(mv).is_ok()
    {
        moves.push(mv);
    }
    moves
}
