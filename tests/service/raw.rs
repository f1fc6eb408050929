//! Calls that a generated client cannot make: any bytes, any headers, and no timer of its own.

use bytes::Bytes;
use futures_util::{StreamExt, stream};
use http::{HeaderMap, Request, Response};
use http_body::Frame;
use http_body_util::{BodyExt, Full, StreamBody};
use hyper::body::Incoming;
use hyper_util::rt::{TokioExecutor, TokioIo};
use tokio::sync::mpsc;
use tonic::Status;
use tonic::body::Body;

use crate::common::Server;

pub fn framed(compressed: bool, message: &[u8]) -> Vec<u8> {
    [&[u8::from(compressed)][..], &(message.len() as u32).to_be_bytes(), message].concat()
}

pub async fn send(server: &Server, method: &str, headers: &[(&str, &str)], body: Vec<u8>) -> Response<Incoming> {
    send_body(server, method, headers, Body::new(Full::new(Bytes::from(body)))).await
}

pub async fn send_body(server: &Server, method: &str, headers: &[(&str, &str)], body: Body) -> Response<Incoming> {
    let socket = TokioIo::new(tokio::net::TcpStream::connect(&server.address).await.unwrap());
    let (mut sender, connection) = hyper::client::conn::http2::handshake(TokioExecutor::new(), socket).await.unwrap();
    tokio::spawn(connection);
    let url = format!("{}/stonewise.v1.AnalysisService/{method}", server.url());
    let start = Request::post(url).header("content-type", "application/grpc").header("te", "trailers");
    let request = headers.iter().fold(start, |request, (name, value)| request.header(*name, *value));
    sender.send_request(request.body(body).unwrap()).await.unwrap()
}

/// Reads a response to its end.
pub async fn status(response: Response<Incoming>) -> Status {
    if let Some(status) = Status::from_header_map(response.headers()) {
        return status;
    }
    let body = response.into_body().collect().await.unwrap();
    Status::from_header_map(body.trailers().unwrap_or(&HeaderMap::new())).expect("the response has a status")
}

/// A request body that is sent piece by piece.
pub fn gradual() -> (mpsc::Sender<Vec<u8>>, Body) {
    let (sender, mut receiver) = mpsc::channel::<Vec<u8>>(1);
    let pieces = stream::poll_fn(move |context| receiver.poll_recv(context));
    (sender, Body::new(StreamBody::new(pieces.map(|piece| Ok::<_, Status>(Frame::data(Bytes::from(piece)))))))
}
