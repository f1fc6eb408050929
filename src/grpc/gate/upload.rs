//! A request body that is read to its end even if the call is answered first.
//!
//! Dropping an unfinished body resets the stream just behind the status, and HAProxy then loses the
//! status: its client sees CANCELLED, and does not retry.

use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use bytes::Bytes;
use http_body::Body as _;
use http_body_util::{BodyExt, Limited};
use tonic::Status;
use tonic::body::Body;

const MAX_DISCARD_TIME: Duration = Duration::from_secs(10);

pub(super) struct Upload {
    /// `None` once it has ended or failed.
    body: Option<Body>,
    max_discarded: usize,
}

impl Upload {
    pub(super) fn new(body: Body, max_discarded: u64) -> Self {
        Self { body: Some(body), max_discarded: max_discarded.try_into().unwrap_or(usize::MAX) }
    }

    pub(super) fn poll_data(&mut self, context: &mut Context<'_>) -> Poll<Result<Option<Bytes>, Status>> {
        let Some(body) = &mut self.body else { return Poll::Ready(Ok(None)) };
        let frame = ready!(Pin::new(body).poll_frame(context)).transpose();
        let data = frame.map(|frame| frame?.into_data().ok());
        if !matches!(data, Ok(Some(_))) {
            self.body = None;
        }
        Poll::Ready(data)
    }
}

impl Drop for Upload {
    fn drop(&mut self) {
        if let Some(body) = self.body.take().filter(|body| !body.is_end_stream())
            && let Ok(runtime) = tokio::runtime::Handle::try_current()
        {
            let mut rest = Limited::new(body, self.max_discarded);
            let discard = async move { while let Some(Ok(_)) = rest.frame().await {} };
            runtime.spawn(async { tokio::time::timeout(MAX_DISCARD_TIME, discard).await });
        }
    }
}
