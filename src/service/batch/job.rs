//! One turn of a batch: neighbouring items, answered on one thread.

use std::collections::VecDeque;
use std::sync::{Arc, RwLock};

use prost::Message;

use super::{Batch, Item};
use crate::service::exchange::{WrittenReply, check_reply_size};
use crate::service::lanes::LIGHT_STEPS;
use crate::service::{Call, Held, MAX_REPLY_BYTES, status};
use crate::solver::{Budget, Reason, Result};

/// A turn ends once its results take this many bytes of protobuf.
pub(super) const TURN_BYTES: usize = 128 << 10;
const STEPS_PER_ITEM: u64 = 500;
/// A result's tag and length in its list, at their longest.
const FRAMING_BYTES: usize = 5;

type ItemReply<B> = <<B as Batch>::Item as Item>::Reply;
/// Makes a message of neighbouring results.
type Pack<B, T> = Box<dyn Fn(Vec<<B as Batch>::Result>) -> Result<WrittenReply<T>> + Send + Sync>;

/// What the turns of one batch share.
pub(super) struct Job<B: Batch, T> {
    call: Arc<Call>,
    pack: Pack<B, T>,
    /// Whether two turns can run at once.
    is_parallel: bool,
    /// Items that run side by side hold this for reading. An item that must run alone holds it for writing.
    side_by_side: RwLock<()>,
    _request: Held,
}

/// Neighbouring results, ready to be sent.
pub(super) struct Packed<T> {
    pub message: T,
    pub item_count: usize,
    pub protobuf_bytes: usize,
    pub held: Held,
}

impl<B: Batch, T> Job<B, T> {
    pub(super) fn new(call: Arc<Call>, request: Held, is_parallel: bool, pack: Pack<B, T>) -> Self {
        Self { call, pack, is_parallel, side_by_side: RwLock::new(()), _request: request }
    }

    /// Takes items from the front for as long as all of them together are light work.
    pub(super) fn light_turn(&self, items: &mut VecDeque<B::Item>) -> Result<Vec<Packed<T>>> {
        let (mut results, mut budget) = (Results::new(self), self.call.budget(LIGHT_STEPS));
        while let Some(item) = items.front().filter(|_| !results.is_full()) {
            match budget.spend(STEPS_PER_ITEM).and_then(|()| self.answer(item.clone(), &mut budget)) {
                Err(error) if error.reason() == Reason::WorkLimit => break,
                answer => results.add(answer)?,
            }
            items.pop_front();
        }
        results.finish()
    }

    /// Takes items from the front, each with a whole call's budget, until a light call's worth of work is done.
    pub(super) fn heavy_turn(&self, items: &mut VecDeque<B::Item>) -> Result<Vec<Packed<T>>> {
        let (mut results, mut budget) = (Results::new(self), self.call.budget(self.call.limits().work_budget));
        let mut spent = 0;
        while spent < LIGHT_STEPS && !results.is_full() {
            let Some(item) = items.pop_front() else { break };
            budget.poll()?;
            results.add(self.answer_beside_others(item, &mut budget))?;
            spent += STEPS_PER_ITEM + budget.renew();
        }
        results.finish()
    }

    /// An item that finds no memory beside the batch's others tries again alone, so that its answer
    /// does not depend on the number of workers.
    fn answer_beside_others(&self, item: B::Item, budget: &mut Budget) -> Result<ItemReply<B>> {
        if !self.is_parallel {
            return self.answer(item, budget);
        }
        let beside_others = self.side_by_side.read().map(|_shared| self.answer(item.clone(), budget));
        match beside_others.map_err(|_poisoned| status::internal())? {
            Err(error) if matches!(error.reason(), Reason::MemoryLimit | Reason::ServerBusy) => {
                let _alone = self.side_by_side.write().map_err(|_poisoned| status::internal())?;
                budget.renew();
                self.answer(item, budget)
            }
            answer => answer,
        }
    }

    fn answer(&self, item: B::Item, budget: &mut Budget) -> Result<ItemReply<B>> {
        budget.scoped(|budget| B::Item::METHOD(item, &self.call, budget))
    }
}

/// A turn's results. They make one message, or two if the last does not fit beside the others.
struct Results<'a, B: Batch, T> {
    job: &'a Job<B, T>,
    packed: Vec<Packed<T>>,
    unpacked: Vec<B::Result>,
    bytes: usize,
}

impl<'a, B: Batch, T> Results<'a, B, T> {
    fn new(job: &'a Job<B, T>) -> Self {
        Self { job, packed: Vec::new(), unpacked: Vec::new(), bytes: 0 }
    }

    fn is_full(&self) -> bool {
        self.bytes >= TURN_BYTES
    }

    fn add(&mut self, answer: Result<ItemReply<B>>) -> Result<()> {
        let result = B::result(answer.map(Ok).or_else(|error| status::item_error(error).map(Err))?);
        let bytes = result.encoded_len() + FRAMING_BYTES;
        if let Err(too_large) = check_reply_size(bytes) {
            return self.add(Err(too_large));
        }
        if self.bytes + bytes > MAX_REPLY_BYTES {
            self.pack()?;
        }
        self.unpacked.push(result);
        self.bytes += bytes;
        Ok(())
    }

    fn pack(&mut self) -> Result<()> {
        let item_count = self.unpacked.len();
        if item_count > 0 {
            let WrittenReply { message, protobuf_bytes, memory } = (self.job.pack)(std::mem::take(&mut self.unpacked))?;
            self.packed.push(Packed { message, item_count, protobuf_bytes, held: self.job.call.hold(memory)? });
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Vec<Packed<T>>> {
        self.pack().map(|()| self.packed)
    }
}
