//! What a layer is, and the forms that a request takes on its way down.
//!
//! These are tower's `Layer` and `Service` as async functions on `&self`, so a call pays for no
//! clone and no allocation in each layer.

use std::net::SocketAddr;
use std::sync::Arc;

use tonic::Status;
use tonic::body::Body;

use crate::server::deadline::Deadline;
use crate::server::protocols::Wire;
use crate::server::route::Route;
use crate::service::{Call, Caller};

/// Boxed, since every layer's future has room for its own copy.
pub(in crate::server) type Http = Box<http::Request<Body>>;
/// An error is a call that failed before any of its reply was sent.
pub(in crate::server) type Answer = Result<http::Response<Body>, Status>;

pub(in crate::server) trait Handler<Request>: Send + Sync + 'static {
    fn handle(&self, request: Request) -> impl Future<Output = Answer> + Send;
}

pub(in crate::server) trait Layer: Send + Sync + 'static {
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
    ($layer:expr, $($rest:expr,)+) => { stack::Layered($layer, stack![$($rest,)+]) };
}
pub(super) use stack;

/// The other end of a connection.
pub(in crate::server) struct Peer {
    pub address: SocketAddr,
    /// The connection was made to a loopback address.
    pub is_on_loopback: bool,
    pub is_encrypted: bool,
    /// Whose share its calls use, on a server without tokens.
    pub caller: Arc<Caller>,
}

/// A request as its connection hands it over.
pub(in crate::server) struct Arrival {
    pub http: http::Request<hyper::body::Incoming>,
    pub peer: Arc<Peer>,
}

/// Any HTTP request.
pub(in crate::server) struct Web {
    pub http: Http,
    pub peer: Arc<Peer>,
}

/// A gRPC request.
pub(in crate::server) struct Rpc {
    pub http: Http,
    pub peer: SocketAddr,
    pub route: Route,
    /// How it was sent.
    pub wire: Wire,
    pub deadline: Deadline,
    /// An error if its token was refused.
    pub caller: crate::solver::Result<Arc<Caller>>,
}

/// A gRPC request that the service has taken on.
pub(in crate::server) struct Admitted {
    pub http: Http,
    pub wire: Wire,
    pub deadline: Deadline,
    pub call: Arc<Call>,
}
