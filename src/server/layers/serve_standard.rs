//! Answers gRPC's standard services, health and reflection, outside the budgets and the metrics.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use http::Request;
use http_body::Frame;
use http_body_util::{BodyExt, Collected, Full, Limited, StreamBody};
use tokio::time::sleep;
use tonic::Status;
use tonic::body::Body;
use tonic::codec::CompressionEncoding::Gzip;
use tonic::service::Routes;
use tower::ServiceExt;

use super::{Answer, Handler, Identified, Layer, Rpc};
use crate::proto;
use crate::server::Shared;
use crate::server::health::{self, Health};
use crate::server::protocols::{Framing, grpc, prefixed};
use crate::server::route::{Method, Route};
use crate::server::stack::Peer;
use crate::service::status;
use crate::solver::{Error, Reason};

/// These requests hold only a name.
const MAX_REQUEST_BYTES: usize = 16 << 10;
/// How long one of these calls may go on after its connection is asked to make room. It then ends in UNAVAILABLE.
const TIME_TO_FINISH: Duration = Duration::from_secs(1);

pub(super) struct ServeStandard {
    routes: Routes,
    health: Health,
}

impl ServeStandard {
    pub(super) fn new(shared: &Shared) -> Self {
        macro_rules! limited {
            ($service:expr) => {
                $service.max_decoding_message_size(MAX_REQUEST_BYTES).accept_compressed(Gzip)
            };
        }
        let routes = Routes::new(limited!(shared.health.service()))
            .add_service(limited!(reflection().build_v1().expect("the descriptors are valid")))
            .add_service(limited!(reflection().build_v1alpha().expect("the descriptors are valid")));
        Self { routes: routes.prepare(), health: shared.health.clone() }
    }
}

/// With all of these registered, grpcurl lists every service and prints error details.
fn reflection() -> tonic_reflection::server::Builder<'static> {
    let descriptors = [
        proto::DESCRIPTORS,
        tonic_types::pb::FILE_DESCRIPTOR_SET,
        tonic_reflection::pb::v1::FILE_DESCRIPTOR_SET,
        tonic_reflection::pb::v1alpha::FILE_DESCRIPTOR_SET,
    ];
    let builder = tonic_reflection::server::Builder::configure().include_reflection_service(false);
    let builder = builder.register_file_descriptor_set(health::descriptors());
    descriptors.into_iter().fold(builder, |builder, set| builder.register_encoded_file_descriptor_set(set))
}

impl Layer for ServeStandard {
    type Takes = Identified;
    type Passes = (&'static Method, Identified);

    async fn handle(&self, request: Identified, next: &impl Handler<Self::Passes>) -> Answer {
        match request.rpc.route {
            Route::Analysis(method) => return next.handle((method, request)).await,
            Route::HealthCheck | Route::HealthList | Route::HealthWatch => {}
            Route::Reflection | Route::Unknown => drop(request.caller?),
        }
        let Rpc { http, peer, route, wire, deadline } = request.rpc;
        let answer = async {
            let http = if wire.framing == Framing::Bare { with_prefix(*http).await? } else { *http };
            let Ok(response) = match route {
                Route::HealthList => Ok(self.health.list(http, MAX_REQUEST_BYTES).await),
                _ => self.routes.clone().oneshot(http).await,
            };
            grpc::early_failure(response)
        };
        let response = tokio::select! {
            answer = Box::pin(deadline.limit_answer(answer)) => answer??,
            status = Box::pin(time_to_make_room(&peer)) => return Err(status),
        };
        Ok(if route.streams() == Some(true) { response.map(|body| until_room_is_wanted(body, peer)) } else { response })
    }
}

/// These calls need never end, and health's need no token, so they could hold every connection for ever.
async fn time_to_make_room(peer: &Peer) -> Status {
    peer.must_make_room.cancelled().await;
    sleep(TIME_TO_FINISH).await;
    Error::new(Reason::ServerBusy, "the connection is closing to make room for another; call again").into()
}

fn until_room_is_wanted(messages: Body, peer: Arc<Peer>) -> Body {
    let cut_off = Box::pin(async move { time_to_make_room(&peer).await });
    let frames = stream::unfold(Some((messages, cut_off)), async |open| {
        let (mut messages, mut cut_off) = open?;
        tokio::select! {
            frame = messages.frame() => Some((frame?, Some((messages, cut_off)))),
            status = &mut cut_off => Some((Ok(Frame::trailers(grpc::trailers(&status))), None)),
        }
    });
    Body::new(StreamBody::new(frames.fuse()))
}

/// These services read their own requests, and know only gRPC's framing.
async fn with_prefix(request: Request<Body>) -> Result<Request<Body>, Status> {
    let (head, body) = request.into_parts();
    let message = Limited::new(body, MAX_REQUEST_BYTES).collect().await.map(Collected::to_bytes);
    let message =
        message.map_err(|_| status::request_too_large("is too large or broken off", MAX_REQUEST_BYTES as u64))?;
    let flag = u8::from(grpc::is_gzip(&head.headers) && !message.is_empty());
    Ok(Request::from_parts(head, Body::new(Full::new(prefixed(flag, &message)))))
}
