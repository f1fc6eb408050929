//! Games under a caller's rules, whose graphs are deep, wide or made of many piles.

use stonewise::{Budget, Description, Error, Game, GameRules, Moves, Scoring};

use crate::common::rows::Random;
use crate::games::{Case, pick};

/// A move lowers the first number of a position by up to `reach`.
#[derive(Clone, Copy, Debug)]
struct Countdown {
    size: i64,
    reach: i64,
    /// How many numbers the first position has.
    width: usize,
    scoring: Scoring,
}

impl GameRules for Countdown {
    fn describe(&self) -> Description {
        let mut description = Description::default();
        description.scoring = self.scoring;
        description
    }

    fn start(&mut self, _: &mut Budget) -> Result<Vec<i64>, Error> {
        Ok(vec![self.size; self.width])
    }

    fn moves(&mut self, position: &[i64], moves: &mut Moves) -> Result<(), Error> {
        let mut next = position.to_vec();
        // Only the first position has very many moves, or the search would be quadratic.
        let reach = if position[0] == self.size { self.reach } else { self.reach.min(3) };
        for count in 1..=reach.min(position[0]) {
            next[0] = position[0] - count;
            moves.add(&count.to_string(), &next, count)?;
        }
        Ok(())
    }
}

pub fn case(random: &mut Random) -> Case {
    let scoring =
        pick(random, &[Scoring::Points, Scoring::Misere, Scoring::IndependentPiles, Scoring::IndependentPiles]);
    let (size, width) = pick(random, &[(12, 1), (12, 3), (12, 200_000), (4_000, 1), (4_000, 300), (200_000, 1)]);
    let rules = Countdown { size, reach: pick(random, &[1, 3, i64::MAX]), width, scoring };
    let game = Game::search(rules, &mut Budget::default()).unwrap();
    let case = Case::new(format!("{rules:?}"), game, 10 * width, random);
    Case { make: Some(Box::new(move |budget| Game::search(rules, budget))), ..case }
}
