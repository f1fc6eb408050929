//! Piles against minimax over all the piles together, and at sizes that only the theory reaches.

use stonewise::{Budget, ExplainOptions, Explanation, Game, Generator, Kind, Move, Reason, Ruleset, Winner};

use crate::common::rows::Random;
use crate::minimax::{Choice, Minimax};

const HUGE: i64 = 100_000_000_000_000_000;

#[derive(Clone, Default)]
struct Takes {
    min: Option<i64>,
    max: Option<i64>,
    counts: Vec<i64>,
    misere: bool,
}

impl Takes {
    fn of(counts: &[i64]) -> Self {
        Self { counts: counts.to_vec(), ..Self::default() }
    }

    fn random(random: &mut Random) -> Self {
        let min = (random.below(3) == 0).then(|| 1 + random.below(4) as i64);
        let max = (random.below(2) == 0).then(|| min.unwrap_or(1) + [0, 1, 2, 5, 30][random.below(5)]);
        let counts: Vec<_> = (0..[0, 0, 0, 1, 2, 4][random.below(6)]).map(|_| 1 + random.below(9) as i64).collect();
        Self { misere: min.is_none() && counts.is_empty() && random.below(2) == 0, min, max, counts }
    }

    fn allows(&self, count: i64) -> bool {
        (self.min.unwrap_or(1)..=self.max.unwrap_or(i64::MAX)).contains(&count)
            && (self.counts.is_empty() || self.counts.contains(&count))
    }

    fn moves(&self, piles: &[i64]) -> Vec<Choice> {
        let counts = (1..=piles.iter().copied().max().unwrap_or(0)).filter(|&count| self.allows(count));
        let takes = counts.flat_map(|count| (0..piles.len()).map(move |pile| (count, pile)));
        let take = |(count, pile): (i64, usize)| {
            let mut after = piles.to_vec();
            after[pile] -= count;
            (format!("{count}@{pile}"), after, 0)
        };
        takes.filter(|&(count, pile)| count <= piles[pile]).map(take).collect()
    }

    fn minimax(&self) -> Minimax<impl Fn(&[i64]) -> Vec<Choice>> {
        Minimax::new(|piles| self.moves(piles), 2, if self.misere { -1 } else { 1 })
    }

    /// By their definition.
    fn nim_values(&self, len: usize) -> Vec<u64> {
        let counts: Vec<usize> = (1..len).filter(|&count| self.allows(count as i64)).collect();
        (0..len).fold(Vec::new(), |mut values, size| {
            let left: Vec<u64> =
                counts.iter().filter(|&&count| count <= size).map(|count| values[size - count]).collect();
            values.push((0..).find(|value| !left.contains(value)).unwrap());
            values
        })
    }

    fn game(&self, piles: &[i64]) -> Game {
        let counts = (!self.counts.is_empty()).then(|| format!("{:?}", self.counts));
        let numbers = [("min_take", self.min), ("max_take", self.max)]
            .map(|(name, value)| (name, value.map(|value| value.to_string())));
        let options = numbers.into_iter().chain([("counts", counts), ("misere", Some(self.misere.to_string()))]);
        let given = options.filter_map(|(name, value)| Some((name, value?)));
        let ruleset =
            given.fold(Ruleset::new(Kind::Piles), |ruleset, (name, value)| ruleset.with_option(name, &value).unwrap());
        Game::with_rules(ruleset, piles.to_vec()).unwrap()
    }
}

fn explain(game: &Game) -> Explanation {
    let mut options = ExplainOptions::default();
    (options.include_table, options.max_rounds) = (true, 3);
    game.explain(&options, &mut Budget::default()).unwrap()
}

#[test]
fn every_three_small_piles() {
    let ranges = [(None, None), (None, Some(1)), (None, Some(2)), (Some(2), None), (Some(2), Some(3))];
    let limited = ranges.map(|(min, max)| Takes { min, max, ..Takes::default() });
    let misere = limited[..3].iter().map(|takes| Takes { misere: true, ..takes.clone() });
    for takes in misere.chain(limited.clone()).chain([Takes::of(&[1, 3, 4]), Takes::of(&[2, 5])]) {
        let minimax = takes.minimax();
        for code in 0..216 {
            let piles = [code % 6, code / 6 % 6, code / 36];
            minimax.check(&takes.game(&piles), &piles, &mut Random(code as u64));
        }
    }
}

#[test]
fn random_piles_from_any_position() {
    let random = &mut Random(21);
    for _ in 0..1_000 {
        let (count, largest) = [(0, 0), (1, 50), (2, 15), (4, 4), (9, 1)][random.below(5)];
        let (takes, piles) =
            (Takes::random(random), (0..count).map(|_| random.below(largest + 1) as i64).collect::<Vec<_>>());
        takes.minimax().check(&takes.game(&piles), &piles, random);
    }
}

/// Piles are passed over in runs, so the few that count are put among many that do not.
#[test]
fn a_few_piles_among_many_empty_ones() {
    let random = &mut Random(22);
    for _ in 0..60 {
        let (takes, mut piles) = (Takes::random(random), vec![0; 700]);
        for _ in 0..3 {
            piles[random.below(700)] = random.below(5) as i64;
        }
        takes.minimax().check(&takes.game(&piles), &piles, random);
    }
}

#[test]
fn nim_values_and_the_least_period_follow_the_definition() {
    let random = &mut Random(23);
    let drawn: Vec<_> = (0..200).map(|_| Takes::random(random)).collect();
    for takes in drawn.into_iter().chain([Takes::of(&[2, 4, 7]), Takes::of(&[2, 8, 11])]) {
        let (values, size) = (takes.nim_values(700), random.below(150));
        let nim = explain(&takes.game(&[size as i64, 3])).nim.unwrap();
        assert_eq!((nim.sum, &nim.values[..]), (values[size] ^ values[3], &[values[size], values[3]][..]));
        assert!(
            nim.table
                .iter()
                .map(|entry| (entry.size, entry.value))
                .eq((0..).zip(values.iter().copied()).take(size.clamp(3, 100) + 1))
        );

        let length = (1..300).find(|length| values[350..] == values[350 - length..700 - length]);
        let start =
            |length: usize| (0..350).rfind(|&size| values[size] != values[size + length]).map_or(0, |size| size + 1);
        let period = nim.period.map(|period| (period.start as usize, period.length as usize));
        assert_eq!(period, length.map(|length| (start(length), length)), "{:?}", takes.game(&[]).ruleset());

        // Huge piles play as small ones do that are at the same place in the period.
        let Some(length) = length else { continue };
        let small: Vec<i64> = (0..300).map(|_| 350 + random.below(300) as i64).collect();
        let huge: Vec<i64> = small.iter().map(|size| size + HUGE / 1_000 / length as i64 * length as i64).collect();
        let [small, huge] = [small, huge].map(|piles| explain(&takes.game(&piles)));
        assert_eq!(
            (huge.moves, huge.optimal_move_count, huge.outcome),
            (small.moves, small.optimal_move_count, small.outcome)
        );
    }
}

#[test]
fn many_huge_piles_cost_a_few_steps_each() {
    let random = &mut Random(24);
    let piles: Vec<i64> = (0..50_000).map(|_| random.next() % 1_000_000_000_000).collect();
    let sum = piles.iter().fold(0, |sum, size| sum ^ size);
    let mut winning: Vec<_> = (0..)
        .zip(&piles)
        .filter(|&(_, size)| size ^ sum < *size)
        .map(|(pile, size)| Move::Reduce { count: (size - (size ^ sum)) as u64, pile })
        .collect();
    winning.sort();

    let (mut options, mut budget) = (ExplainOptions::default(), Budget::default());
    options.max_rounds = 0;
    let game = Game::new(Kind::Piles, piles.clone()).unwrap();
    let explanation = game.explain(&options, &mut budget).unwrap();
    assert!(explanation.moves.iter().map(|each| each.mv).eq(winning.iter().copied().take(10)));
    assert_eq!(
        (explanation.optimal_move_count, explanation.legal_move_count as i64),
        (winning.len(), piles.iter().sum())
    );
    assert!(budget.steps_used() < 5 * piles.len() as u64, "{}", budget.steps_used());
    assert_eq!((explanation.nim.unwrap().values, game.rows(game.position(), &mut budget).unwrap()), (vec![], vec![]));
}

#[test]
fn a_game_too_long_to_finish_is_answered_and_streams_until_its_budget_ends() {
    let game = Game::new(Kind::Piles, vec![4 * HUGE, 4 * HUGE]).unwrap();
    let mut options = ExplainOptions::default();
    options.include_greedy = true;
    let explanation = game.explain(&options, &mut Budget::default()).unwrap();
    assert_eq!(
        (explanation.outcome.winner, explanation.greedy.unwrap().outcome.winner),
        (Some(Winner::Second), Some(Winner::Second))
    );
    assert_eq!(game.legal_moves().unwrap().nth(5), Some(Move::Reduce { count: 3, pile: 1 }));
    for (budget, reason) in
        [(Budget::new(u64::MAX, 1 << 20), Reason::MemoryLimit), (Budget::new(1 << 23, u64::MAX), Reason::WorkLimit)]
    {
        let rounds: Vec<_> = game.replay(budget).unwrap().collect();
        assert!(rounds.len() > 10_000, "{}", rounds.len());
        assert_eq!(rounds[9_999].as_ref().unwrap().mv, Move::Reduce { count: 1, pile: 1 });
        assert_eq!(rounds.last().unwrap().as_ref().unwrap_err().reason(), reason);
    }
}

#[test]
fn counts_without_a_proved_period_are_computed_to_the_size_or_refused() {
    let squares = Takes::of(&(1..=100).map(|root| root * root).collect::<Vec<_>>());
    assert_eq!(explain(&squares.game(&[3_000])).nim.unwrap().sum, squares.nim_values(3_001)[3_000]);
    let refusal = squares.game(&[HUGE]).solve(&mut Budget::new(20_000_000, u64::MAX)).unwrap_err();
    assert_eq!((refusal.reason(), refusal.field()), (Reason::WorkLimit, Some("game.piles.rules.counts")));

    let mut budget = Budget::default();
    assert_eq!(Takes::of(&[1, HUGE]).game(&[2 * HUGE]).solve(&mut budget).unwrap_err().reason(), Reason::MemoryLimit);
    assert_eq!(budget.steps_used(), 0);
    // A count that no pile allows costs nothing, and proves no period.
    let explanation = explain(&Takes::of(&[1, 2 * HUGE]).game(&[HUGE + 1]));
    assert_eq!((explanation.outcome.winner, explanation.nim.unwrap().period), (Some(Winner::First), None));
}

#[test]
fn limits_near_the_end_of_64_bits_do_not_wrap() {
    let rules = |min: u64, max: u64| {
        Ruleset::new(Kind::Piles).with_option("min_take", &min.to_string())?.with_option("max_take", &max.to_string())
    };
    for (min, max, winner) in [
        (u64::MAX, u64::MAX, Winner::Second),
        (1 << 59, u64::MAX - 1, Winner::First),
        (1, u64::MAX - 1, Winner::First),
        (1 << 59, 1 << 59, Winner::First),
    ] {
        let explanation = explain(&Game::with_rules(rules(min, max).unwrap(), vec![10 * HUGE]).unwrap());
        assert_eq!(explanation.outcome.winner, Some(winner), "{min} to {max}");
    }
}

#[test]
fn faults_are_named() {
    let fault = |option: &[(&str, &str)], piles: &[i64]| {
        let ruleset = option
            .iter()
            .fold(Ruleset::new(Kind::Piles), |ruleset, (name, value)| ruleset.with_option(name, value).unwrap());
        let error = Game::with_rules(ruleset, piles.to_vec()).unwrap_err();
        (error.reason(), error.field().unwrap().trim_start_matches("game.piles.").to_owned())
    };
    assert_eq!(fault(&[], &[3, i64::MIN]), (Reason::InvalidOption, "values".into()));
    assert_eq!(fault(&[], &[10 * HUGE, 1]), (Reason::ValuesTooLarge, "values".into()));
    assert_eq!(fault(&[], &[i64::MAX; 4]), (Reason::ValuesTooLarge, "values".into()));
    assert_eq!(fault(&[("min_take", "2"), ("misere", "true")], &[1]), (Reason::InvalidOption, "rules.misere".into()));
    assert_eq!(fault(&[("counts", "2,0")], &[1]), (Reason::InvalidOption, "rules.counts".into()));

    let game = Takes::of(&[2, 3, 7]).game(&[1, 5, 2]);
    for (written, cause) in [
        ("2", "2 piles have a move"),
        ("2@3", "use 0 to 2"),
        ("2@0", "no move"),
        ("7@1", "must be 2 or 3"),
        ("0@1", "must be 2 or 3"),
        ("2L", "3@1 takes"),
    ] {
        let error = game.parse_move(written).unwrap_err();
        assert!(error.reason() == Reason::IllegalMove && error.to_string().contains(cause), "{error}");
    }
    assert_eq!(Takes::of(&[2]).game(&[1, 5]).parse_move("2"), Ok(Move::Reduce { count: 2, pile: 1 }));
    assert_eq!(
        Generator::new(Kind::Piles, 3, -1..=5).puzzle(0, &mut Budget::default()).unwrap_err().field(),
        Some("min_value")
    );
}

#[test]
fn the_summary_teaches_the_theory() {
    let up_to_three = Takes { max: Some(3), ..Takes::default() };
    for (game, phrases) in [
        (
            Takes::default().game(&[3, 4, 5]),
            &["011 + 100 + 101 = 010", "take 2 stones from pile 0", "from 3 into 1"][..],
        ),
        (Takes::default().game(&[1, 2, 3]), &["second player wins", "nim-sum 0", "every move loses"]),
        (up_to_three.game(&[1_000]), &["loses exactly on multiples of 4"]),
        (
            Takes { misere: true, ..up_to_three }.game(&[7]),
            &["take 2 stones", "odd number of ones", "1 more than multiples of 4"],
        ),
        (Takes::of(&[1, 3, 4]).game(&[9]), &["repeat every 7 sizes", "leaves 0 or 2"]),
        (Takes::of(&[5]).game(&[4]), &["The first player has no move: the second player wins."]),
    ] {
        let summary = explain(&game).summary;
        assert!(phrases.iter().all(|phrase| summary.contains(phrase)), "{summary}");
    }
}
