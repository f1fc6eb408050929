//! How long a call may take, and how long its caller may keep it waiting.

use std::time::Duration;

use tokio::time::{Instant, sleep, timeout_at};

use crate::service::{Call, FOREVER};
use crate::solver::{Error, Reason, Result};

/// An upload or a reply that moves less than this counts as not moving.
pub(super) const PIECE_BYTES: usize = 16 << 10;
/// How long a caller may stall before its memory can go to others.
const PATIENCE_WHEN_FULL: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub(super) struct Deadline {
    began: Instant,
    callers: Option<Duration>,
    default: Duration,
}

impl Deadline {
    pub(super) fn new(callers: Option<Duration>, default: Duration) -> Self {
        Self { began: Instant::now(), callers: callers.map(|allowed| allowed.min(FOREVER)), default }
    }

    /// Bounds the time to a reply, or to a stream's first message.
    pub(super) async fn limit_answer<T>(self, work: impl Future<Output = T>) -> Result<T> {
        timeout_at(self.began + self.callers.unwrap_or(self.default), work).await.map_err(|_| self.expired())
    }

    /// Bounds the time to make a later message, if the caller has not bounded the whole call.
    pub(super) async fn limit_message<T>(self, work: impl Future<Output = T>) -> Result<T> {
        let began = if self.callers.is_some() { self.began } else { Instant::now() };
        Self { began, ..self }.limit_answer(work).await
    }

    /// Bounds the whole call, which only a deadline of the caller's does.
    pub(super) async fn limit_call<T>(self, work: impl Future<Output = T>) -> Result<T> {
        Self { default: FOREVER, ..self }.limit_answer(work).await
    }

    fn expired(self) -> Error {
        let message = match self.callers {
            Some(allowed) => format!("the call's deadline of {allowed:?} has passed; allow longer, or ask for less"),
            None => format!("the server's default deadline of {:?} has passed; set a longer one", self.default),
        };
        Error::new(Reason::DeadlineExceeded, message)
    }
}

/// What a call can wait for from its caller.
#[derive(Clone, Copy)]
pub(super) enum Awaited {
    Upload,
    Reader,
}

impl Awaited {
    /// Bounds the wait for one piece, whatever the caller's deadline, since the call holds memory meanwhile.
    pub(super) async fn unless_stalled<T>(self, call: &Call, piece: impl Future<Output = T>) -> Result<T> {
        let patience = call.limits().default_deadline;
        let (stall, way_out) = match self {
            Self::Upload => ("the request stopped arriving", "send it again"),
            Self::Reader => ("the reply was not read", "a Replay resumes with start_round"),
        };
        tokio::select! {
            biased;
            piece = piece => Ok(piece),
            () = async { sleep(patience).await } => {
                Err(Error::new(Reason::DeadlineExceeded, format!("{stall} for {patience:?}; {way_out}")))
            }
            () = async { sleep(PATIENCE_WHEN_FULL).await; call.memory_wanted_by_others().await } => {
                Err(Error::new(Reason::ServerBusy, format!("{stall} while others needed its memory; {way_out}")))
            }
        }
    }
}
