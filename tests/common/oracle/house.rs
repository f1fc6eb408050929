//! House rules as the API states them, on real lists of stones.

use stonewise::{Kind, Move, Ruleset, Side};

use super::super::rows::Random;
use super::{Choice, Table};

/// `None` and empty stand for an option that is left out.
#[derive(Clone, Debug, Default)]
pub struct House {
    pub ends: Option<&'static str>,
    pub min_take: Option<i64>,
    pub max_take: Option<i64>,
    /// `times` and `plus`.
    pub next_min: Option<(i64, i64)>,
    pub next_max: Option<(i64, i64)>,
    pub counts: Vec<usize>,
    pub ring: bool,
    pub scoring: Option<&'static str>,
    pub misere: bool,
    pub greedy: [bool; 2],
}

impl House {
    /// Any mix of the options, most of them left out.
    pub fn random(random: &mut Random) -> Self {
        fn sometimes<T: Copy>(random: &mut Random, one_in: usize, choices: &[T]) -> Option<T> {
            let choice = choices[random.below(choices.len())];
            (random.below(one_in) == 0).then_some(choice)
        }
        let min_take = sometimes(random, 5, &[1, 2, 3]);
        let count_of_counts = sometimes(random, 5, &[1, 2, 3, 5]).unwrap_or(0);
        Self {
            ends: sometimes(random, 1, &[None, Some("left"), Some("either"), Some("either"), Some("own")]).flatten(),
            min_take,
            max_take: sometimes(random, 2, &[0, 0, 1, 2, 30]).map(|more| min_take.unwrap_or(1) + more),
            next_min: sometimes(random, 6, &[(1, 0), (1, -1), (1, 1), (0, 2), (0, -4), (2, -2)]),
            next_max: sometimes(random, 3, &[(2, 0), (2, 0), (1, 0), (1, 1), (1, -1), (0, 2), (3, -1), (0, 0)]),
            counts: (0..count_of_counts).map(|_| 1 + random.below(7)).collect(),
            ring: random.below(4) == 0,
            scoring: sometimes(random, 2, &["taken", "remaining", "last-move", "last-move"]),
            misere: random.below(5) == 0,
            greedy: [random.below(8) == 0, random.below(5) == 0],
        }
    }

    /// As [`House::random`], but half of the mixes have a limit or a list of counts that only a long row feels.
    pub fn random_and_wide(random: &mut Random) -> Self {
        let mut house = Self::random(random);
        let size = [20, 150, 1_000, 20_000][random.below(4)];
        match random.below(10) {
            0 => house.max_take = Some(size),
            1 => (house.min_take, house.max_take) = (Some(size / 4), house.max_take.map(|_| size)),
            2 => house.counts = (1..=size as usize).map(|index| 2 * index - 1).collect(),
            3 => house.counts.extend([1, size as usize]),
            4 => house.next_max = Some((random.below(2) as i64, size)),
            _ => {}
        }
        house
    }

    fn switches(&self) -> impl Iterator<Item = &'static str> {
        let [first, second] = self.greedy;
        let all = [("ring", self.ring), ("misere", self.misere), ("greedy_first", first), ("greedy_second", second)];
        all.into_iter().filter(|(_, is_on)| *is_on).map(|(name, _)| name)
    }

    /// The options that are set, as the library and the command line take them.
    pub fn options(&self) -> Vec<(&'static str, String)> {
        let formula = |(times, plus): (i64, i64)| format!("{times}k{plus:+}");
        let valued = [
            ("ends", self.ends.map(String::from)),
            ("min_take", self.min_take.map(|count| count.to_string())),
            ("max_take", self.max_take.map(|count| count.to_string())),
            ("next_min", self.next_min.map(formula)),
            ("next_max", self.next_max.map(formula)),
            ("counts", (!self.counts.is_empty()).then(|| format!("{:?}", self.counts))),
            ("scoring", self.scoring.map(String::from)),
        ];
        let valued = valued.into_iter().filter_map(|(name, value)| Some((name, value?)));
        valued.chain(self.switches().map(|name| (name, "true".into()))).collect()
    }

    pub fn ruleset(&self) -> Ruleset {
        let set = |ruleset: Ruleset, (name, value): (&str, String)| ruleset.with_option(name, &value).unwrap();
        self.options().into_iter().fold(Ruleset::new(Kind::HouseRules), set)
    }

    /// The `rules` of a request.
    pub fn json(&self) -> String {
        let field = |(name, value): (&str, String)| {
            let formula = |(times, plus): (i64, i64)| format!(r#"{{"times": {times}, "plus": {plus}}}"#);
            let value = match name {
                "ends" | "scoring" => format!(r#""{name}_{}""#, value.replace('-', "_")).to_uppercase(),
                "next_min" => formula(self.next_min.unwrap()),
                "next_max" => formula(self.next_max.unwrap()),
                _ => value,
            };
            format!(r#""{name}": {value}"#)
        };
        format!("{{{}}}", self.options().into_iter().map(field).collect::<Vec<_>>().join(", "))
    }

    pub fn players_differ(&self) -> bool {
        self.ends == Some("own") || self.greedy[0] != self.greedy[1]
    }

    /// The counts that may be taken, whether or not the mover is greedy.
    pub fn counts(&self, table: &Table) -> Vec<usize> {
        let limit = |fixed: Option<i64>, formula: Option<(i64, i64)>| match (formula, table.last_take) {
            (Some((times, plus)), Some(count)) => Some(times * count as i64 + plus),
            _ => fixed,
        };
        let (min, max) = (limit(self.min_take, self.next_min), limit(self.max_take, self.next_max));
        let is_within = |count: i64| min.is_none_or(|min| count >= min) && max.is_none_or(|max| count <= max);
        let is_listed = |count| self.counts.is_empty() || self.counts.contains(&count);
        (1..=table.stones.len()).filter(|&count| is_within(count as i64) && is_listed(count)).collect()
    }

    /// The legal moves in tie order, in a game that began with `row_len` stones.
    pub fn choices(&self, table: &Table, row_len: usize) -> Vec<Choice> {
        let (mut choices, len) = (Vec::new(), table.stones.len());
        for count in self.counts(table) {
            // `first_kept` counts from the left end, going round.
            let mut allow = |mv, first_kept: usize| {
                let stones: Vec<i64> =
                    table.stones.iter().cycle().skip(first_kept).take(len - count).copied().collect();
                let start = if self.ring { (table.start + first_kept) % row_len } else { table.start + first_kept };
                let next = Table { stones, start, reach: 0, last_take: Some(count), mover: 1 - table.mover };
                choices.push(Choice { mv, gain: self.gain(table, &next), next });
            };
            if self.ring && table.last_take.is_none() {
                let starts = if count == len { 0..1 } else { 0..len };
                starts.for_each(|start| allow(Move::Open { count, start }, start + count));
                continue;
            }
            let takes_from_the_right = self.ends == Some("own") && table.mover == 1;
            if !takes_from_the_right {
                allow(Move::Take { count, side: Side::Left }, count);
            }
            if takes_from_the_right || self.ends == Some("either") && count < len {
                allow(Move::Take { count, side: Side::Right }, 0);
            }
        }
        if self.greedy[table.mover] {
            choices.sort_by_key(|choice| -choice.gain);
            choices.truncate(1);
        }
        choices
    }

    fn gain(&self, before: &Table, after: &Table) -> i64 {
        let sum = |table: &Table| table.stones.iter().sum::<i64>();
        let points = match self.scoring {
            Some("remaining") => sum(after),
            Some("last-move") => self.counts(after).is_empty().into(),
            _ => sum(before) - sum(after),
        };
        if self.misere { -points } else { points }
    }
}
