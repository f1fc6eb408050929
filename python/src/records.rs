//! The library's answers as the classes of `_results.py`, whose fields are in the order given here.

use pyo3::call::PyCallArgs;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use stonewise::{Explanation, Game, MoveAnalysis, Outcome, Player, Review, Round, Solution, Verdict, Winner};

use crate::running::to_exception;

pub fn player(player: Player) -> &'static str {
    match player {
        Player::First => "first",
        Player::Second => "second",
    }
}

fn winner(winner: Option<Winner>) -> Option<&'static str> {
    winner.map(|winner| match winner {
        Winner::First => "first",
        Winner::Second => "second",
        Winner::Draw => "draw",
    })
}

/// A round with its words, which are found beforehand, since that may take the game's lock.
pub struct Narrated(Round, String);

pub fn narrate(game: &Game, rounds: impl IntoIterator<Item = Round>) -> Vec<Narrated> {
    let narrated = |round| {
        let words = game.narrate(&round);
        Narrated(round, words)
    };
    rounds.into_iter().map(narrated).collect()
}

/// Makes the records of one game.
pub struct Records<'py> {
    classes: Bound<'py, PyModule>,
    game: Game,
}

type Record<'py> = PyResult<Bound<'py, PyAny>>;

impl<'py> Records<'py> {
    pub fn new(py: Python<'py>, game: Game) -> PyResult<Self> {
        Ok(Self { classes: py.import(pyo3::intern!(py, "stonewise._results"))?, game })
    }

    fn make(&self, class: &str, fields: impl PyCallArgs<'py>) -> Record<'py> {
        self.classes.call_method1(class, fields)
    }

    fn tuple(&self, numbers: &[i64]) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(self.classes.py(), numbers)
    }

    fn outcome(&self, outcome: &Outcome) -> PyResult<(i64, Bound<'py, PyTuple>, Option<&'static str>)> {
        Ok((outcome.value, self.tuple(&outcome.scores)?, winner(outcome.winner)))
    }

    pub fn solution(&self, solution: &Solution) -> Record<'py> {
        let (value, scores, winner) = self.outcome(&solution.outcome)?;
        self.make("Solution", (value, scores, winner, solution.best_move.map(|mv| self.game.write_move(mv))))
    }

    pub fn move_analysis(&self, each: &MoveAnalysis) -> Record<'py> {
        self.make(
            "MoveAnalysis",
            (self.game.write_move(each.mv), each.gain, each.value, winner(each.winner), each.regret),
        )
    }

    pub fn round(&self, Narrated(round, words): &Narrated) -> Record<'py> {
        let (mv, scores) = (self.game.write_move(round.mv), self.tuple(round.after.scores())?);
        self.make("Round", (round.number, player(round.player), mv, round.gain, scores, words))
    }

    fn rounds(&self, rounds: &[Narrated]) -> PyResult<Vec<Bound<'py, PyAny>>> {
        rounds.iter().map(|round| self.round(round)).collect()
    }

    pub fn explanation(&self, explanation: &Explanation, line: &[Narrated]) -> Record<'py> {
        let Explanation { summary, legal_move_count, optimal_move_count, line_truncated, nim, .. } = explanation;
        let (value, scores, winner) = self.outcome(&explanation.outcome)?;
        let moves: Vec<_> = explanation.moves.iter().map(|each| self.move_analysis(each)).collect::<PyResult<_>>()?;
        let (nim_sum, nim_values) = nim.as_ref().map(|nim| (nim.sum, &nim.values)).unzip();
        let (line, legal, optimal) = (self.rounds(line)?, legal_move_count, optimal_move_count);
        let fields = (value, scores, winner, summary, moves, legal, optimal, line, line_truncated, nim_sum, nim_values);
        self.make("Explanation", fields)
    }

    /// `played` are the review's rounds, and `refutation` those of its first error.
    pub fn review(&self, review: &Review, played: &[Narrated], refutation: &[Narrated]) -> Record<'py> {
        let rounds = review.rounds.iter().zip(played).map(|(judged, Narrated(round, words))| {
            let verdict = match judged.verdict {
                Verdict::Optimal => "optimal",
                Verdict::Blunder => "blunder",
                _ => "inaccuracy",
            };
            let (mv, best) = (self.game.write_move(round.mv), self.game.write_move(judged.best_move));
            let (number, player, scores) = (round.number, player(round.player), self.tuple(round.after.scores())?);
            let fields = (number, player, mv, round.gain, scores, words, judged.regret, verdict, best, &judged.comment);
            self.make("ReviewedRound", fields)
        });
        let rounds: Vec<_> = rounds.collect::<PyResult<_>>()?;
        let (value, scores, winner) = self.outcome(&review.outcome)?;
        let regrets = self.tuple(&review.players.iter().map(|player| player.total_regret).collect::<Vec<_>>())?;
        let first_error = review.first_error.as_ref().map(|error| error.round_number);
        let illegal = review.illegal_move.as_ref().map(|error| to_exception(error).into_value(self.classes.py()));
        self.make("Review", (value, scores, winner, rounds, regrets, first_error, self.rounds(refutation)?, illegal))
    }
}
