//! Decoding that a cancel can stop. prost needs 100 ms for ten million values, and has no hook.

use bytes::Buf;
use prost::Message;

use crate::service::status;
use crate::solver::{Budget, Result};

const BYTES_PER_POLL: usize = 256 << 10;
/// So much takes about 10 ms. prost reads a plain slice faster, so it gets one.
const MAX_UNINTERRUPTED_BYTES: usize = 4 << 20;

pub(super) fn decode<M: Message + Default>(bytes: &[u8], budget: &mut Budget) -> Result<M> {
    let poll_below = bytes.len().saturating_sub(BYTES_PER_POLL);
    let is_short = bytes.len() <= MAX_UNINTERRUPTED_BYTES;
    let decoded = if is_short { M::decode(bytes) } else { M::decode(Source { rest: bytes, poll_below, budget }) };
    // What was decoded from a source that ended early must not be used.
    budget.poll()?;
    decoded.map_err(status::malformed)
}

/// Ends early once the call is cancelled.
struct Source<'a> {
    rest: &'a [u8],
    poll_below: usize,
    budget: &'a mut Budget,
}

impl Source<'_> {
    #[cold]
    fn poll(&mut self) {
        self.poll_below = self.rest.len().saturating_sub(BYTES_PER_POLL);
        // Near the end prost may have counted the bytes of a varint before reading them one by one.
        if self.poll_below > 0 && self.budget.poll().is_err() {
            (self.rest, self.poll_below) = (&[], 0);
        }
    }
}

impl Buf for Source<'_> {
    #[inline]
    fn remaining(&self) -> usize {
        self.rest.len()
    }

    #[inline]
    fn chunk(&self) -> &[u8] {
        self.rest
    }

    #[inline]
    fn advance(&mut self, count: usize) {
        self.rest = &self.rest[count..];
        if self.rest.len() < self.poll_below {
            self.poll();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, atomic::AtomicBool};

    use super::*;
    use crate::proto::Game;
    use crate::service::convert::game_message;
    use crate::solver::{Kind, Reason};

    #[test]
    fn a_cancelled_decoding_is_an_error_and_never_a_shorter_row() {
        let game = game_message(&Kind::SplitRow.into(), (0..2_000_000).collect());
        let bytes = game.encode_to_vec();
        assert_eq!(decode::<Game>(&bytes, &mut Budget::default()), Ok(game));
        let mut cancelled = Budget::default().cancelled_by(Arc::new(AtomicBool::new(true)));
        assert_eq!(decode::<Game>(&bytes, &mut cancelled).unwrap_err().reason(), Reason::Cancelled);
    }
}
