//! From a request's bytes to its message, with every limit checked before memory is spent.

use std::sync::Arc;

use bytes::Bytes;

use super::{gzip, interruptible};
use crate::schema::Census;
use crate::server::protocols::Format;
use crate::service::exchange::{Request, STEPS_PER_BYTE, UnreadRequest};
use crate::service::{Call, Held, census};
use crate::solver::{Budget, Result, check_allocatable};
use crate::text::json;

/// What the layers know about a request's message. It reaches the handler among the request's extensions.
#[derive(Clone)]
pub(in crate::server) struct Upload {
    pub call: Arc<Call>,
    /// The memory of the message's bytes.
    pub held: Arc<Held>,
    pub format: Format,
    pub is_compressed: bool,
    /// A message that was too long to pass through tonic's buffer.
    pub long_message: Option<Bytes>,
}

/// A message as it arrived, or as one stage of reading has left it.
#[derive(Clone)]
pub(super) struct Received {
    pub bytes: Bytes,
    pub upload: Upload,
}

impl Received {
    fn replace(&mut self, bytes: Vec<u8>, held: Held) {
        (self.bytes, self.upload.held) = (bytes.into(), Arc::new(held));
    }

    /// Turns JSON into protobuf, and counts it on the way.
    fn transcode<M: Request>(&mut self, call: &Arc<Call>, budget: &mut Budget) -> Result<Census> {
        let longest = 2 * self.bytes.len();
        let while_reading = call.hold(longest)?;
        check_allocatable(longest as u64)?;
        let limits = census::list_limits::<M>(call.limits());
        let (mut bytes, counts) = json::transcode(M::SCHEMA, &self.bytes, limits, budget)?;
        bytes.shrink_to_fit();
        drop(while_reading);
        let held = call.hold(bytes.len())?;
        self.replace(bytes, held);
        Ok(counts)
    }
}

impl<M: Request> UnreadRequest<M> for Received {
    fn min_steps(&self) -> u64 {
        self.bytes.len() as u64 * STEPS_PER_BYTE
    }

    fn read(mut self, call: &Arc<Call>, budget: &mut Budget) -> Result<(M, Held)> {
        if self.upload.is_compressed {
            let (bytes, held) = gzip::inflate(&self.bytes, call, budget)?;
            self.replace(bytes, held);
        }
        let counted = (self.upload.format == Format::Json).then(|| self.transcode::<M>(call, budget)).transpose()?;
        budget.spend(UnreadRequest::<M>::min_steps(&self))?;
        let counts = counted.map_or_else(|| census::count::<M>(&self.bytes, call.limits(), budget), Ok)?;
        let held = census::hold_for_decoding(counts, call)?;
        Ok((interruptible::decode(&self.bytes, budget)?, held))
    }
}
