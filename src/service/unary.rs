//! The methods that turn one request into one reply on one thread.

use std::sync::Arc;

use super::escalate::escalate;
use super::exchange::{Input, Output, Reply, Request};
use super::{Call, methods, status};
use crate::proto::*;
use crate::solver::{Budget, Reason, Result};

pub(crate) trait Unary: Request {
    type Reply: Reply;

    const METHOD: fn(Self, &Arc<Call>, &mut Budget) -> Result<Self::Reply>;
}

macro_rules! unary_methods {
    ($($request:ty => $reply:ty: $method:expr,)*) => {$(
        impl Unary for $request {
            type Reply = $reply;

            const METHOD: fn(Self, &Arc<Call>, &mut Budget) -> Result<$reply> = $method;
        }
    )*};
}

unary_methods! {
    SolveRequest => SolveResponse: methods::solve,
    ExplainRequest => ExplainResponse: methods::explain,
    ReviewRequest => ReviewResponse: methods::review,
    ChooseMoveRequest => ChooseMoveResponse: methods::choose_move,
    GenerateRequest => GenerateResponse: |request, call, budget| methods::generate(request, call.service(), budget),
    ReadGameRequest => ReadGameResponse: |request, call, budget| methods::read_game(request, call.service(), budget),
    ListGamesRequest => ListGamesResponse: |_, call, _| Ok(methods::list_games(call.service())),
}

/// For a caller in this process who has many small requests and a thread of its own: the answer that the request
/// would get as an item of a batch, unless it needs a lane.
pub(crate) fn answer_if_small<M: Unary>(
    call: &Arc<Call>,
    request: M,
) -> Option<std::result::Result<M::Reply, ItemError>> {
    // A longer request must be counted against the limits, and more steps could make too long a reply.
    const MAX_BYTES: usize = 1 << 10;
    const MAX_STEPS: u64 = 50_000;
    match (request.encoded_len() <= MAX_BYTES).then(|| M::METHOD(request, call, &mut call.budget(MAX_STEPS)))? {
        Ok(reply) => Some(Ok(reply)),
        Err(error) if error.reason() == Reason::WorkLimit => None,
        Err(error) => status::item_error(error).ok().map(Err),
    }
}

pub(crate) async fn answer<M: Unary, O: Output<M::Reply>>(
    call: &Arc<Call>,
    output: O,
    input: impl Input<M>,
) -> Result<O::Message> {
    let _cancel = call.cancel_on_drop();
    let work = move |request, _held, call: &Arc<Call>, mut budget| output.write(M::METHOD(request, call, &mut budget)?);
    let reply = escalate(call, input, work).await?;
    call.hold_for_reply(reply.memory)?;
    Ok(reply.message)
}
