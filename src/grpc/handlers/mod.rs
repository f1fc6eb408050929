//! The service's methods, and the way that each finds the cheapest lane that can finish it.

mod batch;
mod replay;

use std::sync::Arc;

use prost::Message;
use tonic::{Response, Status};

use super::call::{Call, Held};
use super::codec::Encoded;
use super::gate::PIECE_BYTES;
use super::lanes::{INLINE_STEPS, LIGHT_STEPS};
use super::payload::{self, Payload, Request};
use crate::proto::{self, analysis_service_server::AnalysisService};
use crate::service::methods;
use crate::solver::{Budget, Reason, Result};

type In<M> = tonic::Request<Encoded<M>>;
type Out<M> = std::result::Result<Response<Encoded<M>>, Status>;

pub(crate) struct Handlers;

#[tonic::async_trait]
impl AnalysisService for Handlers {
    type ReplayStream = replay::Messages;

    async fn solve(&self, request: In<proto::SolveRequest>) -> Out<proto::SolveResponse> {
        answer(request, |request, _, budget| methods::solve(request, budget)).await
    }

    async fn explain(&self, request: In<proto::ExplainRequest>) -> Out<proto::ExplainResponse> {
        answer(request, |request, _, budget| methods::explain(request, budget)).await
    }

    async fn replay(
        &self,
        request: In<proto::ReplayRequest>,
    ) -> std::result::Result<Response<replay::Messages>, Status> {
        Ok(Response::new(replay::start(Payload::new(request)?).await?))
    }

    async fn review(&self, request: In<proto::ReviewRequest>) -> Out<proto::ReviewResponse> {
        answer(request, |request, _, budget| methods::review(request, budget)).await
    }

    async fn choose_move(&self, request: In<proto::ChooseMoveRequest>) -> Out<proto::ChooseMoveResponse> {
        answer(request, |request, _, budget| methods::choose_move(request, budget)).await
    }

    async fn batch_solve(&self, request: In<proto::BatchSolveRequest>) -> Out<proto::BatchSolveResponse> {
        let payload = Payload::new(request)?;
        let call = payload.call.clone();
        respond(&call, batch::solve(payload).await?)
    }

    async fn generate(&self, request: In<proto::GenerateRequest>) -> Out<proto::GenerateResponse> {
        answer(request, |request, _, budget| methods::generate(request, budget)).await
    }

    async fn list_games(&self, request: In<proto::ListGamesRequest>) -> Out<proto::ListGamesResponse> {
        answer(request, |_, call, _| Ok(methods::list_games(&call.shared.limits))).await
    }
}

async fn answer<M: Request, R: Message + 'static>(
    request: In<M>,
    method: fn(M, &Arc<Call>, &mut Budget) -> Result<R>,
) -> Out<R> {
    let payload = Payload::new(request)?;
    let call = payload.call.clone();
    let work =
        move |request, _held, call: &Arc<Call>, mut budget| payload::encode(&method(request, call, &mut budget)?);
    respond(&call, escalate(payload, work).await?)
}

fn respond<R>(call: &Call, reply: Encoded<R>) -> Out<R> {
    if reply.bytes.len() > PIECE_BYTES {
        // Ours, and tonic's copy.
        call.hold_for_reply(2 * reply.bytes.len())?;
    }
    Ok(Response::new(reply))
}

/// Decodes the request and runs `work` inline, then in the light lane, then in the heavy one, each
/// time within that lane's steps. The cost of a request need not be guessed, and a false start
/// wastes at most a hundredth of the next lane's allowance.
async fn escalate<M: Request, T: Send + 'static>(
    payload: Payload,
    work: impl Fn(M, Held, &Arc<Call>, Budget) -> Result<T> + Copy + Send + 'static,
) -> Result<T> {
    let shared = payload.call.shared.clone();
    let attempt = move |payload: Payload, max_steps| {
        let call = payload.call.clone();
        let mut budget = call.budget(max_steps);
        let (request, held) = payload.decode(&mut budget)?;
        work(request, held, &call, budget)
    };
    let all_steps = shared.limits.work_budget;
    for (max_steps, lane) in [(INLINE_STEPS, None), (LIGHT_STEPS, Some(&shared.lanes.light))] {
        if payload.min_steps() > max_steps {
            continue;
        }
        let (payload, allowed) = (payload.clone(), max_steps.min(all_steps));
        let result = match lane {
            None => attempt(payload, allowed),
            Some(lane) => lane.run(move || attempt(payload, allowed)).await,
        };
        if allowed == all_steps || !result.as_ref().is_err_and(|error| error.reason() == Reason::WorkLimit) {
            return result;
        }
    }
    shared.lanes.heavy.run(move || attempt(payload, all_steps)).await
}
