//! Runs a method that turns one request into one reply on one thread.

use std::sync::Arc;

use super::Call;
use super::escalate::escalate;
use super::exchange::{ReplyWriter, UnreadRequest};
use crate::solver::{Budget, Result};

/// One of the [`methods`](super::methods).
pub(crate) type Method<M, R> = fn(M, &Arc<Call>, &mut Budget) -> Result<R>;

pub(crate) async fn answer<M: 'static, R: 'static, O: ReplyWriter<R>>(
    call: Arc<Call>,
    output: O,
    input: impl UnreadRequest<M>,
    method: Method<M, R>,
) -> Result<O::Message> {
    let _cancel = call.cancel_on_drop();
    let work = move |request, _held, call: &Arc<Call>, mut budget| output.write(method(request, call, &mut budget)?);
    let reply = escalate(&call, input, work).await?;
    call.hold_for_reply(reply.memory)?;
    Ok(reply.message)
}
