//! What a layer is, and the forms that a request takes on its way down.
//!
//! These are tower's `Layer` and `Service` as async functions on `&self`, so a call pays for no
//! clone and no allocation in each layer.

use std::net::SocketAddr;
use std::sync::Arc;

use tokio_util::sync::CancellationToken;
use tonic::Status;
use tonic::body::Body;

use super::connections::RequestBody;
use super::deadline::Deadline;
use super::protocols::Wire;
use super::route::Route;
use crate::service::{Call, Caller};

/// Boxed, since every layer's future has room for its own copy.
pub(super) type Http = Box<http::Request<Body>>;
/// An error is a call that failed before any of its reply was sent.
pub(super) type Answer = Result<http::Response<Body>, Status>;

pub(super) trait Handler<Request>: Send + Sync + 'static {
    fn handle(&self, request: Request) -> impl Future<Output = Answer> + Send;
}

pub(super) trait Layer: Send + Sync + 'static {
    type Takes: Send;
    type Passes;

    fn handle(&self, request: Self::Takes, next: &impl Handler<Self::Passes>) -> impl Future<Output = Answer> + Send;
}

pub(super) struct Layered<L, H>(pub L, pub H);

impl<L: Layer, H: Handler<L::Passes>> Handler<L::Takes> for Layered<L, H> {
    fn handle(&self, request: L::Takes) -> impl Future<Output = Answer> + Send {
        self.0.handle(request, &self.1)
    }
}

/// Layers, and a handler at their end.
macro_rules! stack {
    ($handler:expr,) => { $handler };
    ($layer:expr, $($rest:expr,)+) => { $crate::server::stack::Layered($layer, stack![$($rest,)+]) };
}
pub(super) use stack;

/// The other end of a connection.
pub(super) struct Peer {
    pub address: SocketAddr,
    /// The connection was made to a loopback address.
    pub is_on_loopback: bool,
    pub is_encrypted: bool,
    /// Whose share its calls use, on a server without tokens.
    pub caller: Arc<Caller>,
    /// Cancelled when the connection is asked to leave for a newcomer.
    pub must_make_room: CancellationToken,
}

/// A request as its connection hands it over.
pub(super) struct Arrival {
    pub http: http::Request<RequestBody>,
    pub peer: Arc<Peer>,
}

/// Any HTTP request.
pub(super) struct Web {
    pub http: Http,
    pub peer: Arc<Peer>,
}

/// A gRPC request.
pub(super) struct Rpc {
    pub http: Http,
    pub peer: Arc<Peer>,
    pub route: Route,
    /// How it was sent.
    pub wire: Wire,
    pub deadline: Deadline,
}

/// A gRPC request whose token has been looked at.
pub(super) struct Identified {
    pub rpc: Rpc,
    /// An error if its token was refused.
    pub caller: crate::solver::Result<Arc<Caller>>,
}

/// A gRPC request that the service has taken on.
pub(super) struct Admitted {
    pub http: Http,
    pub wire: Wire,
    pub deadline: Deadline,
    pub call: Arc<Call>,
}
