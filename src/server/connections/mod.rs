//! Accepts connections, limits their number, and closes those that are silent or must make room.
//!
//! When `--max-connections` are open and another arrives, the oldest is asked to close once its calls have finished.
//! The new one waits meanwhile, and the next oldest is asked too if that takes long. At shutdown every open connection
//! is asked at once, which in HTTP/2 is a GOAWAY.

mod handshake;
mod http2;
mod linger;
mod preface;
mod throttle;

use std::convert::Infallible;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use futures_util::{FutureExt, StreamExt};
use http_body_util::Either;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Notify, Semaphore};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use self::handshake::{Handshakes, OPENING_TIMEOUT};
use self::http2::Http2;
use self::linger::IsAwaited;
use self::throttle::Throttle;
use super::metrics::Metrics;
use super::stack::{Arrival, Handler, Peer};
use super::{Shared, listen};

const HTTP1_BUFFER_BYTES: usize = 64 << 10;
/// A younger connection is never asked to make room, so that each gets to begin a call.
const MIN_AGE_TO_MAKE_ROOM: Duration = Duration::from_secs(1);
const TIME_TO_MAKE_ROOM: Duration = Duration::from_millis(50);
/// How long connections get to close once no call is left. A silent one never would.
const TIME_TO_CLOSE: Duration = Duration::from_secs(1);

/// A request's body in either version of HTTP.
pub(super) type RequestBody = Either<Incoming, http2::RequestBody>;

pub(super) struct Connections<H> {
    handler: H,
    http1: http1::Builder,
    http2: Http2,
    handshakes: Handshakes,
    metrics: Arc<Metrics>,
    free_slots: Arc<Semaphore>,
    /// Wakes the oldest connection, which then leaves.
    room_wanted: Notify,
    is_newcomer_waiting: AtomicBool,
    full_warnings: Throttle,
    tasks: TaskTracker,
    draining: CancellationToken,
    closing: CancellationToken,
}

impl<H: Handler<Arrival>> Connections<H> {
    pub(super) fn new(shared: &Shared, handler: H) -> Arc<Self> {
        Arc::new(Self {
            handler,
            http1: http1_settings(),
            http2: Http2::new(shared.settings.limits.default_deadline),
            handshakes: Handshakes::new(shared),
            metrics: shared.metrics.clone(),
            free_slots: Arc::new(Semaphore::new(shared.settings.max_connections)),
            room_wanted: Notify::new(),
            is_newcomer_waiting: AtomicBool::new(false),
            full_warnings: Throttle::default(),
            tasks: TaskTracker::new(),
            draining: CancellationToken::new(),
            closing: CancellationToken::new(),
        })
    }

    pub(super) async fn accept(self: Arc<Self>, listeners: Vec<TcpListener>) {
        let mut sockets = listen::accept(listeners);
        while let Some(accepted) = sockets.next().await {
            let (socket, address) = match accepted {
                Ok(accepted) => accepted,
                Err(cause) => {
                    self.ask_for_room(&cause.to_string());
                    sleep(TIME_TO_MAKE_ROOM).await;
                    continue;
                }
            };
            let slot = loop {
                if self.free_slots.available_permits() == 0 {
                    self.ask_for_room("--max-connections is reached");
                }
                if let Ok(slot) = timeout(TIME_TO_MAKE_ROOM, self.free_slots.clone().acquire_owned()).await {
                    break slot;
                }
            };
            self.is_newcomer_waiting.store(false, Relaxed);
            let this = self.clone();
            self.tasks.spawn(async move {
                this.metrics.connections.inc();
                this.serve(socket, address).await;
                this.metrics.connections.dec();
                drop(slot);
            });
        }
    }

    /// Tells each open connection to begin no more calls. New connections are still served, so that health probes can
    /// see that the server is stopping.
    pub(super) fn ask_all_to_leave(&self) {
        self.draining.cancel();
    }

    pub(super) async fn close(&self) {
        self.closing.cancel();
        self.tasks.close();
        if timeout(TIME_TO_CLOSE, self.tasks.wait()).await.is_err() {
            tracing::debug!(target: "stonewise", "closing idle connections");
        }
    }

    fn ask_for_room(&self, cause: &str) {
        self.is_newcomer_waiting.store(true, Relaxed);
        self.room_wanted.notify_one();
        if let Some(unlogged) = self.full_warnings.pass() {
            tracing::warn!(target: "stonewise", cause, unlogged, "a connection waits; asking the oldest to close");
        }
    }

    async fn serve(self: &Arc<Self>, socket: TcpStream, address: SocketAddr) {
        let stopping = if self.draining.is_cancelled() { &self.closing } else { &self.draining };
        let is_on_loopback = socket.local_addr().is_ok_and(|own| own.ip().to_canonical().is_loopback());
        let (has_used_http2, must_make_room) = (Arc::new(AtomicBool::new(false)), CancellationToken::new());
        let is_awaited = self.awaits_reader_if(has_used_http2.clone());
        let Some((stream, is_encrypted)) = self.handshakes.open(socket, address, is_awaited).await else { return };
        let caller = Arc::default();
        let peer =
            Arc::new(Peer { address, is_on_loopback, is_encrypted, caller, must_make_room: must_make_room.clone() });

        let answer = |http| {
            let (this, peer) = (self.clone(), peer.clone());
            async move { this.handler.handle(Arrival { http, peer }).await.unwrap_or_else(tonic::Status::into_http) }
                .boxed()
        };
        let mut leave = pin!(async {
            tokio::select! {
                () = stopping.cancelled() => {}
                () = self.turn_to_make_room() => must_make_room.cancel(),
            }
        });
        let opened = tokio::select! {
            biased;
            opened = timeout(OPENING_TIMEOUT, preface::read(stream)) => opened,
            () = &mut leave => return,
        };
        let Ok(Ok((is_http2, stream))) = opened else { return };
        if is_http2 {
            let answer = |http: http::Request<_>| {
                has_used_http2.store(true, Relaxed);
                answer(http.map(Either::Right))
            };
            return self.http2.serve(stream, answer, leave).await;
        }
        let service = service_fn(|http: http::Request<_>| answer(http.map(Either::Left)).map(Ok::<_, Infallible>));
        let mut connection = pin!(self.http1.serve_connection(TokioIo::new(stream), service));
        tokio::select! {
            _ = &mut connection => return,
            () = leave => {}
        }
        // A running call finishes, and no other begins.
        connection.as_mut().graceful_shutdown();
        _ = connection.await;
    }

    async fn turn_to_make_room(&self) {
        sleep(MIN_AGE_TO_MAKE_ROOM).await;
        self.room_wanted.notified().await;
        // `Notify` stores a notification that nobody was waiting for, so this one may be from a new connection that has
        // found room since.
        while !self.is_newcomer_waiting.load(Relaxed) {
            self.room_wanted.notified().await;
        }
    }

    /// Decides whether a closing socket waits for a silent peer. It does so only in HTTP/2, where closing early can
    /// cost the peer the end of its reply, and only while no new connection is waiting for room.
    fn awaits_reader_if(self: &Arc<Self>, has_used_http2: Arc<AtomicBool>) -> IsAwaited {
        let this = self.clone();
        Box::new(move || has_used_http2.load(Relaxed) && !this.is_newcomer_waiting.load(Relaxed))
    }
}

fn http1_settings() -> http1::Builder {
    let mut builder = http1::Builder::new();
    // The timeout also covers the pause between two requests.
    builder.timer(TokioTimer::new()).header_read_timeout(OPENING_TIMEOUT).max_buf_size(HTTP1_BUFFER_BYTES);
    builder
}
