//! Replay: the stream is made a chunk at a time, and only when the last chunk has been taken.

use std::sync::Arc;

use futures_util::stream::{self, StreamExt, TryStreamExt};
use tokio_util::sync::DropGuard;

use super::escalate::escalate;
use super::exchange::{Messages, ReplyWriter, UnreadRequest, WrittenReply};
use super::lanes::Queue;
use super::{Call, Held, convert, kept};
use crate::analysis::{Replay, check_option};
use crate::proto::{self, ReplayRequest, ReplayResponse};
use crate::solver::{Budget, Result};

const MAX_ROUNDS_PER_MESSAGE: usize = 10_000;
/// Enough to make the hop to a thread negligible. Also longer than any line that needs a search, so
/// on a row only the first chunk can be heavy.
const MIN_ROUNDS_PER_CHUNK: usize = 1024;
/// A chunk ends, even within a message, once its positions show so many numbers. At ten bytes each, they fit in a
/// message beside the most rounds.
const MAX_SHOWN_PER_CHUNK: usize = 50_000;

type Chunk<T> = Vec<WrittenReply<T>>;

struct Producer {
    replay: Replay,
    outcome: proto::Outcome,
    rounds_per_message: usize,
    narrate: bool,
    with_details: bool,
    _row: Held,
}

/// What a stream that has begun keeps between its chunks.
struct Remainder {
    producer: Option<Producer>,
    chunk_memory: Held,
    lane: Queue,
    _cancel: DropGuard,
}

/// Returns once the first message is ready.
pub(crate) async fn start<O: ReplyWriter<ReplayResponse>>(
    call: Arc<Call>,
    output: O,
    input: impl UnreadRequest<ReplayRequest>,
) -> Result<Messages<O::Message>> {
    let cancel = call.cancel_on_drop();
    let begin = move |request, row, call: &Arc<Call>, budget| {
        let (chunk, mut rest) = Producer::new(request, row, call, budget)?.next_chunk(output)?;
        if let Some(producer) = &mut rest {
            let (_, budget) = producer.replay.game_and_budget();
            budget.set_max_steps(call.limits().work_budget);
        }
        Ok((chunk, rest))
    };
    let (first, rest) = escalate(&call, input, begin).await?;
    // With room for later rounds to be longer, so that a stream that has begun is seldom refused memory.
    let held = call.hold(memory(&first) * if rest.is_some() { 2 } else { 1 })?;

    // Away from a row, any round may pass over millions of piles, or run a game file's `show`.
    let is_light = rest.as_ref().is_none_or(|producer| producer.replay.game().position().is_on_a_row());
    let lane = if is_light { call.light() } else { call.heavy() };
    let remainder = Remainder { producer: rest, chunk_memory: held, lane, _cancel: cancel };
    let later = stream::try_unfold(remainder, move |remainder| remainder.next_chunk(output));
    let chunks = stream::iter([Ok(first)]).chain(later);
    Ok(chunks.map_ok(|chunk| stream::iter(chunk).map(|written| Ok(written.message))).try_flatten().boxed())
}

fn memory<T>(chunk: &Chunk<T>) -> usize {
    chunk.iter().map(|written| written.memory + size_of::<WrittenReply<T>>()).sum()
}

impl Remainder {
    async fn next_chunk<O: ReplyWriter<ReplayResponse>>(
        mut self,
        output: O,
    ) -> Result<Option<(Chunk<O::Message>, Self)>> {
        let Some(producer) = self.producer.take() else { return Ok(None) };
        let (chunk, producer) = self.lane.clone().take_turn(move || producer.next_chunk(output)).await?;
        self.chunk_memory.grow_to(memory(&chunk))?;
        Ok(Some((chunk, Self { producer, ..self })))
    }
}

impl Producer {
    fn new(request: ReplayRequest, row: Held, call: &Arc<Call>, mut budget: Budget) -> Result<Self> {
        let rounds_per_message = request.rounds_per_message.unwrap_or(1) as usize;
        check_option("rounds_per_message", rounds_per_message, 1..=MAX_ROUNDS_PER_MESSAGE)?;
        let mut replay = kept::played(request.game, &request.moves, call, &mut budget)?.replay(budget)?;
        // Found first, so that a game whose totals overflow is refused before any round is sent.
        let outcome = replay.outcome()?.into();
        replay.skip_to(request.start_round.unwrap_or(0) as usize)?;
        Ok(Self {
            replay,
            outcome,
            rounds_per_message,
            narrate: !request.omit_narration,
            with_details: request.include_details,
            _row: row,
        })
    }

    /// The next messages, and the producer again unless they end the stream.
    fn next_chunk<O: ReplyWriter<ReplayResponse>>(mut self, output: O) -> Result<(Chunk<O::Message>, Option<Self>)> {
        let (mut chunk, mut shown) = (Vec::new(), 0);
        for _ in 0..MIN_ROUNDS_PER_CHUNK.div_ceil(self.rounds_per_message) {
            let rounds = self.next_rounds(&mut shown)?;
            if rounds.is_empty() {
                chunk.push(output.write(ReplayResponse { rounds: Vec::new(), outcome: Some(self.outcome) })?);
                return Ok((chunk, None));
            }
            chunk.push(output.write(ReplayResponse { rounds, outcome: None })?);
            if shown >= MAX_SHOWN_PER_CHUNK {
                break;
            }
        }
        Ok((chunk, Some(self)))
    }

    /// The rounds of one message. `shown` counts the numbers that the chunk's positions show.
    fn next_rounds(&mut self, shown: &mut usize) -> Result<Vec<proto::Round>> {
        let mut rounds = Vec::with_capacity(self.rounds_per_message.min(MIN_ROUNDS_PER_CHUNK));
        while rounds.len() < self.rounds_per_message
            && *shown < MAX_SHOWN_PER_CHUNK
            && let Some(round) = self.replay.next().transpose()?
        {
            let (game, budget) = self.replay.game_and_budget();
            // The chunk's own reservation covers the rows from here on.
            rounds.push(budget.scoped(|budget| {
                let mut replies =
                    convert::Replies::new(game, budget).with_text(self.narrate).with_details(self.with_details);
                replies.round(round).inspect(|_| *shown += replies.shown_numbers())
            })?);
        }
        Ok(rounds)
    }
}
