//! From a request's bytes to its message, with every limit checked before memory is spent, and back.

use std::sync::Arc;

use bytes::Bytes;
use prost::Message;

use super::call::{Call, Held};
use super::codec::Encoded;
use super::limits::MAX_REPLY_BYTES;
use super::wire::{self, Shape};
use super::{Limits, gzip, interruptible, status};
use crate::analysis::{MAX_REVIEWED_MOVES, check_list};
use crate::proto;
use crate::solver::{Budget, Error, Reason, Result};

pub(super) const STEPS_PER_BYTE: u64 = 6;
/// A list that grows by doubling may have room for twice what it holds.
const GROWTH: usize = 2;
/// A list's smallest allocation, for each item's values and moves.
const BYTES_PER_ITEM: usize = 256;

/// What has to be known about a request before it is decoded.
pub(super) trait Request: Message + Default + 'static {
    const SHAPE: Shape = Shape::Play;

    fn max_moves(limits: &Limits) -> usize {
        limits.max_moves
    }
}

impl Request for proto::SolveRequest {}
impl Request for proto::ExplainRequest {}
impl Request for proto::ReplayRequest {}
impl Request for proto::ChooseMoveRequest {}

impl Request for proto::ReviewRequest {
    fn max_moves(limits: &Limits) -> usize {
        limits.max_moves.min(MAX_REVIEWED_MOVES)
    }
}

impl Request for proto::BatchSolveRequest {
    const SHAPE: Shape = Shape::Batch;
}

impl Request for proto::GenerateRequest {
    const SHAPE: Shape = Shape::Flat;
}

impl Request for proto::ListGamesRequest {
    const SHAPE: Shape = Shape::Flat;
}

/// A request as it arrived, with the memory that the gate reserved for it.
#[derive(Clone)]
pub(super) struct Payload {
    pub call: Arc<Call>,
    bytes: Bytes,
    _held: Arc<Held>,
}

impl Payload {
    pub(super) fn new<M>(request: tonic::Request<Encoded<M>>) -> Result<Self> {
        let (_, mut extensions, Encoded { bytes, .. }) = request.into_parts();
        let call = extensions.remove::<Arc<Call>>().ok_or_else(status::internal)?;
        Ok(Self { _held: Arc::new(call.adopt(bytes.len())), call, bytes })
    }

    /// What decoding costs at the least.
    pub(super) fn min_steps(&self) -> u64 {
        self.bytes.len() as u64 * STEPS_PER_BYTE
    }

    /// The message, and the reservation that must live as long as its contents do.
    pub(super) fn decode<M: Request>(self, budget: &mut Budget) -> Result<(M, Held)> {
        let inflated = self.call.is_compressed().then(|| gzip::inflate(&self.bytes, &self.call, budget)).transpose()?;
        let bytes = match &inflated {
            Some((bytes, _held)) => &bytes[..],
            None => budget.spend(self.min_steps()).map(|()| &self.bytes[..])?,
        };

        let limits = &self.call.shared.limits;
        let census = wire::census(M::SHAPE, bytes, budget)?;
        let is_batch = matches!(M::SHAPE, Shape::Batch);
        check_list("requests", census.items, limits.max_batch)?;
        check_list(if is_batch { "requests.moves" } else { "moves" }, census.moves, M::max_moves(limits))?;
        if census.values > limits.max_values {
            let message = format!("the request has {} values, and the limit is {}", census.values, limits.max_values);
            return Err(Error::at(Reason::RowTooLong, if is_batch { "requests.game" } else { "game" }, message));
        }

        let lists = census.values * size_of::<i64>() + census.moves * size_of::<proto::Move>();
        let text = if matches!(M::SHAPE, Shape::Flat) { bytes.len() } else { 0 };
        let held = self.call.hold(GROWTH * (lists + census.items * BYTES_PER_ITEM) + text)?;
        Ok((interruptible::decode(bytes, budget)?, held))
    }
}

pub(super) fn encode<M: Message>(reply: &M) -> Result<Encoded<M>> {
    checked(reply.encode_to_vec())
}

/// Every reply passes through here, so none is larger than clients accept.
pub(super) fn checked<M>(bytes: Vec<u8>) -> Result<Encoded<M>> {
    if bytes.len() > MAX_REPLY_BYTES {
        let message =
            format!("the reply would take {} bytes, and the limit is {MAX_REPLY_BYTES}; ask for less", bytes.len());
        return Err(Error::new(Reason::ReplyTooLarge, message));
    }
    Ok(Encoded::new(bytes.into()))
}
