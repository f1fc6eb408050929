//! What a judge wants to know about a game.
//!
//! A file only says how to write its answer, in `output`. What that asks for is seen by giving it a few endings. This
//! chooses the words for people and the cases worth trying, and never an answer.

use super::{Problem, Totals};
use crate::solver::Budget;

/// A win, a draw and a loss, and then others with other margins and signs.
const ENDINGS_FOR_POINTS: &[Totals] =
    &[[7, 3], [5, 5], [3, 7], [1, 0], [0, 1], [0, 0], [-4, -9], [-9, -4], [1_000_000_007, 18], [18, 1_000_000_007]];
const ENDINGS_BY_THE_LAST_MOVE: &[Totals] = &[[1, 0], [0, 1], [0, 1], [0, -1], [-1, 0]];
const ENDINGS_ALONE: &[Totals] = &[[7, 0], [0, 0], [-3, 0], [1_000_000_007, 0]];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    /// The first player's total less the second's; in a one-player game, the score.
    Value,
    FirstTotal,
    BothTotals,
    /// The judge's word for each way that the game can end.
    Winner {
        first: String,
        draw: String,
        second: String,
    },
    Other,
}

impl Question {
    fn of(problem: &Problem) -> Self {
        let endings = match problem.player_count() {
            1 => ENDINGS_ALONE,
            _ if problem.counts_points() => ENDINGS_FOR_POINTS,
            _ => ENDINGS_BY_THE_LAST_MOVE,
        };
        let example = problem.example();
        let write = |&totals: &Totals| problem.output(totals, &example, 1, &mut Budget::default()).ok();
        let Some(answers) = endings.iter().map(write).collect::<Option<Vec<_>>>() else { return Self::Other };
        let [first, draw, second] = [0, 1, 2].map(|index| answers[index].clone());
        let winner = (problem.player_count() == 2 && first != second).then_some(Self::Winner { first, draw, second });
        let fits =
            |question: &Self| endings.iter().zip(&answers).all(|(&totals, answer)| question.write(totals) == *answer);
        winner.into_iter().chain([Self::Value, Self::FirstTotal, Self::BothTotals]).find(fits).unwrap_or(Self::Other)
    }

    /// What a judge who asks this prints. It is empty for [`Self::Other`].
    pub(super) fn write(&self, [one, other]: Totals) -> String {
        match self {
            Self::Value => (i128::from(one) - i128::from(other)).to_string(),
            Self::FirstTotal => one.to_string(),
            Self::BothTotals => format!("{one} {other}"),
            Self::Winner { first, .. } if one > other => first.clone(),
            Self::Winner { second, .. } if one < other => second.clone(),
            Self::Winner { draw, .. } => draw.clone(),
            Self::Other => String::new(),
        }
    }

    fn in_words(&self, players: usize) -> String {
        match self {
            Self::Value if players == 1 => "the final score".into(),
            Self::Value => "the first player's total minus the second's".into(),
            Self::FirstTotal => "the first player's total".into(),
            Self::BothTotals => "the first player's total, then the second's".into(),
            Self::Winner { first, draw, second } if draw == first => {
                format!("{first} if the first player wins or draws, otherwise {second}")
            }
            Self::Winner { first, draw, second } if draw == second => {
                format!("{first} if the first player wins, otherwise {second}")
            }
            Self::Winner { first, draw, second } => {
                format!("{first} if the first player wins, {second} if the second does, and {draw} for a draw")
            }
            Self::Other => "what the file's `output` makes of the result".into(),
        }
    }

    /// A sentence on where to find the answer in an outcome, if it is simply there.
    #[cfg(feature = "cli")]
    pub(crate) fn field(&self) -> Option<String> {
        Some(match self {
            Self::Value => "The answer is `value`.".into(),
            Self::FirstTotal => "The answer is `scores[0]`, the first player's total.".into(),
            Self::BothTotals => "The answer is `scores`, both totals.".into(),
            Self::Winner { first, draw, second } if draw == first => {
                format!("The answer is {second} if `winner` is the second player, otherwise {first}.")
            }
            Self::Winner { first, draw, second } if draw == second => {
                format!("The answer is {first} if `winner` is the first player, otherwise {second}.")
            }
            Self::Winner { first, draw, second } => {
                format!(
                    "The answer is `winner`: {first} for the first player, {second} for the second, {draw} for a draw."
                )
            }
            Self::Other => return None,
        })
    }
}

impl Problem {
    pub(crate) fn question(&self) -> &Question {
        self.question.get_or_init(|| Question::of(self))
    }

    #[cfg(feature = "cli")]
    pub(crate) fn answers_true_or_false(&self) -> bool {
        let answer = self.output([1, 0], &self.example(), 1, &mut Budget::default());
        answer.is_ok_and(|answer| answer == "true" || answer == "false")
    }

    /// What the problem asks for, as a phrase.
    pub(crate) fn answer_in_words(&self) -> String {
        self.keys().asks.clone().unwrap_or_else(|| match self.question().in_words(self.player_count()) {
            words if self.keys().each_pile => format!("one word, with a letter for each pile: {words}"),
            words => words,
        })
    }
}
