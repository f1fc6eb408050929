//! Plain minimax over lists of numbers, with no nim-values in it, and a check of every method against it.

use std::cell::RefCell;
use std::collections::HashMap;

use stonewise::{Budget, ExplainOptions, Game, ReviewOptions, Round};

use crate::common::rows::Random;

/// A move's short form, the position that it leads to, and its gain.
pub type Choice = (String, Vec<i64>, i64);

pub struct Minimax<F> {
    /// In tie order.
    moves: F,
    players: usize,
    /// If it is not 0, the last move gains this and no other move gains anything.
    last_move_gain: i64,
    nets: RefCell<HashMap<Vec<i64>, i64>>,
}

impl<F: Fn(&[i64]) -> Vec<Choice>> Minimax<F> {
    pub fn new(moves: F, players: usize, last_move_gain: i64) -> Self {
        Self { moves, players, last_move_gain, nets: RefCell::default() }
    }

    fn choices(&self, position: &[i64]) -> Vec<Choice> {
        let mut choices = (self.moves)(position);
        for (_, next, gain) in choices.iter_mut().filter(|_| self.last_move_gain != 0) {
            *gain = if (self.moves)(next).is_empty() { self.last_move_gain } else { 0 };
        }
        choices
    }

    pub fn net(&self, position: &[i64]) -> i64 {
        if let Some(&net) = self.nets.borrow().get(position) {
            return net;
        }
        let net = self.choices(position).iter().map(|choice| self.worth(choice)).max().unwrap_or(0);
        self.nets.borrow_mut().insert(position.to_vec(), net);
        net
    }

    fn worth(&self, (_, next, gain): &Choice) -> i64 {
        gain + self.net(next) * if self.players == 1 { 1 } else { -1 }
    }

    fn ranked(&self, position: &[i64]) -> Vec<Choice> {
        let mut choices = self.choices(position);
        choices.sort_by_cached_key(|choice| -self.worth(choice));
        choices
    }

    /// Best play, except that the first to move may be greedy.
    fn line(&self, position: &[i64], is_greedy: bool) -> Vec<Choice> {
        let mut line: Vec<Choice> = Vec::new();
        loop {
            let position = line.last().map_or(position, |(_, next, _)| next);
            let mut choices = self.ranked(position);
            if is_greedy && line.len().is_multiple_of(self.players) {
                choices = self.choices(position);
                choices.sort_by_key(|&(_, _, gain)| -gain);
            }
            let Some(first) = choices.into_iter().next() else { return line };
            line.push(first);
        }
    }

    fn scores(&self, start: &[i64], rounds: &[Choice]) -> Vec<i64> {
        if self.last_move_gain != 0 && self.choices(start).is_empty() {
            return vec![0, self.last_move_gain];
        }
        let total = |player| rounds.iter().skip(player).step_by(self.players).map(|&(_, _, gain)| gain).sum();
        (0..self.players).map(total).collect()
    }

    /// Makes some random moves in `opening`, which starts from `start` and shows a position as one row, and then
    /// checks every method.
    pub fn check(&self, opening: &Game, start: &[i64], random: &mut Random) {
        let (mut game, mut played, mut position) = (opening.clone(), Vec::new(), start.to_vec());
        let (mut moves, mut regrets, budget) = (Vec::new(), Vec::new(), &mut Budget::default());
        for _ in 0..[0, 0, 1, 2, 5][random.below(5)] {
            let choices = self.choices(&position);
            let Some(choice) = choices.get(random.below(choices.len().max(1))) else { break };
            moves.push(game.play(game.parse_move(&choice.0).unwrap()).unwrap().mv);
            regrets.push(self.net(&position) - self.worth(choice));
            position = choice.1.clone();
            played.push(choice.clone());
        }
        let about = format!("{:?} from {start:?} after {played:?}", opening.ruleset());
        let told = |rounds: &[Round]| -> Vec<Choice> {
            let shown = |round: &Round| game.rows(&round.after, &mut Budget::default()).unwrap().remove(0);
            rounds.iter().map(|round| (game.write_move(round.mv), shown(round), round.gain)).collect()
        };
        let (ranked, line, greedy_line) =
            (self.ranked(&position), self.line(&position, false), self.line(&position, true));
        let final_scores = |line: &[Choice]| self.scores(start, &[&played[..], line].concat());

        let legal: Vec<_> = game.legal_moves().unwrap().collect();
        assert!(legal.is_sorted(), "{about}");
        assert!(
            legal.iter().map(|&mv| game.write_move(mv)).eq(self.choices(&position).into_iter().map(|choice| choice.0)),
            "{about}"
        );
        assert_eq!(game.position().scores(), final_scores(&[]), "{about}");

        let solution = game.solve(budget).unwrap();
        assert_eq!(solution.outcome.scores, final_scores(&line), "{about}");
        assert_eq!(
            solution.best_move.map(|mv| game.write_move(mv)),
            line.first().map(|best| best.0.clone()),
            "{about}"
        );
        assert_eq!(opening.analyst(Budget::default()).unwrap().solve(&game).unwrap(), solution, "{about}");
        assert_eq!(game.choose_move(100, 0, budget).ok().map(|choice| choice.mv), solution.best_move, "{about}");

        let mut options = ExplainOptions::default();
        (options.max_moves, options.max_rounds) = ([1, 2, 3, 10, 1_000][random.below(5)], [0, 1, 100][random.below(3)]);
        options.include_greedy = true;
        let explanation = game.explain(&options, budget).unwrap();
        let regret = |choice: &Choice| self.net(&position) - self.worth(choice);
        let listed: Vec<_> =
            explanation.moves.iter().map(|each| (game.write_move(each.mv), each.gain, each.regret)).collect();
        let expected: Vec<_> =
            ranked.iter().take(options.max_moves).map(|choice| (choice.0.clone(), choice.2, regret(choice))).collect();
        assert_eq!(listed, expected, "{about}");
        let optimal = ranked.iter().filter(|choice| regret(choice) == 0).count();
        assert_eq!((explanation.legal_move_count, explanation.optimal_move_count), (ranked.len(), optimal), "{about}");
        assert_eq!(told(&explanation.line), line[..line.len().min(options.max_rounds)], "{about}");
        let greedy = explanation.greedy.unwrap();
        assert_eq!(told(&greedy.line), greedy_line[..greedy_line.len().min(options.max_rounds)], "{about}");
        assert_eq!(greedy.outcome.scores, final_scores(&greedy_line), "{about}");

        let replayed: Vec<_> = game.replay(Budget::default()).unwrap().map(Result::unwrap).collect();
        assert_eq!(told(&replayed), line, "{about}");
        assert!(replayed.iter().all(|round| game.narrate(round).len() <= 250));

        let review = opening.review(&moves, &ReviewOptions::default(), budget).unwrap();
        assert_eq!(review.rounds.iter().map(|judged| judged.regret).collect::<Vec<_>>(), regrets, "{about}");
        assert_eq!(review.outcome, solution.outcome, "{about}");
    }
}
