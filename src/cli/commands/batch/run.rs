//! Turns entries into lines of results. Reading and writing JSON costs more than solving a short
//! row, so a group of entries is shared out among threads.

use std::sync::{Arc, mpsc};
use std::{mem, slice, thread};

use super::answers;
use super::entries::Entry;
use super::method::{Answer, Method};
use super::request::{Label, Reader};
use super::results::Lines;
use crate::cli::client::Client;
use crate::cli::failure::{Exit, Failure, Result};
use crate::proto::ItemError;
use crate::service::{Call, status};
use crate::solver::{Reason, check_allocatable};

/// Each thread has a call of its own, and a server's queue is short.
const MAX_THREADS: usize = 4;
/// Room for those threads and their calls. Where the system refuses it, one thread does the work.
const THREADS_BYTES: u64 = 64 << 20;
const MIN_SHARE: usize = 100;
/// A short line may stand for a pile of millions, so the text does not bound the requests.
const CALL_BYTES: usize = 1 << 20;
/// A longer line is not read twice to learn that it needs a call.
const MAX_SMALL_ENTRY_BYTES: usize = 4 << 10;
/// Small results are handed on in pieces of this size.
const WRITTEN_BYTES: usize = 512 << 10;
/// How many messages' results a thread may hold while it waits for its turn to write.
const BACKLOG: usize = 8;

pub(super) struct Run<M> {
    pub client: Client,
    pub reader: Reader<M>,
}

impl<M: Method> Run<M> {
    /// Hands `write` the result of each entry, in order.
    pub(super) fn answer(&self, entries: &[Entry], mut write: impl FnMut(Lines) -> Result) -> Result {
        if entries.len() <= MIN_SHARE || check_allocatable(THREADS_BYTES).is_err() {
            return self.answer_share(entries, write);
        }
        let threads = thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS);
        thread::scope(|scope| {
            let start = |share| {
                let (sender, receiver) = mpsc::sync_channel(BACKLOG);
                // Nobody reads this failure: the receiver is gone only once the run has another.
                let send = move |lines| sender.send(lines).map_err(|_| Failure::new(Exit::Other, ""));
                (receiver, scope.spawn(move || self.answer_share(share, send)))
            };
            let shares: Vec<_> = entries.chunks(entries.len().div_ceil(threads)).map(start).collect();
            shares.into_iter().try_for_each(|(receiver, thread)| {
                receiver.into_iter().try_for_each(&mut write)?;
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        })
    }

    fn answer_share(&self, entries: &[Entry], mut write: impl FnMut(Lines) -> Result) -> Result {
        let (mut reader, mut entries) = (self.reader.clone(), entries.iter());
        while entries.len() > 0 {
            self.answer_small(&mut reader, &mut entries, &mut write)?;
            let (mut requests, mut labels, mut bytes) = (Vec::new(), Vec::new(), 0);
            while bytes < CALL_BYTES
                && let Some(entry) = entries.next()
            {
                let (label, request) = reader.read(entry);
                bytes += request.as_ref().map_or(0, M::encoded_len);
                labels.push((label, request.map(|request| requests.push(request)).err().map(ItemError::from)));
            }
            self.answer_read(&requests, labels.into_iter(), &mut write)?;
        }
        Ok(())
    }

    /// Answers entries on this thread until one needs a call. That spares a short row most of its cost, which lies in
    /// copying it and its reply between threads.
    fn answer_small(
        &self,
        reader: &mut Reader<M>,
        entries: &mut slice::Iter<Entry>,
        mut write: impl FnMut(Lines) -> Result,
    ) -> Result {
        let Some(call) = self.client.local_call() else { return Ok(()) };
        let mut lines = Lines::default();
        let is_short = |entry: &&Entry| entry.text.as_ref().is_some_and(|text| text.len() <= MAX_SMALL_ENTRY_BYTES);
        while let Some(entry) = entries.as_slice().first().filter(is_short) {
            let (label, request) = reader.read(entry);
            let answer =
                request.map_or_else(|error| Some(Err(error.into())), |request| answer_if_small(&call, request));
            let Some(answer) = answer else { break };
            lines.add::<M>(label, answer);
            entries.next();
            if lines.text.len() >= WRITTEN_BYTES {
                write(mem::take(&mut lines))?;
            }
        }
        write(lines)
    }

    /// Each of `labels` has an error, or else the next of `requests`.
    fn answer_read<'a>(
        &self,
        requests: &[M],
        mut labels: impl Iterator<Item = (Label<'a>, Option<ItemError>)>,
        mut write: impl FnMut(Lines) -> Result,
    ) -> Result {
        let mut lines = Lines::default();
        answers::answer(&self.client, requests, |answers| {
            for answer in answers {
                let label = Self::next_sent(&mut labels, &mut lines).expect("each answer has a request");
                lines.add::<M>(label, answer);
            }
            write(mem::take(&mut lines))
        })?;
        Self::next_sent(&mut labels, &mut lines);
        write(lines)
    }

    /// The label of the next entry that became a request. Those before it get their errors.
    fn next_sent<'a>(
        labels: impl Iterator<Item = (Label<'a>, Option<ItemError>)>,
        lines: &mut Lines,
    ) -> Option<Label<'a>> {
        for (label, fault) in labels {
            match fault {
                Some(fault) => lines.add::<M>(label, Err(fault)),
                None => return Some(label),
            }
        }
        None
    }
}

/// The answer that the request would get as an item of a batch, unless it needs one of the service's lanes.
fn answer_if_small<M: Method>(call: &Arc<Call>, request: M) -> Option<Answer<M>> {
    // A longer request must be counted against the limits, and more steps could make too long a reply.
    const MAX_BYTES: usize = 1 << 10;
    const MAX_STEPS: u64 = 50_000;
    match (request.encoded_len() <= MAX_BYTES).then(|| M::METHOD(request, call, &mut call.budget(MAX_STEPS)))? {
        Ok(reply) => Some(Ok(reply)),
        Err(error) if error.reason() == Reason::WorkLimit => None,
        Err(error) => status::item_error(error).ok().map(Err),
    }
}
