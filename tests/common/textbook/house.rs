//! Tables written for one set of house rules each. They find the value alone, and check nothing.

use std::collections::VecDeque;

use stonewise::{Kind, Ruleset};

use super::prefix_sums;

/// A set of rules with its table, and the row on which the two are raced.
pub struct Case {
    pub name: &'static str,
    pub ruleset: Ruleset,
    pub family: &'static str,
    pub length: usize,
    pub table: fn(&[i64]) -> i64,
}

/// From options such as `ends=either max_take=3`.
pub fn ruleset(options: &str) -> Ruleset {
    let pairs = options.split_whitespace().map(|option| option.split_once('=').unwrap_or((option, "true")));
    pairs.fold(Ruleset::new(Kind::HouseRules), |ruleset, (name, value)| ruleset.with_option(name, value).unwrap())
}

pub fn cases() -> Vec<Case> {
    let case =
        |name, options: &str, family, length, table| Case { name, ruleset: ruleset(options), family, length, table };
    let listed = |counts: Vec<usize>| counts.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
    let (hundred, squares) = (listed(hundred_counts()), listed((1..=316).map(|root| root * root).collect()));
    let ring = "ring ends=either max_take=1 greedy_second";
    vec![
        case(
            "100 listed counts",
            &format!("counts={hundred}"),
            "signed",
            1_000_000,
            listed_counts as fn(&[i64]) -> i64,
        ),
        case("squares, last move", &format!("counts={squares} scoring=last-move"), "equal", 100_000, last_square),
        case("3 to 1,000", "min_take=3 max_take=1000", "signed", 10_000_000, three_to_a_thousand),
        case("either end, any count", "ends=either", "signed", 5_000, any_from_either_end),
        case("either end, up to 3", "ends=either max_take=3", "uniform", 5_000, three_from_either_end),
        case("up to twice the last", "max_take=2 next_max=2k", "uniform", 5_000, twice_the_last),
        case("own ends, k or k + 1", "ends=own max_take=2 next_min=k next_max=k+1", "signed", 4_000, own_ends),
        case("a ring, second greedy", ring, "uniform", 5_000, ring_against_greed),
    ]
}

fn hundred_counts() -> Vec<usize> {
    (0..100).map(|index| 3 + 4 * index + index * index % 3).collect()
}

fn listed_counts(values: &[i64]) -> i64 {
    let (counts, prefix) = (hundred_counts(), prefix_sums(values));
    // The prefix sum less the net.
    let mut worths = prefix.clone();
    for start in (0..values.len()).rev() {
        if let Some(best) = counts.iter().map_while(|count| worths.get(start + count)).copied().max() {
            worths[start] = 2 * prefix[start] - best;
        }
    }
    -worths[0]
}

fn last_square(values: &[i64]) -> i64 {
    let mut wins = vec![false; values.len() + 1];
    for pile in 0..values.len() {
        if !wins[pile] {
            let larger = (1..).map(|root| pile + root * root).take_while(|&larger| larger <= values.len());
            larger.for_each(|larger| wins[larger] = true);
        }
    }
    if wins[values.len()] { 1 } else { -1 }
}

fn three_to_a_thousand(values: &[i64]) -> i64 {
    let mut worths = prefix_sums(values);
    let mut falling: VecDeque<(usize, i64)> = VecDeque::new();
    for start in (0..worths.len().saturating_sub(3)).rev() {
        while falling.back().is_some_and(|&(_, worth)| worth <= worths[start + 3]) {
            falling.pop_back();
        }
        falling.push_back((start + 3, worths[start + 3]));
        if falling[0].0 > start + 1_000 {
            falling.pop_front();
        }
        worths[start] = 2 * worths[start] - falling[0].1;
    }
    -worths[0]
}

/// Keeps the least that can be left to the other player, for each end and for the start in hand.
fn any_from_either_end(values: &[i64]) -> i64 {
    let prefix = prefix_sums(values);
    let (mut least_by_end, mut own) = (vec![0; values.len() + 1], 0);
    for start in (0..values.len()).rev() {
        let mut least_by_start = 0;
        for (least, end_sum) in least_by_end[start + 1..].iter_mut().zip(&prefix[start + 1..]) {
            own = end_sum - prefix[start] - least_by_start.min(*least);
            (least_by_start, *least) = (least_by_start.min(own), own.min(*least));
        }
    }
    2 * own - prefix[values.len()]
}

/// The mover's own total, on the last four diagonals. Those of negative length never win.
fn three_from_either_end(values: &[i64]) -> i64 {
    let (count, prefix) = (values.len(), prefix_sums(values));
    let mut own = [i64::MAX, 0, i64::MAX, i64::MAX].map(|total| vec![total; count + 3]);
    for len in 1..=count {
        let [new, one, two, three] = &mut own;
        let (starts, ends) = (count - len + 1, &prefix[len..]);
        let (new, one, two, three) = (&mut new[..starts], &one[..starts + 1], &two[..starts + 2], &three[..starts + 3]);
        for start in 0..starts {
            let left = one[start + 1].min(two[start + 2]).min(three[start + 3]);
            new[start] = ends[start] - prefix[start] - left.min(one[start].min(two[start]).min(three[start]));
        }
        own.rotate_right(1);
    }
    2 * own[1][0] - prefix[count]
}

/// A larger last take adds two moves to those of the one before. None passes half of the stones gone, plus 1.
fn twice_the_last(values: &[i64]) -> i64 {
    let (count, prefix) = (values.len(), prefix_sums(values));
    let mut nets = vec![Vec::new(); count + 1];
    nets[count] = vec![0];
    for start in (0..count).rev() {
        let mut best = i64::MIN;
        let net_after = |last_take: usize| {
            for take in 2 * last_take - 1..=(2 * last_take).min(count - start) {
                let next: &[i64] = &nets[start + take];
                best = best.max(prefix[start + take] - prefix[start] - next[take.min(next.len()) - 1]);
            }
            best
        };
        nets[start] = (1..=(start / 2 + 1).min((count - start).div_ceil(2))).map(net_after).collect();
    }
    nets[0][0]
}

/// The first player's turns, by the stones gone on the left, the last take, and the right's lead.
fn own_ends(values: &[i64]) -> i64 {
    let (count, prefix) = (values.len(), prefix_sums(values));
    let largest = (2 * count).isqrt() + 2;
    let place = |take: usize, lead: usize| take * (take - 1) / 2 + lead;
    let mut nets: Vec<Vec<i64>> = vec![Vec::new(); count / 2 + 1];
    for left in (0..=count / 2).rev() {
        let takes = (1..=largest).take_while(|take| take * (take - 1) / 2 <= 2 * left + take);
        let boards = takes.flat_map(|take| (0..take).map(move |lead| (take, lead)));
        let net = |(last, lead): (usize, usize)| {
            let (end, rest) = (count.saturating_sub(left + lead), count.saturating_sub(2 * left + lead));
            let worth = |first: usize| {
                let reply = |second: usize| {
                    let later = nets[left + first].get(place(second, lead + second - first)).unwrap_or(&0);
                    prefix[end - second] - prefix[end] + later
                };
                let replies = (first..=first + 1).filter(|second| first + second <= rest);
                prefix[left + first] - prefix[left] + replies.map(reply).min().unwrap_or(0)
            };
            (last..=last + 1).filter(|&first| first <= rest).map(worth).max().unwrap_or(0)
        };
        nets[left] = boards.map(net).collect();
    }
    nets[0][0]
}

/// The first player's total less the second's, one length of arc at a time.
fn ring_against_greed(values: &[i64]) -> i64 {
    let (count, laps) = (values.len(), values.repeat(2));
    let (mut shorter, mut nets) = (vec![0; count + 1], vec![0; count + 1]);
    for len in 1..count {
        let ends = laps.iter().zip(&laps[len - 1..]).zip(shorter[1..].iter().zip(&shorter));
        let arcs = nets.iter_mut().zip(ends);
        if (count - len) % 2 == 0 {
            arcs.for_each(|(net, ((first, last), (left, right)))| *net = (first + left).max(last + right));
        } else {
            let greedy = |first: i64, last: i64, left, right| if first >= last { left - first } else { right - last };
            arcs.for_each(|(net, ((&first, &last), (&left, &right)))| *net = greedy(first, last, left, right));
        }
        nets[count] = nets[0];
        std::mem::swap(&mut shorter, &mut nets);
    }
    values.iter().zip(&shorter[1..]).map(|(opening, net)| opening + net).max().unwrap()
}
