//! Answers into replies. Indexes and counts fit in 32 bits because of `Row::MAX_LEN`.

use std::ops::Range;

use crate::analysis::{Explanation, Game, MoveAnalysis, Outcome, Player, Position, Review, Round};
use crate::analysis::{Solution, TableEntry, Verdict, Winner};
use crate::proto::{self, r#move::Kind as MoveField};
use crate::solver::{Move, Side};

fn number(count: usize) -> Option<u32> {
    Some(count as u32)
}

fn span(range: Range<usize>) -> Option<proto::Span> {
    Some(proto::Span { start: number(range.start), end: number(range.end) })
}

fn side(side: Side) -> i32 {
    match side {
        Side::Left => proto::Side::Left.into(),
        Side::Right => proto::Side::Right.into(),
    }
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

impl From<Move> for proto::Move {
    fn from(mv: Move) -> Self {
        let field = match mv {
            Move::Split { left_count, keep } => {
                MoveField::Split(proto::Split { left_count: left_count as u32, keep: side(keep) })
            }
            Move::Take { count, side: end } => MoveField::Take(proto::Take { count: number(count), side: side(end) }),
            Move::Merge { count } => MoveField::Merge(proto::Merge { count: count as u32 }),
        };
        Self { kind: Some(field) }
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

impl From<MoveAnalysis> for proto::MoveAnalysis {
    fn from(analysis: MoveAnalysis) -> Self {
        Self {
            r#move: Some(analysis.mv.into()),
            gain: Some(analysis.gain),
            value: Some(analysis.value),
            winner: winner(analysis.winner),
            regret: Some(analysis.regret),
            optimal: Some(analysis.regret == 0),
        }
    }
}

impl From<TableEntry> for proto::TableEntry {
    fn from(entry: TableEntry) -> Self {
        Self {
            remaining: span(entry.remaining),
            max_take: entry.max_take.and_then(number),
            net: Some(entry.net),
            best_move: Some(entry.best_move.into()),
        }
    }
}

/// Narrated if the round's game is given.
pub(crate) fn round(round: Round, narrator: Option<&Game>) -> proto::Round {
    proto::Round {
        narration: narrator.map(|game| game.narrate(&round)).unwrap_or_default(),
        number: round.number as u32,
        player: player(Some(round.player)),
        r#move: Some(round.mv.into()),
        gain: Some(round.gain),
        removed: span(round.removed),
        removed_sum: Some(round.removed_sum),
        after: Some(round.after.into()),
    }
}

fn line(rounds: Vec<Round>, game: &Game) -> Vec<proto::Round> {
    rounds.into_iter().map(|each| round(each, Some(game))).collect()
}

pub(crate) fn explanation(explanation: Explanation, game: &Game, recurrence: &str) -> proto::ExplainResponse {
    proto::ExplainResponse {
        position: Some(explanation.position.into()),
        outcome: Some(explanation.outcome.into()),
        summary: explanation.summary,
        moves: explanation.moves.into_iter().map(Into::into).collect(),
        legal_move_count: number(explanation.legal_move_count),
        optimal_move_count: number(explanation.optimal_move_count),
        line: line(explanation.line, game),
        line_truncated: Some(explanation.line_truncated),
        recurrence: recurrence.into(),
        table: explanation.table.into_iter().map(Into::into).collect(),
    }
}

pub(crate) fn review(review: Review, game: &Game) -> proto::ReviewResponse {
    let rounds = review.rounds.into_iter().map(|judged| proto::ReviewedRound {
        round: Some(round(judged.round, Some(game))),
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
            refutation: line(error.refutation, game),
        }),
        players: players.collect(),
        position: Some(review.position.into()),
        outcome: Some(review.outcome.into()),
    }
}
