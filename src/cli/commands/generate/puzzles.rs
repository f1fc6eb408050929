//! Any number of puzzles, fetched page by page. How the sequence is paged never changes it.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use prost::Message;

use crate::cli::client::Client;
use crate::cli::failure::{Exit, Failure, Result};
use crate::proto::{GenerateRequest, Puzzle};

/// A block is held whole. It has room for whatever fits in one reply.
const MAX_BLOCK_PUZZLES: u64 = 10_000;
const MAX_BLOCK_VALUES: u64 = 4 << 20;
/// Pages grow while they come this quickly, so that none nears a call's limits on work and time.
const QUICK_PAGE: Duration = Duration::from_millis(250);
const FIRST_PAGE_LEN: u64 = 16;
/// Rows are equally likely. If any is left, this many draws for each known row miss it with a
/// chance under e^-20.
const DRAWS_PER_ROW: u64 = 20;

pub(super) struct Puzzles<'a> {
    client: &'a Client,
    /// Its `start_index` moves on with each page.
    request: GenerateRequest,
    is_past_last_index: bool,
    page_len: u64,
    count: u64,
    given: u64,
    has_started: bool,
    /// With `--distinct`, a fingerprint of each row that was given.
    seen: Option<HashSet<u128>>,
    /// How many puzzles in a row have been passed over.
    repeats: u64,
    bar: ProgressBar,
}

impl<'a> Puzzles<'a> {
    pub(super) fn new(
        client: &'a Client,
        request: GenerateRequest,
        count: u64,
        distinct: bool,
        bar: ProgressBar,
    ) -> Result<Self> {
        if request.start_index.checked_add(count.saturating_sub(1)).is_none() {
            return Err(past_last_index());
        }
        let spread = u64::try_from(i128::from(request.max_value) - i128::from(request.min_value) + 1).ok();
        let rows = spread
            .filter(|&spread| spread > 0 && request.length > 0)
            .and_then(|spread| spread.checked_pow(request.length));
        // A game file may deal any number of rows and numbers.
        if let Some(rows) = rows.filter(|&rows| distinct && request.name.is_empty() && rows < count) {
            return Err(too_few(rows, "have this length and these values"));
        }
        Ok(Self {
            client,
            request,
            is_past_last_index: false,
            page_len: FIRST_PAGE_LEN,
            count,
            given: 0,
            has_started: false,
            seen: distinct.then(HashSet::new),
            repeats: 0,
            bar,
        })
    }

    /// The first block comes even for a count of 0, once the service has accepted the settings.
    pub(super) fn next_block(&mut self) -> Result<Option<Vec<Puzzle>>> {
        let fitting = (MAX_BLOCK_VALUES / u64::from(self.request.length.max(1))).clamp(1, MAX_BLOCK_PUZZLES);
        let end = self.given + fitting.min(self.count - self.given);
        if self.given == end && self.has_started {
            return Ok(None);
        }
        let mut block = Vec::new();
        while self.given < end || !self.has_started {
            if self.repeats > DRAWS_PER_ROW * (self.given + 1) {
                return if block.is_empty() { Err(too_few(self.given, "pass the filters")) } else { Ok(Some(block)) };
            }
            // Where repeats are common, asking only for what is missing would take many calls.
            for puzzle in self.next_page((end - self.given).max(self.repeats))? {
                if self.given < end && self.accept(&puzzle) {
                    block.push(puzzle);
                }
            }
            self.bar.set_position(self.given);
            self.bar.set_message(format!("{} puzzles", self.given));
        }
        Ok(Some(block))
    }

    /// Up to `wanted` puzzles. A page that is too much for one call is halved.
    fn next_page(&mut self, wanted: u64) -> Result<Vec<Puzzle>> {
        if self.is_past_last_index {
            return Err(past_last_index());
        }
        self.has_started = true;
        loop {
            let len = wanted.min(self.page_len).min((u64::MAX - self.request.start_index).saturating_add(1));
            let began = Instant::now();
            match self.client.generate(GenerateRequest { count: Some(len as u32), ..self.request.clone() }) {
                Ok(page) if page.puzzles.len() as u64 != len => {
                    return Err(Failure::new(Exit::Other, "the server sent a wrong number of puzzles; check --server"));
                }
                Ok(page) => {
                    if began.elapsed() < QUICK_PAGE {
                        self.page_len = self.page_len.max(2 * len).min(MAX_BLOCK_PUZZLES);
                    }
                    return Ok(page.puzzles);
                }
                Err(error) if len > 1 && Exit::from(error.status.code()) == Exit::Limit => self.page_len = len / 2,
                Err(error) => return Err(error.into()),
            }
        }
    }

    /// Moves past `puzzle`, and says whether to give it.
    fn accept(&mut self, puzzle: &Puzzle) -> bool {
        (self.request.start_index, self.is_past_last_index) = self.request.start_index.overflowing_add(1);
        let is_new = self.seen.as_mut().is_none_or(|seen| seen.insert(fingerprint(puzzle)));
        self.given += u64::from(is_new);
        self.repeats = if is_new { 0 } else { self.repeats + 1 };
        is_new
    }
}

fn fingerprint(puzzle: &Puzzle) -> u128 {
    let game = puzzle.game.as_ref().map(Message::encode_to_vec);
    let half = |salt: u8| u128::from(BuildHasherDefault::<DefaultHasher>::default().hash_one((salt, &game)));
    half(0) << 64 | half(1)
}

fn too_few(rows: u64, which: &str) -> Failure {
    let way_out = "lower --count, or allow longer rows or more values";
    Failure::bad_input(format!("--distinct: only {rows} different rows {which}; {way_out}"))
}

fn past_last_index() -> Failure {
    Failure::bad_input("--start-index: the puzzles would pass the last index, 2^64 - 1; start earlier")
}
