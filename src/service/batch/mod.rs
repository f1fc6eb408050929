//! The batch methods: many requests of one kind, answered in order by every worker.
//!
//! A batch takes one place in the heavy lane's queue. It gives each worker back after a *turn* of about 20 ms or one
//! item, so that it does not shut other calls out. A stream gives up its place while it waits for its reader, and gets
//! it back even if the queue is full.

mod job;
mod kinds;
mod schedule;

use std::sync::Arc;

use futures_util::stream::{self, StreamExt};

pub(crate) use self::kinds::{Batch, Item};
use self::schedule::Schedule;
use super::Call;
use super::exchange::{Messages, ReplyWriter, UnreadRequest, WrittenReply};
use crate::solver::Result;

/// The most memory that one result takes, counted once as a message and once encoded.
const BYTES_PER_RESULT: usize = 2 * 400;
/// A reply of up to this many results is encoded on the async thread, and a longer one in the light lane.
const MAX_INLINE_RESULTS: usize = 100;

/// Answers in one reply.
pub(crate) async fn answer<B: Batch, O: ReplyWriter<B::Reply>>(
    call: Arc<Call>,
    output: O,
    input: impl UnreadRequest<B>,
) -> Result<O::Message> {
    let keep = |results| Ok(WrittenReply { message: results, protobuf_bytes: 0, memory: 0 });
    let mut schedule = Schedule::<B, _>::start(&call, input, keep).await?;
    let _held = call.hold(schedule.item_count() * BYTES_PER_RESULT)?;
    let mut results = Vec::with_capacity(schedule.item_count());
    while let Some(more) = schedule.next().await? {
        results.extend(more);
    }
    drop(schedule);

    let is_short = results.len() <= MAX_INLINE_RESULTS;
    let write = move || output.write(B::reply(results));
    let reply = if is_short { write() } else { call.light().take_turn(write).await }?;
    call.hold_for_reply(reply.memory)?;
    Ok(reply.message)
}

/// Answers in a stream, which is made as it is read. Returns once the first message is ready.
pub(crate) async fn stream<B: Batch, O: ReplyWriter<B::Reply>>(
    call: Arc<Call>,
    output: O,
    input: impl UnreadRequest<B>,
) -> Result<Messages<O::Message>> {
    let mut schedule = Schedule::<B, _>::start(&call, input, move |results| output.write(B::reply(results))).await?;
    let first = schedule.next_then_park().await?;
    let later = stream::try_unfold(schedule, |mut schedule| async move {
        Ok(schedule.next_then_park().await?.map(|message| (message, schedule)))
    });
    Ok(stream::iter(first.map(Ok)).chain(later).boxed())
}
