//! The methods that turn one request into one reply on one thread.

mod list_games;
mod read_game;

use prost::Message;

pub(crate) use self::{list_games::list_games, read_game::read_game};
use super::convert::Replies;
use super::{Limits, MAX_REPLY_BYTES, convert};
use crate::analysis::{DEFAULT_STRENGTH, ExplainOptions, Puzzle, ReviewOptions, check_list};
use crate::proto;
use crate::solver::{Budget, Error, Kind, MAX_LISTED_PILES, Reason, Result};

const MAX_PUZZLES: usize = 10_000;
/// A puzzle without its values: its index, solution and framing, all at their longest.
const PUZZLE_OVERHEAD_BYTES: usize = 128;
const STEPS_PER_DETAIL: u64 = 500;

fn or_default(option: Option<u32>, default: usize) -> usize {
    option.map_or(default, |value| value as usize)
}

pub(crate) fn solve(request: proto::SolveRequest, budget: &mut Budget) -> Result<proto::SolveResponse> {
    let game = convert::played(request.game, &request.moves, budget)?;
    let solution = game.solve(budget)?;
    Replies::new(&game, budget).solution(solution)
}

pub(crate) fn explain(request: proto::ExplainRequest, budget: &mut Budget) -> Result<proto::ExplainResponse> {
    let game = convert::played(request.game, &request.moves, budget)?;
    let defaults = ExplainOptions::default();
    let options = ExplainOptions {
        max_moves: or_default(request.max_moves, defaults.max_moves),
        max_rounds: or_default(request.max_rounds, defaults.max_rounds),
        include_table: request.include_table,
        whole_table: request.whole_table,
        table_moves: request.include_details,
        include_greedy: request.include_greedy,
        omit_text: request.omit_text,
    };
    let explanation = game.explain(&options, budget)?;
    if request.include_details {
        let greedy_rounds = explanation.greedy.as_ref().map_or(0, |greedy| greedy.line.len());
        budget.spend((explanation.moves.len() + explanation.line.len() + greedy_rounds) as u64 * STEPS_PER_DETAIL)?;
    }
    let mut replies = Replies::new(&game, budget).with_text(!request.omit_text).with_details(request.include_details);
    replies.explanation(explanation, request.include_table)
}

pub(crate) fn review(request: proto::ReviewRequest, budget: &mut Budget) -> Result<proto::ReviewResponse> {
    let game = convert::opening(request.game)?;
    let options = ReviewOptions { stop_at_illegal: request.stop_at_illegal, omit_text: request.omit_text };
    let review = game.review_proposals(request.moves.iter().map(convert::proposal), &options, budget)?;
    Replies::new(&game, budget).with_text(!request.omit_text).with_details(request.include_details).review(review)
}

pub(crate) fn choose_move(request: proto::ChooseMoveRequest, budget: &mut Budget) -> Result<proto::ChooseMoveResponse> {
    let game = convert::played(request.game, &request.moves, budget)?;
    let choice = game.choose_move(or_default(request.strength, DEFAULT_STRENGTH), request.seed, budget)?;
    let replies = Replies::new(&game, budget).with_details(request.include_details);
    Ok(proto::ChooseMoveResponse { choice: Some(replies.analysis(choice)) })
}

pub(crate) fn generate(
    request: proto::GenerateRequest,
    limits: &Limits,
    budget: &mut Budget,
) -> Result<proto::GenerateResponse> {
    let count = check_list("count", or_default(request.count, 1), MAX_PUZZLES)?;
    if request.start_index.checked_add((count as u64).saturating_sub(1)).is_none() {
        let message = format!("{count} puzzles from {} would pass the last index, 2^64 - 1", request.start_index);
        return Err(Error::at(Reason::InvalidOption, "start_index", message));
    }
    check_puzzles_fit(&request, count)?;
    let generator = convert::generator(&request)?;
    if generator.length > limits.max_values {
        let message = format!("{} stones are too many; the limit is {}", generator.length, limits.max_values);
        return Err(Error::at(Reason::RowTooLong, "length", message));
    }

    budget.reserve_beside_tables::<i64>((count + 1) * generator.length)?;
    let puzzles = (0..count as u64).map(|offset| {
        let index = request.start_index + offset;
        let Puzzle { game, solution } = generator.puzzle(index, budget)?;
        let solution = Replies::new(&game, budget).solution(solution)?;
        let game = convert::game_message(game.ruleset(), game.values());
        Ok(proto::Puzzle { index: Some(index), game: Some(game), solution: Some(solution) })
    });
    Ok(proto::GenerateResponse { puzzles: puzzles.collect::<Result<_>>()? })
}

/// Judges by the longest values that could be drawn, so that every page of a range fits if one does.
fn check_puzzles_fit(request: &proto::GenerateRequest, count: usize) -> Result<()> {
    let encoded_len = |value: i64| {
        let zigzag = ((value << 1) ^ (value >> 63)) as u64;
        (zigzag | 1).ilog2() as usize / 7 + 1
    };
    let value_bytes = encoded_len(request.min_value).max(encoded_len(request.max_value));
    let length = request.length as usize;
    let rules_bytes = request.rules.as_ref().map_or(0, Message::encoded_len)
        + request.pile_rules.as_ref().map_or(0, Message::encoded_len);
    // The solution of a game of piles shows them again.
    let shown = if request.kind == Kind::Piles.name() && length <= MAX_LISTED_PILES { length } else { 0 };
    let overhead = PUZZLE_OVERHEAD_BYTES + rules_bytes + shown * value_bytes;
    let (field, asked, most) = match MAX_REPLY_BYTES / (overhead + length * value_bytes) {
        0 if overhead > MAX_REPLY_BYTES / 2 => {
            let message = format!("a puzzle with these rules could pass {MAX_REPLY_BYTES} bytes; list fewer counts");
            return Err(Error::at(Reason::ReplyTooLarge, "rules", message));
        }
        0 => ("length", length, (MAX_REPLY_BYTES - overhead) / value_bytes),
        fitting if count > fitting => ("count", count, fitting),
        _ => return Ok(()),
    };
    let message = format!("with {asked} the reply could pass its limit of {MAX_REPLY_BYTES} bytes; use at most {most}");
    Err(Error::at(Reason::ReplyTooLarge, field, message))
}
