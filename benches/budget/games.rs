//! How each game's cases are drawn. A new game is one more entry of [`GAMES`].

use stonewise::{Budget, Error, Game, Generator, Kind, Move, Ruleset};

use crate::common::oracle::house::House;
use crate::common::rows::{Random, row};
use crate::searched;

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
    ("piles", 150, piles),
    ("search", 40, searched::case),
    #[cfg(feature = "script")]
    ("game_files", 80, crate::game_files::case),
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
    (", 1 and -1 by turns, but 1,000 in every 1,001st place", |index, _| match index % 1_001 {
        0 => 1_000,
        place => 2 * (place as i64 % 2) - 1,
    }),
];
const MAX_MOVES: usize = 5_000;
const MAX_LISTING_WORK: usize = 20_000_000;

pub type Make = Box<dyn Fn(&mut Budget) -> Result<Game, Error>>;

pub struct Case {
    pub description: String,
    pub game: Game,
    /// A legal line from the game's position, for Review.
    pub moves: Vec<Move>,
    pub generator: Option<Generator>,
    /// Makes the game again, where that spends from a budget.
    pub make: Option<Make>,
}

impl Case {
    /// Sometimes starts after the first move. Listing a position's first moves looks at up to `listing_work` things.
    pub fn new(mut description: String, mut game: Game, listing_work: usize, random: &mut Random) -> Self {
        let mut moves = early_moves(game.clone(), MAX_MOVES.min(MAX_LISTING_WORK / listing_work.max(1)), random);
        if random.below(4) == 0 && !moves.is_empty() {
            let first = moves.remove(0);
            game.play(first).unwrap();
            description += &format!(", after {}", game.write_move(first));
        }
        Self { description, game, moves, generator: None, make: None }
    }
}

pub fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

fn with_options(kind: Kind, options: &[(&str, String)]) -> (Ruleset, String) {
    let set = |rules: Ruleset, (name, value): &(&str, String)| rules.with_option(name, value).unwrap();
    let described = options.iter().map(|(name, value)| format!(", {name} {value:.24}")).collect();
    (options.iter().fold(Ruleset::new(kind), set), described)
}

/// Its filters pass few rows, or none.
fn strict_generator(ruleset: Ruleset, length: usize, min_value: i64) -> Option<Generator> {
    let mut generator = Generator::new(ruleset, length, min_value..=1);
    (generator.unique_best_move, generator.greedy_fails) = (true, true);
    Some(generator)
}

fn on_a_row(kind: Kind, options: &[(&str, String)], random: &mut Random) -> Case {
    let (ruleset, described) = with_options(kind, options);
    let (family, (changed, change)) = (pick(random, FAMILIES), pick(random, CHANGES));
    let (length, game) = loop {
        let length = pick(random, LENGTHS);
        let values = row(family, length, 1).into_iter().enumerate().map(|(index, stone)| change(index, stone));
        // Some games refuse the longer rows.
        if let Ok(game) = Game::with_rules(ruleset.clone(), values.collect()) {
            break (length, game);
        }
    };
    let generator = strict_generator(ruleset, length, pick(random, &[0, 1, -1]));
    // A greedy player's forced move takes a look at every other, and a ring has n² openings.
    let listing_work = if described.contains("greedy") { length.saturating_mul(length) } else { 1 };
    Case {
        generator,
        ..Case::new(format!("{length} stones, {family}{changed}{described}"), game, listing_work, random)
    }
}

fn piles(random: &mut Random) -> Case {
    let size: u64 = pick(random, &[2, 5, 100, 3_000, 200_000]);
    let counts = |counts: Vec<u64>| vec![("counts", format!("{counts:?}"))];
    let options = match random.below(8) {
        0 => vec![],
        1 => vec![("max_take", size.to_string())],
        2 => vec![("min_take", size.to_string()), ("max_take", (3 * size).to_string())],
        3 => vec![("misere", "true".into()), ("max_take", size.to_string())],
        4 => counts(vec![1, size]),
        5 => counts((0..size).map(|index| 2 * index + 1).collect()),
        6 => counts((1..=size.min(1_000)).map(|root| root * root).collect()),
        _ => counts((0..5).map(|_| 1 + random.below(size as usize) as u64).collect()),
    };
    let (ruleset, described) = with_options(Kind::Piles, &options);
    let length = pick(random, &[1, 1, 2, 3, 12, 100, 1_000, 30_000, 1_000_000]);
    let family = pick(random, &["equal", "ones-and-twos", "mostly-zeros", "alternating", "rising", "few-boulders"]);
    let scale = pick(random, &[1, 1, 1_001, 1_000_003]);
    let sizes = row(family, length, 1).into_iter().map(|size| size * scale).collect();
    let game = Game::with_rules(ruleset.clone(), sizes).unwrap();
    let description = format!("{length} piles, {family} times {scale}{described}");
    Case { generator: strict_generator(ruleset, length, 0), ..Case::new(description, game, 10 * length, random) }
}

/// Moves from early in tie order, which make long games.
fn early_moves(mut game: Game, most: usize, random: &mut Random) -> Vec<Move> {
    let mut moves = Vec::new();
    while moves.len() < most
        && let Some(mv) = game.legal_moves().ok().and_then(|legal| legal.take(1 + random.below(3)).last())
        && game.play(mv).is_ok()
    {
        moves.push(mv);
    }
    moves
}
