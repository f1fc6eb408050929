//! How a request reaches the service and how replies leave it.
//!
//! Reading and writing a long message can cost as much as the answer, so the service does both in
//! the lane that does the work. A transport says how.

use std::sync::Arc;

use futures_util::stream::BoxStream;
use prost::{Message, Name};
use serde::Serialize;

use super::{Call, Held, MAX_REPLY_BYTES};
use crate::schema::HasSchema;
use crate::solver::{Budget, Error, Reason, Result};

/// What decoding a byte of protobuf costs.
pub(crate) const STEPS_PER_BYTE: u64 = 6;

pub(crate) trait Request: Message + Name + HasSchema + Clone + Default + 'static {}
impl<M: Message + Name + HasSchema + Clone + Default + 'static> Request for M {}

pub(crate) trait Reply: Message + Serialize + 'static {}
impl<R: Message + Serialize + 'static> Reply for R {}

/// The messages of a stream, each made when it is asked for.
pub(crate) type Messages<T> = BoxStream<'static, Result<T>>;

/// A request that has not been read yet. A clone is cheap, since each lane may try it.
pub(crate) trait UnreadRequest<M>: Clone + Send + 'static {
    /// What reading costs at the least.
    fn min_steps(&self) -> u64;

    /// The request, and a reservation that must live as long as its contents do.
    fn read(self, call: &Arc<Call>, budget: &mut Budget) -> Result<(M, Held)>;
}

/// The form that replies are to take.
pub(crate) trait ReplyWriter<R>: Copy + Send + Sync + 'static {
    type Message: Send + 'static;

    fn convert(self, reply: R) -> Result<WrittenReply<Self::Message>>;

    /// Every reply passes through here, so none is larger than clients accept.
    fn write(self, reply: R) -> Result<WrittenReply<Self::Message>> {
        self.convert(reply).and_then(|written| check_reply_size(written.protobuf_bytes).map(|()| written))
    }
}

pub(crate) struct WrittenReply<T> {
    pub message: T,
    /// The reply's length in protobuf, whatever its form.
    pub protobuf_bytes: usize,
    /// What it takes until it has been sent.
    pub memory: usize,
}

pub(super) fn check_reply_size(bytes: usize) -> Result<()> {
    if bytes <= MAX_REPLY_BYTES {
        return Ok(());
    }
    let message = format!("the reply would take {bytes} bytes, and the limit is {MAX_REPLY_BYTES}; ask for less");
    Err(Error::new(Reason::ReplyTooLarge, message))
}
