//! Answers into replies. Indexes and counts fit in 32 bits because of `Row::MAX_LEN`.

use std::ops::Range;

use crate::analysis::{
    ExplainOptions, Explanation, Game, MoveAnalysis, Outcome, Player, Position, Review, ReviewOptions, Round,
};
use crate::analysis::{Solution, TableEntry, Verdict, Winner};
use crate::proto;
use crate::solver::{Error, Reason, Result};

fn number(count: usize) -> Option<u32> {
    Some(count as u32)
}

fn span(range: Range<usize>) -> Option<proto::Span> {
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
            min_take: entry.min_take.and_then(number),
            to_move: player(entry.to_move),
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

fn line(rounds: Vec<Round>, narrator: Option<&Game>) -> Vec<proto::Round> {
    rounds.into_iter().map(|each| round(each, narrator)).collect()
}

pub(crate) fn explanation(
    explanation: Explanation,
    game: &Game,
    options: &ExplainOptions,
) -> Result<proto::ExplainResponse> {
    // Only a ring's openings can outnumber its stones by so much.
    let legal_move_count = explanation.legal_move_count.try_into().map_err(|_| {
        let message = format!("{} legal moves are too many to report; use a shorter row", explanation.legal_move_count);
        Error::new(Reason::ReplyTooLarge, message)
    })?;
    let narrator = (!options.omit_text).then_some(game);
    let (greedy_line, greedy_outcome) = explanation.greedy.map(|greedy| (greedy.line, greedy.outcome)).unzip();
    Ok(proto::ExplainResponse {
        position: Some(explanation.position.into()),
        outcome: Some(explanation.outcome.into()),
        summary: explanation.summary,
        moves: explanation.moves.into_iter().map(Into::into).collect(),
        legal_move_count: Some(legal_move_count),
        optimal_move_count: number(explanation.optimal_move_count),
        line: line(explanation.line, narrator),
        line_truncated: Some(explanation.line_truncated),
        recurrence: if options.include_table { game.ruleset().recurrence().into() } else { String::new() },
        table: explanation.table.into_iter().map(Into::into).collect(),
        greedy_line: line(greedy_line.unwrap_or_default(), narrator),
        greedy_outcome: greedy_outcome.map(Into::into),
        rules: narrator.map(|game| game.ruleset().rules().into()).unwrap_or_default(),
    })
}

pub(crate) fn review(review: Review, game: &Game, options: &ReviewOptions) -> proto::ReviewResponse {
    let narrator = (!options.omit_text).then_some(game);
    let rounds = review.rounds.into_iter().map(|judged| proto::ReviewedRound {
        round: Some(round(judged.round, narrator)),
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
            refutation: line(error.refutation, narrator),
        }),
        players: players.collect(),
        position: Some(review.position.into()),
        outcome: Some(review.outcome.into()),
        illegal_move: review.illegal_move.map(Into::into),
    }
}
