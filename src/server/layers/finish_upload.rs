//! Reads a request's body to its end even if the call is answered first.
//!
//! Dropping an unfinished body resets the stream just behind the status, and HAProxy then loses the
//! status: its client sees CANCELLED, and does not retry. In HTTP/1.1 it closes the connection on a
//! client that is still sending.

use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use bytes::Bytes;
use http_body::{Body as _, Frame};
use http_body_util::{BodyExt, Limited};
use tonic::body::Body;
use tower::BoxError;

use super::{Answer, Arrival, Handler, Layer, Web};
use crate::server::Shared;
use crate::server::connections::RequestBody;

const MAX_DISCARD_TIME: Duration = Duration::from_secs(10);

pub(super) struct FinishUpload {
    max_discarded: usize,
}

impl FinishUpload {
    pub(super) fn new(shared: &Shared) -> Self {
        // More than the limit, so that a request that is somewhat too large is told so.
        Self { max_discarded: (2 * shared.settings.limits.max_request_size).try_into().unwrap_or(usize::MAX) }
    }
}

impl Layer for FinishUpload {
    type Takes = Arrival;
    type Passes = Web;

    fn handle(&self, request: Arrival, next: &impl Handler<Web>) -> impl Future<Output = Answer> + Send {
        let http = request.http.map(|body| Body::new(Upload { body: Some(body), max_discarded: self.max_discarded }));
        next.handle(Web { http: Box::new(http), peer: request.peer })
    }
}

struct Upload {
    /// `None` once it has ended or failed.
    body: Option<RequestBody>,
    max_discarded: usize,
}

impl http_body::Body for Upload {
    type Data = Bytes;
    type Error = BoxError;

    fn poll_frame(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Result<Frame<Bytes>, BoxError>>> {
        let Some(body) = &mut self.body else { return Poll::Ready(None) };
        let frame = ready!(Pin::new(body).poll_frame(context));
        if !matches!(frame, Some(Ok(_))) {
            self.body = None;
        }
        Poll::Ready(frame)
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
