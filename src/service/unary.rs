//! The methods that turn one request into one reply on one thread.

use std::sync::Arc;

use super::escalate::escalate;
use super::exchange::{Input, Output, Reply, Request};
use super::{Call, methods};
use crate::proto::*;
use crate::solver::{Budget, Result};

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
