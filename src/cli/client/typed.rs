//! Hands messages to the service in this process, and takes its replies, without a transport.

use std::sync::Arc;

use prost::Message;

use crate::service::exchange::{Reply, ReplyWriter, Request, STEPS_PER_BYTE, UnreadRequest, WrittenReply};
use crate::service::{Call, Held, census};
use crate::solver::{Budget, Result, check_allocatable};

const SHORT_REQUEST_BYTES: usize = 64 << 10;
const THREAD_BYTES: u64 = 4 << 20;

/// A request that is a message already. It meets the same limits as one that is sent.
#[derive(Clone)]
pub(super) struct Typed<M> {
    request: Arc<M>,
    protobuf_bytes: usize,
}

impl<M: Message> Typed<M> {
    /// Asks for the memory that a long request needs before the service can count it: its encoding, and a lane's threads.
    pub(super) fn new(request: M) -> Result<Self> {
        let protobuf_bytes = request.encoded_len();
        if protobuf_bytes > SHORT_REQUEST_BYTES {
            check_allocatable(protobuf_bytes as u64 + THREAD_BYTES)?;
        }
        Ok(Self { protobuf_bytes, request: Arc::new(request) })
    }
}

impl<M: Request> UnreadRequest<M> for Typed<M> {
    fn min_steps(&self) -> u64 {
        self.protobuf_bytes as u64 * STEPS_PER_BYTE
    }

    fn read(self, call: &Arc<Call>, budget: &mut Budget) -> Result<(M, Held)> {
        let counts = census::count::<M>(&self.request.encode_to_vec(), call.limits(), budget)?;
        let held = census::hold_for_decoding(counts, call)?;
        Ok((Arc::unwrap_or_clone(self.request), held))
    }
}

/// Hands each reply over as a message, which is from then on the caller's own memory.
#[derive(Clone, Copy)]
pub(super) struct AsIs;

impl<R: Reply> ReplyWriter<R> for AsIs {
    type Message = R;

    fn convert(self, reply: R) -> Result<WrittenReply<R>> {
        Ok(WrittenReply { protobuf_bytes: reply.encoded_len(), memory: 0, message: reply })
    }
}
