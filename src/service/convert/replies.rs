//! Answers into replies. Indexes and counts fit in 32 bits because of `Row::MAX_LEN`.

use std::ops::Range;

use super::details::{self, span};
use super::{move_message, piles};
use crate::analysis::{Explanation, Game, MoveAnalysis, Outcome, Player, Position, Review, Round};
use crate::analysis::{ShownRows, Solution, TableEntry, Verdict, Winner};
use crate::proto;
use crate::solver::{Budget, Error, Kind, Move, Reason, Result};

/// The most moves, and the most numbers, of a game file's position for which each move comes with what it leaves.
const MAX_PREVIEWED_MOVES: usize = 200;
const MAX_PREVIEWED_NUMBERS: usize = 100;

fn number(count: usize) -> Option<u32> {
    Some(count as u32)
}

pub(crate) fn rows(rows: Vec<Vec<i64>>) -> Vec<proto::Row> {
    rows.into_iter().map(|values| proto::Row { values }).collect()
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

impl From<Outcome> for proto::Outcome {
    fn from(outcome: Outcome) -> Self {
        Self { value: Some(outcome.value), scores: outcome.scores, winner: winner(outcome.winner) }
    }
}

/// Writes one answer about one game, with the extras that the request asked for.
pub(crate) struct Replies<'a> {
    game: &'a Game,
    /// Showing a position can run a game file, and the rows that it gives take memory.
    budget: &'a mut Budget,
    shown: ShownRows,
    has_spans: bool,
    with_text: bool,
    with_details: bool,
}

impl<'a> Replies<'a> {
    pub(crate) fn new(game: &'a Game, budget: &'a mut Budget) -> Self {
        let has_spans = game.ruleset().kind() != Kind::Scripted;
        Self { game, budget, shown: ShownRows::default(), has_spans, with_text: false, with_details: false }
    }

    pub(crate) fn with_text(self, with_text: bool) -> Self {
        Self { with_text, ..self }
    }

    pub(crate) fn with_details(self, with_details: bool) -> Self {
        Self { with_details, ..self }
    }

    /// How many numbers the positions written so far show.
    pub(crate) fn shown_numbers(&self) -> usize {
        self.shown.numbers()
    }

    fn span(&self, range: Range<usize>) -> Option<proto::Span> {
        span(range).filter(|_| self.has_spans)
    }

    fn mv(&self, mv: Move) -> Option<proto::Move> {
        Some(move_message(self.game, mv))
    }

    fn position(&mut self, position: Position) -> Result<Option<proto::Position>> {
        Ok(Some(proto::Position {
            remaining: self.span(position.remaining()),
            scores: position.scores().to_vec(),
            to_move: player(position.to_move()),
            over: Some(position.is_over()),
            max_take: position.max_take().and_then(number),
            min_take: position.min_take().and_then(number),
            rows: rows(self.shown.add(self.game, &position, self.budget)?),
        }))
    }

    pub(crate) fn solution(&mut self, solution: Solution) -> Result<proto::SolveResponse> {
        Ok(proto::SolveResponse {
            position: self.position(solution.position)?,
            outcome: Some(solution.outcome.into()),
            best_move: solution.best_move.and_then(|mv| self.mv(mv)),
        })
    }

    /// For a move from the game's position.
    pub(crate) fn analysis(&self, analysis: MoveAnalysis) -> proto::MoveAnalysis {
        let (game, mv) = (self.game, analysis.mv);
        proto::MoveAnalysis {
            r#move: self.mv(mv),
            gain: Some(analysis.gain),
            value: Some(analysis.value),
            winner: winner(analysis.winner),
            regret: Some(analysis.regret),
            optimal: Some(analysis.regret == 0),
            detail: self.with_details.then(|| details::of_move(game, mv, game.detail_of_offered(mv))),
            after: None,
        }
    }

    /// A named move has no stones to mark, so the position after it is all that tells what it does.
    fn previewed(&mut self, analysis: MoveAnalysis) -> Result<proto::MoveAnalysis> {
        let round = self.game.clone().propose(analysis.mv.into(), self.budget)?;
        Ok(proto::MoveAnalysis { after: self.position(round.after)?, ..self.analysis(analysis) })
    }

    fn entry(&self, entry: TableEntry) -> proto::TableEntry {
        proto::TableEntry {
            column: if self.with_details { details::column(self.game.ruleset(), &entry) } else { String::new() },
            remaining: self.span(entry.remaining),
            max_take: entry.max_take.and_then(number),
            min_take: entry.min_take.and_then(number),
            to_move: player(entry.to_move),
            net: Some(entry.net),
            total: entry.total,
            best_move: self.mv(entry.best_move),
            moves: entry.moves.into_iter().map(|term| details::table_move(self.game, term)).collect(),
            rows: rows(entry.rows),
        }
    }

    pub(crate) fn round(&mut self, round: Round) -> Result<proto::Round> {
        let game = self.game;
        Ok(proto::Round {
            narration: if self.with_text { game.narrate(&round) } else { String::new() },
            detail: self.with_details.then(|| details::of_move(game, round.mv, game.detail_of_round(&round))),
            number: round.number as u32,
            player: player(Some(round.player)),
            r#move: self.mv(round.mv),
            gain: Some(round.gain),
            removed: self.span(round.removed),
            removed_sum: self.has_spans.then_some(round.removed_sum),
            after: self.position(round.after)?,
        })
    }

    fn line(&mut self, rounds: Vec<Round>) -> Result<Vec<proto::Round>> {
        let mut line = Vec::with_capacity(rounds.len());
        for round in rounds {
            line.push(self.round(round)?);
        }
        Ok(line)
    }

    pub(crate) fn explanation(&mut self, explanation: Explanation, with_table: bool) -> Result<proto::ExplainResponse> {
        let (game, position) = (self.game, explanation.position);
        // On a row, only a ring's openings can outnumber its stones by so much.
        if explanation.legal_move_count > u32::MAX as usize && position.is_on_a_row() {
            let message =
                format!("{} legal moves are too many to report; use a shorter row", explanation.legal_move_count);
            return Err(Error::new(Reason::ReplyTooLarge, message));
        }
        let capped = |count: usize| Some(count.try_into().unwrap_or(u32::MAX));
        let leftmost = position.remaining().next().filter(|_| self.with_details && position.is_on_a_row());
        let named_limit =
            if self.with_details { details::named_limit(game.ruleset(), &position) } else { String::new() };
        let (greedy_line, greedy_outcome) = explanation.greedy.map(|greedy| (greedy.line, greedy.outcome)).unzip();
        let position = self.position(position)?;
        let numbers: usize = position.iter().flat_map(|shown| &shown.rows).map(|row| row.values.len()).sum();
        let is_small = explanation.legal_move_count <= MAX_PREVIEWED_MOVES && numbers <= MAX_PREVIEWED_NUMBERS;
        let moves = if self.with_details && !self.has_spans && is_small {
            explanation.moves.into_iter().map(|analysis| self.previewed(analysis)).collect::<Result<_>>()?
        } else {
            explanation.moves.into_iter().map(|analysis| self.analysis(analysis)).collect()
        };
        Ok(proto::ExplainResponse {
            position,
            outcome: Some(explanation.outcome.into()),
            summary: explanation.summary,
            moves,
            legal_move_count: capped(explanation.legal_move_count),
            optimal_move_count: capped(explanation.optimal_move_count),
            line: self.line(explanation.line)?,
            line_truncated: Some(explanation.line_truncated),
            recurrence: if with_table { game.ruleset().recurrence().into() } else { String::new() },
            table: explanation.table.into_iter().map(|entry| self.entry(entry)).collect(),
            greedy_line: self.line(greedy_line.unwrap_or_default())?,
            greedy_outcome: greedy_outcome.map(Into::into),
            rules: if self.with_text { game.ruleset().rules().into() } else { String::new() },
            named_limit,
            leftmost_value: leftmost.map(|index| game.leftmost_stone(index)),
            ..explanation.nim.map(piles::nim_fields).unwrap_or_default()
        })
    }

    pub(crate) fn review(&mut self, review: Review) -> Result<proto::ReviewResponse> {
        let rounds = review.rounds.into_iter().map(|judged| {
            Ok(proto::ReviewedRound {
                round: Some(self.round(judged.round)?),
                regret: Some(judged.regret),
                verdict: verdict(judged.verdict),
                best_move: self.mv(judged.best_move),
                comment: judged.comment,
            })
        });
        let rounds = rounds.collect::<Result<_>>()?;
        let first_error = review.first_error.map(|error| {
            Ok(proto::FirstError { round_number: error.round_number as u32, refutation: self.line(error.refutation)? })
        });
        let players = review.players.into_iter().map(|record| proto::PlayerReview {
            total_regret: Some(record.total_regret),
            optimal_count: number(record.optimal_count),
        });
        Ok(proto::ReviewResponse {
            rounds,
            first_error: first_error.transpose()?,
            players: players.collect(),
            position: self.position(review.position)?,
            outcome: Some(review.outcome.into()),
            illegal_move: review.illegal_move.map(Into::into),
        })
    }
}
