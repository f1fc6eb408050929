//! Rows on which one player gets far ahead and the other then catches up.
//!
//! Where only the winner is asked for, a solution whose inner values go wrong at their extremes, as when its best starts
//! at -10,000, still names the right winner unless the game is close. So a row is made of two parts. Each repeats a
//! short motif of extreme values, one good for the player to move and one bad.
//!
//! A problem file gets these rows if it has a `game` or a `shortcut`.

use super::Maker;
use crate::problems::{Bounds, Case, Question};
use crate::script::Value;

/// How many numbers a motif may have in all its rows, where margins are known and where only the winner is.
const MOTIF_NUMBERS: (usize, usize) = (6, 4);
/// Every period divides it an even number of times, so a motif is rated on a whole number of rounds.
const RATED_LENGTH: usize = 120;
/// How many of the best and of the worst motifs are joined, each with each.
const MOTIFS: usize = 4;
/// A shortcut runs in Lua, and is asked about some fifty rows of the size.
const MAX_SHORTCUT_SIZE: i64 = 4_000;

/// For each input, the values that its row repeats. All are equally many.
type Motif = Vec<Vec<i64>>;

impl Maker<'_> {
    /// Up to four cases of about this size: with either part first, and on either side of a draw.
    pub(super) fn swinging(&self, size: i64) -> Vec<Case> {
        let problem = self.problem;
        let asks_who_wins = problem.counts_points() && matches!(problem.question(), Question::Winner { .. });
        let has_only_rows = problem.inputs().iter().all(|input| !input.is_number() && !input.is_list());
        let size = match size {
            _ if !asks_who_wins || !has_only_rows => return Vec::new(),
            _ if problem.has_close_scores() => size,
            _ if problem.is_searched() => return Vec::new(),
            _ => size.min(MAX_SHORTCUT_SIZE),
        };
        let size = problem.sizes().nearest(size) as usize;
        let rated_len = problem.sizes().nearest(RATED_LENGTH.min(size) as i64) as usize;
        let rate = |motif: Motif| {
            let (lead, _) = self.joined([&motif; 2], 0, rated_len)?;
            // Of equal leads, larger values go to either end of the order.
            let sum: i128 = motif.iter().flatten().map(|&value| i128::from(value)).sum();
            Some((lead, i128::from(lead.signum()) * sum / motif[0].len() as i128, motif))
        };
        let mut rated: Vec<_> = self.motifs().into_iter().filter_map(rate).collect();
        rated.sort();
        let (bad, good) = (rated.iter().take(MOTIFS), rated.iter().rev().take(MOTIFS));
        let pairs: Vec<_> = bad.flat_map(|(.., bad)| good.clone().map(move |(.., good)| [bad, good])).collect();
        let closest = |head: usize| {
            let gap = |pair| self.around_a_draw(pair, rated_len).map(|[(one, _), (other, _)]| one.abs_diff(other));
            let ordered = pairs.iter().map(|pair| [pair[head], pair[1 - head]]);
            let (_, pair) = ordered.filter_map(|pair| Some((gap(pair)?, pair))).min_by_key(|&(gap, _)| gap)?;
            self.around_a_draw(pair, size)
        };
        let cases = [0, 1].into_iter().filter_map(closest).flatten().map(|(_, case)| case);
        cases.filter(|case| problem.is_fair(case)).collect()
    }

    /// Outside the built-in games a value's parity may matter, so there the second highest is used too.
    fn motifs(&self) -> Vec<Motif> {
        let (inputs, has_margins) = (self.problem.inputs(), self.problem.has_close_scores());
        let (numbers, choices) = if has_margins { (MOTIF_NUMBERS.0, 2) } else { (MOTIF_NUMBERS.1, 3usize) };
        let motif = |period: usize, mut code: usize| -> Motif {
            let mut next = |values @ Bounds { least, most }| {
                let choice = code % choices;
                code /= choices;
                [least, most, values.nearest(most.saturating_sub(1))][choice]
            };
            inputs.iter().map(|input| (0..period).map(|_| next(self.values(input))).collect()).collect()
        };
        let of_period = |period| (0..choices.pow((period * inputs.len()) as u32)).map(move |code| motif(period, code));
        (1..=numbers / inputs.len()).flat_map(of_period).collect()
    }

    /// The case that has `head_len` stones of one motif and then the other, with the first player's lead on it.
    fn joined(&self, [head, tail]: [&Motif; 2], head_len: usize, size: usize) -> Option<(i64, Case)> {
        let row = |(head, tail): (&Vec<i64>, &Vec<i64>)| {
            Value::Row(head.iter().cycle().take(head_len).chain(tail.iter().cycle()).take(size).copied().collect())
        };
        let case = self.problem.mended(Case { inputs: head.iter().zip(tail).map(row).collect() })?;
        Some((self.lead(&case)?, case))
    }

    /// A shortcut tells only who wins, and then the lead is 1, 0 or -1.
    fn lead(&self, case: &Case) -> Option<i64> {
        let problem = self.problem;
        if problem.has_close_scores() {
            return problem.trial_totals(case).and_then(|[first, second]| first.checked_sub(second));
        }
        let answer = problem.trial_answer(case)?;
        [1, -1, 0].into_iter().find(|&lead| problem.question().write([lead, 0]) == answer)
    }

    /// Two cases with different winners, whose heads differ by one round. The place is found by halving.
    fn around_a_draw(&self, motifs: [&Motif; 2], size: usize) -> Option<[(i64, Case); 2]> {
        let round = 2 * motifs[0][0].len();
        let with = |rounds: usize| self.joined(motifs, rounds * round, size);
        let (mut few, mut many) = (0, size / round);
        let mut ends = [with(few)?, with(many)?];
        if (ends[0].0 > 0) == (ends[1].0 > 0) {
            return None;
        }
        while many - few > 1 {
            let (middle, case) = (few.midpoint(many), with(few.midpoint(many))?);
            if (case.0 > 0) == (ends[0].0 > 0) {
                (few, ends[0]) = (middle, case);
            } else {
                (many, ends[1]) = (middle, case);
            }
        }
        Some(ends)
    }
}
