//! Plays a game as a mistaken solution does: with moves overlooked, or with the wrong aim.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use crate::problems::Totals;
use crate::solver::Result;
use crate::{Game, Move, Player, Round, Side};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// Both players make the first move in tie order with the largest gain.
    Greedy,
    /// Both make the last such move.
    GreedyInReverse,
    GreedyOpponent,
    GreedyOpening,
    /// Both look only at the moves with the largest gain, but at all of them.
    LargestGains,
    /// Both look only at the largest gain on each side of a cut.
    LargestGainEachSide,
    TakesTheMost,
    KeepsOnTies(Side),
    /// Play stops where no cut has equal sums.
    TiedCutsOnly,
    /// The second player makes the first's total as large as possible.
    HelpfulOpponent,
    /// Either player may end the game rather than fall further behind than this.
    MayStopAt(i64),
}

/// What the rest of a game depends on.
type State = (Range<usize>, Option<usize>, Option<usize>, Player);

/// What each player scores from a position on, and the move that is made there, if one is.
type Choice = (Totals, Option<Move>);

impl Style {
    /// The final totals, and the moves that lead to them.
    pub(super) fn play(self, mut game: Game) -> Result<(Totals, Vec<Move>)> {
        let (known, mut moves) = (&mut HashMap::new(), Vec::new());
        let (totals, _) = self.choose(&game, known)?;
        while let (_, Some(mv)) = self.choose(&game, known)? {
            moves.push(game.play(mv)?.mv);
        }
        Ok((totals, moves))
    }

    fn choose(self, game: &Game, known: &mut HashMap<State, Choice>) -> Result<Choice> {
        let position = game.position();
        let Some(mover) = position.to_move() else { return Ok(([0, 0], None)) };
        let state = (position.remaining(), position.min_take(), position.max_take(), mover);
        if let Some(&choice) = known.get(&state) {
            return Ok(choice);
        }
        let rounds = game.legal_moves()?.map(|mv| game.clone().play(mv)).collect::<Result<Vec<_>>>()?;
        let mut choices = Vec::new();
        for round in self.considered(&rounds) {
            let mut next = game.clone();
            next.play(round.mv)?;
            let (mut gains, _) = self.choose(&next, known)?;
            gains[mover as usize] += round.gain;
            choices.push((gains, Some(round.mv)));
        }
        if let Self::MayStopAt(deficit) = self {
            choices.push((if mover == Player::First { [-deficit, 0] } else { [0, -deficit] }, None));
        }
        let for_first = mover == Player::First || self == Self::HelpfulOpponent;
        let loss = |&([first, second], _): &Choice| if for_first { second - first } else { first - second };
        let choice = choices.into_iter().min_by_key(loss).unwrap_or(([0, 0], None));
        known.insert(state, choice);
        Ok(choice)
    }

    /// Those of the legal `rounds`, in tie order, that a player of this style looks at.
    fn considered(self, rounds: &[Round]) -> Vec<&Round> {
        let all = rounds.iter();
        let greedy = || all.clone().min_by_key(|round| Reverse(round.gain));
        let kept = |round: &Round| if let Move::Split { keep, .. } = round.mv { Some(keep) } else { None };
        let best_keeping = |side| all.clone().filter(|round| kept(round) == Some(side)).max_by_key(|round| round.gain);
        match self {
            Self::Greedy => greedy().into_iter().collect(),
            Self::GreedyInReverse => all.max_by_key(|round| round.gain).into_iter().collect(),
            Self::GreedyOpponent if rounds[0].player == Player::Second => greedy().into_iter().collect(),
            Self::GreedyOpening if rounds[0].number == 1 => greedy().into_iter().collect(),
            Self::LargestGains => {
                let largest = greedy().map(|round| round.gain);
                all.filter(|round| Some(round.gain) == largest).collect()
            }
            Self::LargestGainEachSide => [Side::Left, Side::Right].into_iter().filter_map(best_keeping).collect(),
            Self::TakesTheMost => all.min_by_key(|round| round.after.remaining().len()).into_iter().collect(),
            Self::TiedCutsOnly => all.filter(|round| round.gain == round.removed_sum).collect(),
            Self::KeepsOnTies(side) => {
                all.filter(|round| round.gain != round.removed_sum || kept(round) == Some(side)).collect()
            }
            Self::GreedyOpponent | Self::GreedyOpening | Self::HelpfulOpponent | Self::MayStopAt(_) => all.collect(),
        }
    }
}
