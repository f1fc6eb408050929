//! Serves one HTTP/2 connection with h2. hyper's layer over h2 has no way to send `100 Continue`.

use std::future::{pending, poll_fn};
use std::pin::{Pin, pin};
use std::task::{Context, Poll, ready};
use std::time::{Duration, SystemTime};

use bytes::Bytes;
use futures_util::FutureExt;
use h2::server::{Builder, SendResponse};
use h2::{Ping, PingPong, Reason, RecvStream, SendStream};
use http::header::{CONTENT_LENGTH, DATE, EXPECT};
use http::{Method, Request, Response, StatusCode};
use http_body::{Body as _, Frame};
use http_body_util::BodyExt;
use tokio::time::{sleep, timeout};
use tonic::Code;
use tonic::body::Body;

use super::handshake::Stream;

/// The flow-control window of one stream. A smaller one would make a long upload wait for many round trips.
const WINDOW_BYTES: u32 = 8 << 20;
const MAX_HEADER_BYTES: u32 = 16 << 10;
const STREAMS_PER_CONNECTION: u32 = 256;
/// How many of its streams a peer may make the server reset, by breaking the protocol.
const MAX_PROVOKED_RESETS: usize = 1024;
const PING_INTERVAL: Duration = Duration::from_secs(30);
const MIN_PING_PATIENCE: Duration = Duration::from_secs(20);

pub(super) struct Http2 {
    settings: Builder,
    ping_patience: Duration,
}

impl Http2 {
    pub(super) fn new(default_deadline: Duration) -> Self {
        let mut settings = Builder::new();
        settings
            .initial_window_size(WINDOW_BYTES)
            .initial_connection_window_size(2 * WINDOW_BYTES)
            .max_header_list_size(MAX_HEADER_BYTES)
            .max_concurrent_streams(STREAMS_PER_CONNECTION)
            // The default of 20 would close a connection whose client cancels all its calls at once.
            .max_pending_accept_reset_streams(STREAMS_PER_CONNECTION as usize)
            .max_local_error_reset_streams(Some(MAX_PROVOKED_RESETS));
        // HAProxy answers no ping while its client has stalled, and a stall may last this long.
        Self { settings, ping_patience: default_deadline.max(MIN_PING_PATIENCE) }
    }

    /// Answers each request in a task of its own. Once `leave` is ready, sends GOAWAY and lets running calls finish.
    pub(super) async fn serve<F: Future<Output = Response<Body>> + Send + 'static>(
        &self,
        stream: impl Stream + Unpin,
        answer: impl Fn(Request<RequestBody>) -> F,
        leave: impl Future<Output = ()>,
    ) {
        let Ok(mut connection) = self.settings.handshake(stream).await else { return };
        let Some(pings) = connection.ping_pong() else { return };
        let (mut leave, mut peer_lost) = (pin!(leave.fuse()), pin!(self.ping_until_unanswered(pings)));
        loop {
            tokio::select! {
                accepted = connection.accept() => {
                    let Some(Ok((request, responder))) = accepted else { return };
                    let exchange = Exchange::new(&request, responder);
                    tokio::spawn(exchange.run(answer(request.map(RequestBody))));
                }
                () = &mut leave => connection.graceful_shutdown(),
                () = &mut peer_lost => return,
            }
        }
    }

    async fn ping_until_unanswered(&self, mut pings: PingPong) {
        loop {
            sleep(PING_INTERVAL).await;
            match timeout(self.ping_patience, pings.ping(Ping::opaque())).await {
                Ok(Ok(_pong)) => {}
                // The connection is closing already, and may still have a reader to wait for.
                Ok(Err(_)) => pending().await,
                Err(_late) => return,
            }
        }
    }
}

/// One request and its response.
struct Exchange {
    responder: SendResponse<Bytes>,
    awaits_continue: bool,
    is_head: bool,
}

impl Exchange {
    fn new(request: &Request<RecvStream>, responder: SendResponse<Bytes>) -> Self {
        let expectation = request.headers().get(EXPECT);
        let awaits_continue = expectation.is_some_and(|value| value.as_bytes().eq_ignore_ascii_case(b"100-continue"));
        Self { responder, awaits_continue, is_head: request.method() == Method::HEAD }
    }

    /// Drops the answer, and so stops its work, as soon as the peer resets the stream or vanishes.
    async fn run(mut self, answer: impl Future<Output = Response<Body>>) -> Result<(), h2::Error> {
        // The answer is polled first, so a request that is refused for its headers is never asked for its body.
        let (mut head, body) = tokio::select! {
            biased;
            response = answer => response.into_parts(),
            ended = self.invite_body_and_await_reset() => return ended,
        };
        head.headers.extend(httpdate::fmt_http_date(SystemTime::now()).parse().ok().map(|date| (DATE, date)));
        if let Some(len) = body.size_hint().exact().filter(|&len| len > 0) {
            head.headers.insert(CONTENT_LENGTH, len.into());
        }
        let is_whole = self.is_head || body.is_end_stream();
        let stream = self.responder.send_response(Response::from_parts(head, ()), is_whole)?;
        if is_whole { Ok(()) } else { send_body(body, stream).await }
    }

    async fn invite_body_and_await_reset(&mut self) -> Result<(), h2::Error> {
        if self.awaits_continue {
            let mut invitation = Response::new(());
            *invitation.status_mut() = StatusCode::CONTINUE;
            self.responder.send_informational(invitation)?;
        }
        poll_fn(|context| self.responder.poll_reset(context)).await.map(drop)
    }
}

/// Takes each frame from the body only when the one before has had room in the peer's window.
async fn send_body(mut body: Body, mut stream: SendStream<Bytes>) -> Result<(), h2::Error> {
    loop {
        let frame = tokio::select! {
            biased;
            reset = poll_fn(|context| stream.poll_reset(context)) => return reset.map(drop),
            frame = body.frame() => frame,
        };
        let data = match frame.map(|frame| frame.map(Frame::into_data)) {
            None => return stream.send_data(Bytes::new(), true),
            Some(Ok(Ok(data))) => data,
            Some(Ok(Err(end))) => return stream.send_trailers(end.into_trailers().unwrap_or_default()),
            Some(Err(status)) => {
                // CANCEL is gRPC's code for a call that the server ends in the middle of a message.
                stream.send_reset(if status.code() == Code::Internal {
                    Reason::INTERNAL_ERROR
                } else {
                    Reason::CANCEL
                });
                return Ok(());
            }
        };
        if !data.is_empty() {
            // One byte, so that a waiting stream takes no more of the connection's window from the others.
            stream.reserve_capacity(1);
            while stream.capacity() == 0 {
                poll_fn(|context| stream.poll_capacity(context)).await.ok_or(Reason::CANCEL)??;
            }
        }
        let is_last = body.is_end_stream();
        stream.send_data(data, is_last)?;
        if is_last {
            return Ok(());
        }
    }
}

/// Lets the peer send more as each piece is taken. No method reads a request's trailers.
pub(in crate::server) struct RequestBody(RecvStream);

impl http_body::Body for RequestBody {
    type Data = Bytes;
    type Error = h2::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, h2::Error>>> {
        let Some(data) = ready!(self.0.poll_data(context)?) else { return Poll::Ready(None) };
        self.0.flow_control().release_capacity(data.len())?;
        Poll::Ready(Some(Ok(Frame::data(data))))
    }

    fn is_end_stream(&self) -> bool {
        self.0.is_end_stream()
    }
}
