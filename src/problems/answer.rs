//! What a judge wants to know about a game, and how it wants that written.

use std::cmp::Ordering;

use super::{Totals, joined};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// The first player's total less the second's; in a one-player game, the score.
    Value,
    /// The value in a sentence: the words before the case's number, before the value, and after it.
    ValueInSentence([&'static str; 3]),
    FirstTotal,
    BothTotals,
    /// A word for each way that the game can end.
    Winner {
        first: &'static str,
        draw: &'static str,
        second: &'static str,
    },
    /// One letter for each pile that is asked about: with `every_pile`, all from 1 to the one given.
    Letters {
        win: char,
        loss: char,
        every_pile: bool,
    },
}

impl Answer {
    pub(super) const FIRST_WINS: Self = Self::Winner { first: "true", draw: "false", second: "false" };
    pub(super) const FIRST_DOES_NOT_LOSE: Self = Self::Winner { first: "true", draw: "true", second: "false" };

    /// Whether only the winner matters, and not by how much.
    pub(super) fn is_about_the_winner(self) -> bool {
        matches!(self, Self::Winner { .. } | Self::Letters { .. })
    }

    pub(crate) fn is_true_or_false(self) -> bool {
        matches!(self, Self::Winner { first: "true", .. })
    }

    /// The line of output for the case of this `number`, from the totals of each row or pile in it.
    pub(super) fn write(self, totals: &[Totals], number: usize) -> String {
        let write_one = |&[first, second]: &Totals| match self {
            Self::Value => (first - second).to_string(),
            Self::ValueInSentence([start, middle, end]) => format!("{start}{number}{middle}{}{end}", first - second),
            Self::FirstTotal => first.to_string(),
            Self::BothTotals => joined(&[first, second], " "),
            Self::Winner { first: win, draw, second: loss } => String::from(match first.cmp(&second) {
                Ordering::Greater => win,
                Ordering::Equal => draw,
                Ordering::Less => loss,
            }),
            Self::Letters { win, loss, .. } => String::from(if first > second { win } else { loss }),
        };
        totals.iter().map(write_one).collect()
    }

    /// What is asked for, as a phrase. `players` is 1 or 2.
    pub(super) fn in_words(self, players: usize) -> String {
        match self {
            Self::Value if players == 1 => "the final score".into(),
            Self::Value => "the first player's total minus the second's".into(),
            Self::ValueInSentence([start, middle, end]) => {
                format!("\"{start}N{middle}V{end}\", where V is {}", Self::Value.in_words(players))
            }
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
            Self::Letters { win, loss, every_pile } => {
                let piles = if every_pile { "each pile from 1 to n" } else { "each pile" };
                format!("one word, with a letter for {piles}: {win} if the first player wins, otherwise {loss}")
            }
        }
    }

    /// A sentence on where to find the answer in an outcome.
    pub(crate) fn field(self) -> String {
        let winner =
            |win: &str, loss: &str| format!("The answer is {win} if `winner` is the first player, otherwise {loss}.");
        match self {
            Self::Value | Self::ValueInSentence(_) => "The answer is `value`.".into(),
            Self::FirstTotal => "The answer is `scores[0]`, the first player's total.".into(),
            Self::BothTotals => "The answer is `scores`, both totals.".into(),
            Self::Winner { first, draw, second } if draw == first => {
                format!("The answer is {second} if `winner` is the second player, otherwise {first}.")
            }
            Self::Winner { first, draw, second } if draw == second => winner(first, second),
            Self::Winner { first, draw, second } => {
                format!(
                    "The answer is `winner`: {first} for the first player, {second} for the second, {draw} for a draw."
                )
            }
            Self::Letters { win, loss, .. } => winner(&win.to_string(), &loss.to_string()),
        }
    }
}
