//! Shares a batch's items out among turns, and puts their results back in order.
//!
//! A turn is handed a run of neighbouring items, and gives back those that it did not reach. The first runs have one
//! item each, and runs grow for as long as turns finish them. So heavy items are spread over all the workers, and light
//! ones are handed out hundreds at a time.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Weak};

use tokio::task::{JoinError, JoinSet};
use tokio_util::sync::DropGuard;

use super::Batch;
use super::job::{Job, Packed, TURN_BYTES};
use crate::service::escalate::escalate;
use crate::service::exchange::{UnreadRequest, WrittenReply};
use crate::service::lanes::{LIGHT_STEPS, Place, Queue};
use crate::service::{Call, Held, status};
use crate::solver::Result;

/// A decoded batch of up to this size has its first turn in the light lane, and may need no other.
const MAX_LIGHT_BYTES: usize = 1 << 20;
const RUN_GROWTH: usize = 4;

/// The progress of one batch. The maps' keys, like `next_index`, are indices into the batch.
pub(super) struct Schedule<B: Batch, T> {
    job: Arc<Job<B, T>>,
    heavy: Queue,
    width: usize,
    item_count: usize,
    run_len: usize,
    unanswered: BTreeMap<usize, VecDeque<B::Item>>,
    /// Tasks, so that a turn ends and frees its worker even while nobody reads the stream.
    running: JoinSet<Result<Turn<B, T>>>,
    answered: BTreeMap<usize, Packed<T>>,
    next_index: usize,
    /// The memory of the message that was handed out last.
    _being_sent: Option<Held>,
    /// The batch's place in the heavy lane. Each running turn holds it too.
    place: Option<Arc<Place>>,
    /// Finds the place again if the schedule has let go of it and a running turn still holds it.
    left_to_turns: Weak<Place>,
    _cancel: DropGuard,
}

struct Turn<B: Batch, T> {
    first_index: usize,
    answered: Vec<Packed<T>>,
    unanswered: VecDeque<B::Item>,
}

impl<B: Batch, T: Send + 'static> Schedule<B, T> {
    pub(super) async fn start(
        call: &Arc<Call>,
        input: impl UnreadRequest<B>,
        pack: impl Fn(Vec<B::Result>) -> Result<WrittenReply<T>> + Send + Sync + 'static,
    ) -> Result<Self> {
        let cancel = call.cancel_on_drop();
        let decode = |batch: B, held, _: &Arc<Call>, _| Ok((VecDeque::from(batch.into_items()), held));
        let (mut items, held) = escalate(call, input, decode).await?;
        let (item_count, width) = (items.len(), call.limits().workers.min(items.len()));
        let is_light = held.bytes() <= MAX_LIGHT_BYTES && call.limits().work_budget >= LIGHT_STEPS;
        let job = Arc::new(Job::<B, T>::new(call.clone(), held, width > 1, Box::new(pack)));

        let mut answered = Vec::new();
        if is_light {
            let job = job.clone();
            (answered, items) = call.light().run(move || Ok((job.light_turn(&mut items)?, items))).await?;
        }
        let mut schedule = Self {
            job,
            heavy: call.heavy(),
            width,
            item_count,
            run_len: 1,
            unanswered: BTreeMap::new(),
            running: JoinSet::new(),
            answered: BTreeMap::new(),
            next_index: 0,
            _being_sent: None,
            place: (!items.is_empty()).then(|| call.heavy().admit().map(Arc::new)).transpose()?,
            left_to_turns: Weak::new(),
            _cancel: cancel,
        };
        schedule.store(Turn { first_index: 0, answered, unanswered: items });
        Ok(schedule)
    }

    pub(super) fn item_count(&self) -> usize {
        self.item_count
    }

    /// The next message in order. Turns start only here, so an unread stream soon stops computing.
    pub(super) async fn next(&mut self) -> Result<Option<T>> {
        self._being_sent = None;
        loop {
            while let Some(ended) = self.running.try_join_next() {
                self.end_turn(ended)?;
            }
            self.start_turns();
            if let Some(Packed { message, item_count, held, .. }) = self.answered.remove(&self.next_index) {
                self.next_index += item_count;
                self._being_sent = Some(held);
                return Ok(Some(message));
            }
            let Some(ended) = self.running.join_next().await else { return Ok(None) };
            self.end_turn(ended)?;
        }
    }

    /// As [`Self::next`], for a reader who may not come back. The place falls free when the running turns end.
    pub(super) async fn next_then_park(&mut self) -> Result<Option<T>> {
        let message = self.next().await;
        if let Some(place) = self.place.take() {
            self.left_to_turns = Arc::downgrade(&place);
        }
        message
    }

    fn place(&mut self) -> Arc<Place> {
        let regain = || self.left_to_turns.upgrade().unwrap_or_else(|| Arc::new(self.heavy.readmit()));
        self.place.get_or_insert_with(regain).clone()
    }

    fn start_turns(&mut self) {
        let backlog: usize = self.answered.values().map(|packed| packed.protobuf_bytes).sum();
        let has_room = backlog < 2 * self.width * TURN_BYTES;
        // The run that the reader waits for may always start, since nothing else can clear the backlog.
        while self.running.len() < self.width && (has_room || self.unanswered.contains_key(&self.next_index)) {
            let Some((first_index, mut run)) = self.take_run() else { break };
            let (job, place) = (self.job.clone(), self.place());
            self.running.spawn(self.heavy.clone().take_turn(move || {
                let _place = place;
                let answered = job.heavy_turn(&mut run)?;
                Ok(Turn { first_index, answered, unanswered: run })
            }));
        }
    }

    /// The earliest unanswered items, and no more than one worker's part of all that are left.
    fn take_run(&mut self) -> Option<(usize, VecDeque<B::Item>)> {
        let left: usize = self.unanswered.values().map(VecDeque::len).sum();
        let (first_index, mut items) = self.unanswered.pop_first()?;
        let len = self.run_len.min(left.div_ceil(self.width));
        if items.len() <= len {
            return Some((first_index, items));
        }
        let run = items.drain(..len).collect();
        self.unanswered.insert(first_index + len, items);
        Some((first_index, run))
    }

    fn end_turn(&mut self, ended: std::result::Result<Result<Turn<B, T>>, JoinError>) -> Result<()> {
        let turn = ended.map_err(|_panic| status::internal())??;
        let done: usize = turn.answered.iter().map(|packed| packed.item_count).sum();
        self.run_len = if turn.unanswered.is_empty() { self.run_len.max(RUN_GROWTH * done) } else { done };
        self.store(turn);
        Ok(())
    }

    fn store(&mut self, turn: Turn<B, T>) {
        let mut index = turn.first_index;
        for packed in turn.answered {
            let first_index = index;
            index += packed.item_count;
            self.answered.insert(first_index, packed);
        }
        if !turn.unanswered.is_empty() {
            self.unanswered.insert(index, turn.unanswered);
        }
    }
}
