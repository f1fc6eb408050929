//! From a request's bytes to its message, with every limit checked before memory is spent.

use std::sync::Arc;

use bytes::Bytes;

use super::{gzip, interruptible};
use crate::server::protocols::Format;
use crate::service::exchange::{Input, Request, STEPS_PER_BYTE};
use crate::service::{Call, Held, census, status};
use crate::solver::{Budget, Result, check_allocatable};
use crate::text::json::{self, Schema};

/// A message as it arrived, or as one stage of reading has left it.
#[derive(Clone)]
pub(in crate::server) struct Received {
    call: Arc<Call>,
    bytes: Bytes,
    _held: Arc<Held>,
    format: Format,
    is_compressed: bool,
}

impl Received {
    pub(in crate::server) fn new(
        call: Arc<Call>,
        bytes: Bytes,
        held: Held,
        format: Format,
        is_compressed: bool,
    ) -> Self {
        Self { call, bytes, _held: Arc::new(held), format, is_compressed }
    }

    pub(super) fn call(&self) -> Arc<Call> {
        self.call.clone()
    }

    pub(super) fn format(&self) -> Format {
        self.format
    }

    fn inflated(self, budget: &mut Budget) -> Result<Self> {
        if !self.is_compressed {
            return Ok(self);
        }
        let (bytes, held) = gzip::inflate(&self.bytes, &self.call, budget)?;
        Ok(Self::new(self.call, bytes.into(), held, self.format, false))
    }

    fn in_protobuf<M: Request>(self, budget: &mut Budget) -> Result<Self> {
        if self.format == Format::Protobuf {
            return Ok(self);
        }
        let (schema, limits) = (Schema::named(&M::full_name()), census::list_limits::<M>(self.call.limits()));
        let longest = 2 * self.bytes.len();
        let while_reading = self.call.hold(longest)?;
        check_allocatable(longest as u64)?;
        let mut bytes = json::transcode(schema.ok_or_else(status::internal)?, &self.bytes, limits, budget)?;
        bytes.shrink_to_fit();
        drop(while_reading);
        let held = self.call.hold(bytes.len())?;
        Ok(Self::new(self.call, bytes.into(), held, Format::Protobuf, false))
    }
}

impl<M: Request> Input<M> for Received {
    fn min_steps(&self) -> u64 {
        self.bytes.len() as u64 * STEPS_PER_BYTE
    }

    fn read(self, call: &Arc<Call>, budget: &mut Budget) -> Result<(M, Held)> {
        let plain = self.inflated(budget)?.in_protobuf::<M>(budget)?;
        budget.spend(Input::<M>::min_steps(&plain))?;
        let held = census::hold_for_decoding::<M>(&plain.bytes, call, budget)?;
        Ok((interruptible::decode(&plain.bytes, budget)?, held))
    }
}
