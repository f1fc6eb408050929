//! Deadlines. tonic's own timer answers CANCELLED and never covers a stream.

use std::future::poll_fn;
use std::pin::pin;
use std::task::Poll;
use std::time::Duration;

use http::HeaderMap;
use tokio::time::{Instant, sleep_until};

use crate::grpc::limits::FOREVER;
use crate::solver::{Error, Reason, Result};

#[derive(Clone, Copy)]
pub(super) struct Deadline {
    began: Instant,
    callers: Option<Duration>,
    default: Duration,
}

impl Deadline {
    pub(super) fn new(headers: &HeaderMap, default: Duration) -> Self {
        let callers = headers.get("grpc-timeout").and_then(|value| parse(value.to_str().ok()?));
        Self { began: Instant::now(), callers, default }
    }

    /// Bounds the time to a reply, or to a stream's first message.
    pub(super) async fn limit_answer<T>(self, work: impl Future<Output = T>) -> Result<T> {
        let allowed = self.callers.unwrap_or(self.default);
        until(self.began + allowed, work).await.ok_or_else(|| self.expired())
    }

    /// Bounds one wait in the middle of a reply. Without a deadline of the caller's, a reply may take
    /// any time as long as it keeps moving.
    pub(super) async fn limit_progress<T>(self, work: impl Future<Output = T>) -> Result<T> {
        let stalled = Instant::now() + self.default;
        match self.callers.map(|allowed| self.began + allowed).filter(|&end| end <= stalled) {
            Some(end) if Instant::now() >= end => Err(self.expired()),
            Some(end) => until(end, work).await.ok_or_else(|| self.expired()),
            None => until(stalled, work).await.ok_or_else(|| {
                let message =
                    format!("the reply was not read for {:?}; a Replay resumes with start_round", self.default);
                Error::new(Reason::DeadlineExceeded, message)
            }),
        }
    }

    fn expired(self) -> Error {
        let message = match self.callers {
            Some(allowed) => format!("the call's deadline of {allowed:?} has passed; allow longer, or ask for less"),
            None => format!("the server's default deadline of {:?} has passed; set a longer one", self.default),
        };
        Error::new(Reason::DeadlineExceeded, message)
    }
}

/// Reads the clock itself: tonic's timer for the same header starts just after ours, and must
/// never get to answer first.
async fn until<T>(end: Instant, work: impl Future<Output = T>) -> Option<T> {
    let (mut work, mut timer) = (pin!(work), pin!(sleep_until(end)));
    poll_fn(|context| match work.as_mut().poll(context) {
        Poll::Ready(done) => Poll::Ready(Some(done)),
        Poll::Pending if Instant::now() >= end => Poll::Ready(None),
        Poll::Pending => timer.as_mut().poll(context).map(|()| None),
    })
    .await
}

/// Up to eight digits and a unit.
fn parse(timeout: &str) -> Option<Duration> {
    let (digits, unit) = timeout.split_at_checked(timeout.len().checked_sub(1)?)?;
    let unit = match unit {
        "H" => Duration::from_secs(3600),
        "M" => Duration::from_secs(60),
        "S" => Duration::from_secs(1),
        "m" => Duration::from_millis(1),
        "u" => Duration::from_micros(1),
        "n" => Duration::from_nanos(1),
        _ => return None,
    };
    Some(unit.saturating_mul(digits.parse().ok()?).min(FOREVER))
}
