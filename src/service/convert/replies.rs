//! Answers into replies. Indexes and counts fit in 32 bits because of `Row::MAX_LEN`.

use std::ops::Range;

use super::details;
use crate::analysis::{Explanation, Game, MoveAnalysis, Outcome, Player, Position, Review, Round};
use crate::analysis::{Solution, TableEntry, Verdict, Winner};
use crate::proto;
use crate::solver::{Error, Reason, Result};

fn number(count: usize) -> Option<u32> {
    Some(count as u32)
}

pub(super) fn span(range: Range<usize>) -> Option<proto::Span> {
    Some(proto::Span { start: number(range.start), end: number(range.end) })
}

fn player(player: Option<Player>) -> i32 {
    match player {
        None => proto::Player::Unspecified.into(),
        Some(Player::First) => proto::Player::First.into(),
        Some(Player::Second) => proto::Player::Second.into(),
    }
}

fn winner(winner: Option<Winner>) -> i32 {
    match winner {
        None => proto::Winner::Unspecified.into(),
        Some(Winner::First) => proto::Winner::First.into(),
        Some(Winner::Second) => proto::Winner::Second.into(),
        Some(Winner::Draw) => proto::Winner::Draw.into(),
    }
}

fn verdict(verdict: Verdict) -> i32 {
    match verdict {
        Verdict::Optimal => proto::Verdict::Optimal.into(),
        Verdict::Inaccuracy => proto::Verdict::Inaccuracy.into(),
        Verdict::Blunder => proto::Verdict::Blunder.into(),
    }
}

impl From<Position> for proto::Position {
    fn from(position: Position) -> Self {
        Self {
            remaining: span(position.remaining()),
            scores: position.scores().to_vec(),
            to_move: player(position.to_move()),
            over: Some(position.is_over()),
            max_take: position.max_take().and_then(number),
            min_take: position.min_take().and_then(number),
        }
    }
}

impl From<Outcome> for proto::Outcome {
    fn from(outcome: Outcome) -> Self {
        Self { value: Some(outcome.value), scores: outcome.scores, winner: winner(outcome.winner) }
    }
}

impl From<Solution> for proto::SolveResponse {
    fn from(solution: Solution) -> Self {
        Self {
            position: Some(solution.position.into()),
            outcome: Some(solution.outcome.into()),
            best_move: solution.best_move.map(Into::into),
        }
    }
}

/// Writes the answers about one game, with the extras that the request asked for.
#[derive(Clone, Copy)]
pub(crate) struct Replies<'a> {
    pub game: &'a Game,
    pub with_text: bool,
    pub with_details: bool,
}

impl Replies<'_> {
    /// For a move from the game's position.
    pub(crate) fn analysis(self, analysis: MoveAnalysis) -> proto::MoveAnalysis {
        let mv = analysis.mv;
        proto::MoveAnalysis {
            r#move: Some(mv.into()),
            gain: Some(analysis.gain),
            value: Some(analysis.value),
            winner: winner(analysis.winner),
            regret: Some(analysis.regret),
            optimal: Some(analysis.regret == 0),
            detail: self.with_details.then(|| details::of_move(mv, self.game.detail_of_offered(mv))),
        }
    }

    fn entry(self, entry: TableEntry) -> proto::TableEntry {
        proto::TableEntry {
            column: if self.with_details { details::column(self.game.ruleset(), &entry) } else { String::new() },
            remaining: span(entry.remaining),
            max_take: entry.max_take.and_then(number),
            min_take: entry.min_take.and_then(number),
            to_move: player(entry.to_move),
            net: Some(entry.net),
            best_move: Some(entry.best_move.into()),
            moves: entry.moves.into_iter().map(Into::into).collect(),
        }
    }

    pub(crate) fn round(self, round: Round) -> proto::Round {
        proto::Round {
            narration: if self.with_text { self.game.narrate(&round) } else { String::new() },
            detail: self.with_details.then(|| details::of_move(round.mv, self.game.detail_of_round(&round))),
            number: round.number as u32,
            player: player(Some(round.player)),
            r#move: Some(round.mv.into()),
            gain: Some(round.gain),
            removed: span(round.removed),
            removed_sum: Some(round.removed_sum),
            after: Some(round.after.into()),
        }
    }

    fn line(self, rounds: Vec<Round>) -> Vec<proto::Round> {
        rounds.into_iter().map(|round| self.round(round)).collect()
    }

    pub(crate) fn explanation(self, explanation: Explanation, with_table: bool) -> Result<proto::ExplainResponse> {
        // Only a ring's openings can outnumber its stones by so much.
        let legal_move_count = explanation.legal_move_count.try_into().map_err(|_| {
            let message =
                format!("{} legal moves are too many to report; use a shorter row", explanation.legal_move_count);
            Error::new(Reason::ReplyTooLarge, message)
        })?;
        let (ruleset, leftmost) = (self.game.ruleset(), explanation.position.remaining().next());
        let (greedy_line, greedy_outcome) = explanation.greedy.map(|greedy| (greedy.line, greedy.outcome)).unzip();
        Ok(proto::ExplainResponse {
            position: Some(explanation.position.into()),
            outcome: Some(explanation.outcome.into()),
            summary: explanation.summary,
            moves: explanation.moves.into_iter().map(|analysis| self.analysis(analysis)).collect(),
            legal_move_count: Some(legal_move_count),
            optimal_move_count: number(explanation.optimal_move_count),
            line: self.line(explanation.line),
            line_truncated: Some(explanation.line_truncated),
            recurrence: if with_table { ruleset.recurrence().into() } else { String::new() },
            table: explanation.table.into_iter().map(|entry| self.entry(entry)).collect(),
            greedy_line: self.line(greedy_line.unwrap_or_default()),
            greedy_outcome: greedy_outcome.map(Into::into),
            rules: if self.with_text { ruleset.rules().into() } else { String::new() },
            leftmost_value: leftmost.filter(|_| self.with_details).map(|index| self.game.leftmost_stone(index)),
        })
    }

    pub(crate) fn review(self, review: Review) -> proto::ReviewResponse {
        let rounds = review.rounds.into_iter().map(|judged| proto::ReviewedRound {
            round: Some(self.round(judged.round)),
            regret: Some(judged.regret),
            verdict: verdict(judged.verdict),
            best_move: Some(judged.best_move.into()),
            comment: judged.comment,
        });
        let players = review.players.into_iter().map(|record| proto::PlayerReview {
            total_regret: Some(record.total_regret),
            optimal_count: number(record.optimal_count),
        });
        proto::ReviewResponse {
            rounds: rounds.collect(),
            first_error: review.first_error.map(|error| proto::FirstError {
                round_number: error.round_number as u32,
                refutation: self.line(error.refutation),
            }),
            players: players.collect(),
            position: Some(review.position.into()),
            outcome: Some(review.outcome.into()),
            illegal_move: review.illegal_move.map(Into::into),
        }
    }
}
