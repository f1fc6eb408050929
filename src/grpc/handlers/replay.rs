//! Replay: the stream is made a chunk at a time, and only when the last chunk has been taken.

use std::sync::Arc;

use futures_util::stream::{self, BoxStream, StreamExt, TryStreamExt};
use tonic::Status;

use super::escalate;
use crate::analysis::{Replay, check_option};
use crate::grpc::call::{Call, Held};
use crate::grpc::codec::Encoded;
use crate::grpc::gate::PIECE_BYTES;
use crate::grpc::payload::{self, Payload};
use crate::proto;
use crate::service::convert;
use crate::solver::{Budget, Result};

const MAX_ROUNDS_PER_MESSAGE: usize = 10_000;
/// Enough to make the hop to a thread negligible. Also longer than any line that needs a search, so
/// only the first chunk can be heavy.
const MIN_ROUNDS_PER_CHUNK: usize = 1024;
/// A round at its longest, twice: ours, and tonic's copy.
const BYTES_PER_ROUND: usize = 2 * 400;

type Chunk = Vec<Encoded<proto::ReplayResponse>>;
pub(crate) type Messages = BoxStream<'static, std::result::Result<Encoded<proto::ReplayResponse>, Status>>;

struct Producer {
    replay: Replay,
    outcome: proto::Outcome,
    rounds_per_message: usize,
    narrate: bool,
    _row: Held,
}

pub(super) async fn start(payload: Payload) -> Result<Messages> {
    let call = payload.call.clone();
    let (first, rest) = escalate(payload, prepare).await?;
    let first_bytes: usize = first.iter().map(|message| message.bytes.len()).sum();
    match &rest {
        Some(producer) => {
            call.hold_for_reply((producer.rounds_per_message + MIN_ROUNDS_PER_CHUNK) * BYTES_PER_ROUND)?
        }
        None if first_bytes > PIECE_BYTES => call.hold_for_reply(2 * first_bytes)?,
        None => {}
    }
    let later = stream::try_unfold(rest, move |producer| {
        let shared = call.shared.clone();
        async move {
            let Some(producer) = producer else { return Ok(None) };
            shared.lanes.light.take_turn(move || producer.next_chunk()).await.map(Some)
        }
    });
    let chunks = stream::iter([Ok(first)]).chain(later).map_err(Status::from);
    Ok(chunks.map_ok(|chunk| stream::iter(chunk).map(Ok)).try_flatten().boxed())
}

fn prepare(
    request: proto::ReplayRequest,
    row: Held,
    call: &Arc<Call>,
    mut budget: Budget,
) -> Result<(Chunk, Option<Producer>)> {
    let rounds_per_message = request.rounds_per_message.unwrap_or(1) as usize;
    check_option("rounds_per_message", rounds_per_message, 1..=MAX_ROUNDS_PER_MESSAGE)?;
    let mut replay = convert::played(request.game, &request.moves, &mut budget)?.replay(budget)?;
    // Found first, so that a game whose totals overflow is refused before any round is sent.
    let outcome = replay.outcome()?.into();
    replay.skip_to(request.start_round.unwrap_or(0) as usize)?;

    let producer = Producer { replay, outcome, rounds_per_message, narrate: !request.omit_narration, _row: row };
    let (chunk, mut rest) = producer.next_chunk()?;
    if let Some(producer) = &mut rest {
        producer.replay.budget().set_max_steps(call.shared.limits.work_budget);
    }
    Ok((chunk, rest))
}

impl Producer {
    /// The next messages, and the producer again unless they end the stream.
    fn next_chunk(mut self) -> Result<(Chunk, Option<Self>)> {
        let mut chunk = Vec::new();
        for _ in 0..MIN_ROUNDS_PER_CHUNK.div_ceil(self.rounds_per_message) {
            let rounds = self.replay.by_ref().take(self.rounds_per_message).collect::<Result<Vec<_>>>()?;
            if rounds.is_empty() {
                chunk
                    .push(payload::encode(&proto::ReplayResponse { rounds: Vec::new(), outcome: Some(self.outcome) })?);
                return Ok((chunk, None));
            }
            let narrator = self.narrate.then(|| self.replay.game());
            let rounds = rounds.into_iter().map(|round| convert::round(round, narrator)).collect();
            chunk.push(payload::encode(&proto::ReplayResponse { rounds, outcome: None })?);
        }
        Ok((chunk, Some(self)))
    }
}
