//! The methods that turn one request into one reply on one thread.

mod generate;
mod list_games;
mod read_game;
mod read_problem;

use std::sync::Arc;

pub(crate) use self::{generate::generate, list_games::list_games, read_game::read_game};
use super::convert::Replies;
use super::{Call, convert, kept};
use crate::analysis::{DEFAULT_STRENGTH, ExplainOptions, ReviewOptions};
use crate::proto;
use crate::solver::{Budget, Result};

const STEPS_PER_DETAIL: u64 = 500;

fn or_default(option: Option<u32>, default: usize) -> usize {
    option.map_or(default, |value| value as usize)
}

pub(crate) fn solve(
    request: proto::SolveRequest,
    call: &Arc<Call>,
    budget: &mut Budget,
) -> Result<proto::SolveResponse> {
    let game = kept::to_solve(request.game, &request.moves, call, budget)?;
    let solution = game.solve(budget)?;
    Replies::new(&game, budget).solution(solution)
}

pub(crate) fn explain(
    request: proto::ExplainRequest,
    call: &Arc<Call>,
    budget: &mut Budget,
) -> Result<proto::ExplainResponse> {
    let game = kept::played(request.game, &request.moves, call, budget)?;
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

pub(crate) fn review(
    request: proto::ReviewRequest,
    call: &Arc<Call>,
    budget: &mut Budget,
) -> Result<proto::ReviewResponse> {
    let game = kept::opening(request.game, call, budget)?;
    let options = ReviewOptions { stop_at_illegal: request.stop_at_illegal, omit_text: request.omit_text };
    let review = game.review_proposals(request.moves.iter().map(convert::proposal), &options, budget)?;
    Replies::new(&game, budget).with_text(!request.omit_text).with_details(request.include_details).review(review)
}

pub(crate) fn choose_move(
    request: proto::ChooseMoveRequest,
    call: &Arc<Call>,
    budget: &mut Budget,
) -> Result<proto::ChooseMoveResponse> {
    let game = kept::played(request.game, &request.moves, call, budget)?;
    let choice = game.choose_move(or_default(request.strength, DEFAULT_STRENGTH), request.seed, budget)?;
    let replies = Replies::new(&game, budget).with_details(request.include_details);
    Ok(proto::ChooseMoveResponse { choice: Some(replies.analysis(choice)) })
}
