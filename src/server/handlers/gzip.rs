//! Inflating a request within the call's limits on size, memory and work.

use std::io::{self, BufRead, Read};
use std::sync::Arc;

use flate2::bufread::MultiGzDecoder;

use crate::service::{Call, Held, status};
use crate::solver::{Budget, Error, Result};

const INFLATED_PIECE: usize = 16 << 10;
const STEPS_PER_INFLATED_BYTE: u64 = 2;

pub(super) fn inflate(compressed: &[u8], call: &Arc<Call>, budget: &mut Budget) -> Result<(Vec<u8>, Held)> {
    let limit = call.limits().max_request_size;
    let (mut inflated, mut held) = (Vec::new(), call.hold(0)?);
    let mut gzip = MultiGzDecoder::new(Metered { rest: compressed, budget, stopped: None });
    loop {
        held.make_room(&mut inflated, INFLATED_PIECE)?;
        let read = gzip.by_ref().take(INFLATED_PIECE as u64).read_to_end(&mut inflated);
        let source = gzip.get_mut();
        source.stopped.take().map_or(Ok(()), Err)?;
        let added = read.map_err(|cause| status::malformed(format_args!("the gzip data is broken: {cause}")))?;
        source.budget.spend(added as u64 * STEPS_PER_INFLATED_BYTE)?;
        if inflated.len() as u64 > limit {
            return Err(status::request_too_large("is too large once inflated", limit));
        }
        if added < INFLATED_PIECE {
            return Ok((inflated, held));
        }
    }
}

/// Charges for compressed bytes as they are read, as they may inflate slowly and to nothing.
struct Metered<'a> {
    rest: &'a [u8],
    budget: &'a mut Budget,
    stopped: Option<Error>,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

impl BufRead for Metered<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        const PIECE: usize = 1024;
        const STEPS_PER_PIECE: u64 = 5_000;
        self.stopped = self.budget.spend(STEPS_PER_PIECE).err();
        if self.stopped.is_some() {
            return Err(io::ErrorKind::Other.into());
        }
        Ok(&self.rest[..self.rest.len().min(PIECE)])
    }

    fn consume(&mut self, count: usize) {
        self.rest = &self.rest[count..];
    }
}
