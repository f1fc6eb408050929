//! The rules, played out on real lists of stones, with plain minimax on top. It shares no code or
//! algorithm with the solvers.

pub mod house;

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use stonewise::{Game, Kind, Move, Side};

use self::house::House;
use super::rows::Random;

/// The games that are played on a row. A new one fails the suites until it has its rules here.
pub fn games_on_a_row() -> impl Iterator<Item = Kind> + Clone {
    Kind::ALL.iter().copied().filter(|&kind| kind != Kind::Piles)
}

/// Everything that the rest of a game depends on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    pub stones: Vec<i64>,
    /// The index of the first stone in the original row.
    pub start: usize,
    /// The most that may be taken from the left, in the games that limit it.
    pub reach: usize,
    /// These two are kept under house rules only.
    pub last_take: Option<usize>,
    pub mover: usize,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub mv: Move,
    pub gain: i64,
    pub next: Table,
}

#[derive(Clone, Debug)]
pub struct Oracle {
    pub kind: Kind,
    pub values: Vec<i64>,
    pub max_take: Option<usize>,
    pub house: Option<House>,
    pub moves: Vec<Move>,
    pub table: Table,
    pub scores: Vec<i64>,
    nets: Rc<RefCell<HashMap<Table, i64>>>,
}

impl Oracle {
    pub fn new(kind: Kind, values: Vec<i64>, max_take: usize) -> Self {
        let house = (kind == Kind::HouseRules).then(House::default);
        let max_take = (kind == Kind::TakeLeft).then_some(max_take);
        let table = Table { stones: values.clone(), start: 0, reach: max_take.unwrap_or(2), last_take: None, mover: 0 };
        let scores = vec![0; if kind == Kind::SplitRow { 1 } else { 2 }];
        Self { kind, values, max_take, house, moves: Vec::new(), table, scores, nets: Rc::default() }
    }

    pub fn with_house_rules(house: House, values: Vec<i64>) -> Self {
        let mut oracle = Self { house: Some(house.clone()), ..Self::new(Kind::HouseRules, values, 0) };
        // With no move at all, the second player counts as having made the last.
        if house.scoring == Some("last-move") && oracle.choices(&oracle.table).is_empty() {
            oracle.scores[1] = if house.misere { -1 } else { 1 };
        }
        oracle
    }

    /// The same game before any move.
    pub fn opening(&self) -> Self {
        match &self.house {
            Some(house) => Self::with_house_rules(house.clone(), self.values.clone()),
            None => Self::new(self.kind, self.values.clone(), self.max_take.unwrap_or(0)),
        }
    }

    /// A short row, rich in ties, zeros or extremes, after some random moves.
    pub fn random(kind: Kind, random: &mut Random) -> Self {
        const HUGE: i64 = 10_000_000_000_000_000;
        let (low, high) = [(1, 2), (1, 9), (0, 1), (0, 3), (-3, 3), (1, 1_000_000), (-HUGE, HUGE)][random.below(7)];
        let longest = if kind == Kind::HouseRules { 13 } else { 25 };
        let values = (0..random.below(longest + 1)).map(|_| low + random.next() % (high - low + 1)).collect();
        let mut oracle = Self::new(kind, values, [1, 2, 2, 3, 4, 7, 40][random.below(7)]);
        if kind == Kind::HouseRules {
            oracle = Self::with_house_rules(House::random(random), oracle.values);
        }
        for _ in 0..[0, 0, 0, 1, 2, 5, 30][random.below(7)] {
            if let choices @ [_, ..] = &oracle.ranked()[..] {
                oracle = oracle.after(&choices[random.below(choices.len())]);
            }
        }
        oracle
    }

    /// The same game in the library.
    pub fn game(&self) -> Game {
        let mut game = match (self.max_take, &self.house) {
            (Some(max_take), _) => Game::take_left(self.values.clone(), max_take).unwrap(),
            (_, Some(house)) => Game::with_rules(house.ruleset(), self.values.clone()).unwrap(),
            _ => Game::new(self.kind, self.values.clone()).unwrap(),
        };
        for &mv in &self.moves {
            game.play(mv).unwrap();
        }
        game
    }

    /// The `game` of a request.
    pub fn game_json(&self) -> String {
        let max_take = self.max_take.map(|count| format!(r#", "max_take": {count}"#));
        let options = max_take.or(self.house.as_ref().map(|house| format!(r#", "rules": {}"#, house.json())));
        format!(r#"{{"{}": {{"values": {:?}{}}}}}"#, self.kind.name(), self.values, options.unwrap_or_default())
    }

    /// The `max_take` and `min_take` that a position reports.
    pub fn limits(&self, table: &Table) -> (Option<usize>, Option<usize>) {
        match &self.house {
            Some(house) => (house.counts(table).last().copied(), house.counts(table).first().copied()),
            None if matches!(self.kind, Kind::TakeLeft | Kind::TakeGrowing) => {
                (Some(table.reach.min(table.stones.len())).filter(|&most| most > 0), None)
            }
            None => (None, None),
        }
    }

    /// The legal moves in tie order.
    pub fn choices(&self, table: &Table) -> Vec<Choice> {
        if let Some(house) = &self.house {
            return house.choices(table, self.values.len());
        }
        let Table { stones, start, reach, .. } = table;
        let (len, sum) = (stones.len(), |part: &[i64]| part.iter().sum::<i64>());
        let keep = |from: usize, to: usize, reach| Table {
            stones: stones[from..to].to_vec(),
            start: start + from,
            reach,
            last_take: None,
            mover: 0,
        };
        let take = |count, side| Move::Take { count, side };
        let mut choices = Vec::new();
        let mut allow = |mv, gain, next| choices.push(Choice { mv, gain, next });
        match self.kind {
            Kind::SplitRow => (1..len).for_each(|left_count| {
                let (left, right) = (sum(&stones[..left_count]), sum(&stones[left_count..]));
                if left <= right {
                    allow(Move::Split { left_count, keep: Side::Left }, left, keep(0, left_count, *reach));
                }
                if right <= left {
                    allow(Move::Split { left_count, keep: Side::Right }, right, keep(left_count, len, *reach));
                }
            }),
            Kind::TakeLeft | Kind::TakeGrowing => (1..=len.min(*reach)).for_each(|count| {
                let reach = if self.kind == Kind::TakeGrowing { (2 * count).max(*reach) } else { *reach };
                allow(take(count, Side::Left), sum(&stones[..count]), keep(count, len, reach));
            }),
            Kind::TakeEnds if len == 1 => allow(take(1, Side::Left), stones[0], keep(1, 1, *reach)),
            Kind::TakeEnds | Kind::TrimEnds if len < 2 => {}
            Kind::TakeEnds => {
                allow(take(1, Side::Left), stones[0], keep(1, len, *reach));
                allow(take(1, Side::Right), stones[len - 1], keep(0, len - 1, *reach));
            }
            Kind::TrimEnds => {
                allow(take(1, Side::Left), sum(&stones[1..]), keep(1, len, *reach));
                allow(take(1, Side::Right), sum(&stones[..len - 1]), keep(0, len - 1, *reach));
            }
            Kind::MergeLeft => (2..=len).for_each(|count| {
                let mut next = keep(count - 1, len, *reach);
                next.stones[0] = sum(&stones[..count]);
                allow(Move::Merge { count }, next.stones[0], next);
            }),
            other => panic!("the oracle needs the rules of {other:?}"),
        }
        choices
    }

    pub fn net(&self, table: &Table) -> i64 {
        if let Some(&net) = self.nets.borrow().get(table) {
            return net;
        }
        let net = self.choices(table).iter().map(|choice| self.worth(choice)).max().unwrap_or(0);
        self.nets.borrow_mut().insert(table.clone(), net);
        net
    }

    pub fn worth(&self, choice: &Choice) -> i64 {
        choice.gain + self.net(&choice.next) * if self.scores.len() == 1 { 1 } else { -1 }
    }

    pub fn regret(&self, choice: &Choice) -> i64 {
        self.net(&self.table) - self.worth(choice)
    }

    pub fn ranked_at(&self, table: &Table) -> Vec<Choice> {
        let mut choices = self.choices(table);
        choices.sort_by_cached_key(|choice| -self.worth(choice));
        choices
    }

    pub fn ranked(&self) -> Vec<Choice> {
        self.ranked_at(&self.table)
    }

    pub fn mover(&self) -> usize {
        self.moves.len() % self.scores.len()
    }

    pub fn after(&self, choice: &Choice) -> Self {
        let mut after = Self { table: choice.next.clone(), ..self.clone() };
        after.scores[self.mover()] += choice.gain;
        after.moves.push(choice.mv);
        after
    }

    /// The game after each round of best play.
    pub fn line(&self) -> Vec<Self> {
        let next = |oracle: &Self| oracle.ranked().first().map(|best| oracle.after(best));
        std::iter::successors(next(self), next).collect()
    }

    /// The game after each round in which the mover grabs the largest gain, and the other plays best.
    pub fn greedy_line(&self) -> Vec<Self> {
        let next = |oracle: &Self| {
            let mut choices = oracle.choices(&oracle.table);
            let is_greedy = oracle.mover() == self.mover();
            choices.sort_by_cached_key(|choice| if is_greedy { -choice.gain } else { -oracle.worth(choice) });
            choices.first().map(|choice| oracle.after(choice))
        };
        std::iter::successors(next(self), next).collect()
    }

    /// What the mover alone scores from `table` on, in best play.
    pub fn own_total(&self, table: &Table) -> i64 {
        let line = std::iter::successors(self.ranked_at(table).first().cloned(), |last| {
            self.ranked_at(&last.next).first().cloned()
        });
        line.step_by(self.scores.len()).map(|choice| choice.gain).sum()
    }

    pub fn final_scores(&self) -> Vec<i64> {
        self.line().last().unwrap_or(self).scores.clone()
    }

    pub fn value(&self) -> i64 {
        let scores = self.final_scores();
        scores[0] - scores.get(1).unwrap_or(&0)
    }

    pub fn describe(&self) -> String {
        format!("{} after {:?}", self.game_json(), self.moves)
    }
}
