//! Calls that a generated client cannot make: in any protocol, with any bytes and headers, and with
//! no timer of their own.

pub mod frames;
mod reply;

use std::io::Write;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use bytes::Bytes;
use futures_util::{StreamExt, stream};
use http::{Request, Response};
use http_body::Frame;
use http_body_util::{Full, StreamBody};
use hyper::body::Incoming;
use hyper::client::conn::{http1, http2};
use hyper_util::rt::{TokioExecutor, TokioIo};
use prost::Message;
use serde::Serialize;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio_rustls::{TlsConnector, rustls::ClientConfig};
use tonic::Status;
use tonic::body::Body;

pub use self::reply::Reply;
use crate::common::Server;

type Failure = Box<dyn std::error::Error + Send + Sync>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Protocol {
    Grpc,
    GrpcWeb,
    GrpcWebText,
    ConnectJson,
    ConnectProto,
}

impl Protocol {
    /// Each but gRPC is spoken over HTTP/1.1 in one form and HTTP/2 in the other.
    pub const ALL: [Self; 5] = [Self::Grpc, Self::GrpcWeb, Self::GrpcWebText, Self::ConnectJson, Self::ConnectProto];

    /// Its name in logs and metrics.
    pub fn label(self) -> &'static str {
        match self {
            Self::Grpc => "grpc",
            Self::GrpcWeb | Self::GrpcWebText => "grpc_web",
            Self::ConnectJson | Self::ConnectProto => "connect",
        }
    }

    pub fn call(self, method: &str) -> Call {
        let streams = ["Replay", "BatchExplain", "BatchReview"].contains(&method);
        let is_bare = self.label() == "connect" && !streams;
        let subtype = match (self, is_bare) {
            (Self::Grpc, _) => "grpc",
            (Self::GrpcWeb, _) => "grpc-web+proto",
            (Self::GrpcWebText, _) => "grpc-web-text",
            (Self::ConnectJson, true) => "json",
            (Self::ConnectJson, false) => "connect+json",
            (Self::ConnectProto, true) => "proto",
            (Self::ConnectProto, false) => "connect+proto",
        };
        let request = Request::post(format!("/stonewise.v1.AnalysisService/{method}")).body(()).unwrap();
        let call = Call { protocol: self, is_bare, is_gzip: false, tls: None, request };
        call.header("content-type", &format!("application/{subtype}"))
    }

    /// In this protocol's version of HTTP.
    pub fn get(self, path_and_query: &str) -> Call {
        Call { request: Request::get(path_and_query).body(()).unwrap(), ..self.call("") }
    }

    pub fn encode(self, message: &(impl Message + Serialize)) -> Vec<u8> {
        if self == Self::ConnectJson { serde_json::to_vec(message).unwrap() } else { message.encode_to_vec() }
    }
}

#[derive(Clone)]
pub struct Call {
    protocol: Protocol,
    is_bare: bool,
    is_gzip: bool,
    tls: Option<Arc<ClientConfig>>,
    pub request: Request<()>,
}

impl Call {
    pub fn header(mut self, name: &'static str, value: &str) -> Self {
        self.request.headers_mut().insert(name, value.parse().unwrap());
        self
    }

    pub fn timeout_millis(self, millis: u64) -> Self {
        match self.protocol.label() {
            "connect" => self.header("connect-timeout-ms", &millis.to_string()),
            _ => self.header("grpc-timeout", &format!("{millis}m")),
        }
    }

    /// Says that the message is compressed in this way, and accepts gzip.
    pub fn encoding(mut self, name: &str) -> Self {
        self.is_gzip = true;
        let (used, accepted) = self.compression_headers();
        self.header(used, name).header(accepted, "br, gzip")
    }

    /// The names of the headers for the compression that is used, and for those that are accepted.
    pub fn compression_headers(&self) -> (&'static str, &'static str) {
        match (self.protocol.label(), self.is_bare) {
            (_, true) => ("content-encoding", "accept-encoding"),
            ("connect", _) => ("connect-content-encoding", "connect-accept-encoding"),
            _ => ("grpc-encoding", "grpc-accept-encoding"),
        }
    }

    pub fn tls(self, config: ClientConfig) -> Self {
        Self { tls: Some(config.into()), ..self }
    }

    /// The body that carries these bytes as its one message.
    pub fn body(&self, message: &[u8]) -> Vec<u8> {
        let body = if self.is_bare { message.to_vec() } else { framed(self.is_gzip, message) };
        if self.protocol == Protocol::GrpcWebText { BASE64_STANDARD.encode(body).into() } else { body }
    }

    pub async fn send(self, server: &Server, message: &(impl Message + Serialize)) -> Reply {
        let encoded = self.protocol.encode(message);
        let body = self.body(&if self.is_gzip { gzip(&encoded) } else { encoded });
        self.send_bytes(server, body).await
    }

    pub async fn send_bytes(self, server: &Server, body: Vec<u8>) -> Reply {
        self.try_send(server, Body::new(Full::new(Bytes::from(body)))).await.unwrap()
    }

    /// On a connection of its own, which closes when the future or the reply is dropped.
    pub async fn try_send(self, server: &Server, body: Body) -> Result<Reply, Failure> {
        let socket = TcpStream::connect(&server.address).await?;
        socket.set_nodelay(true)?;
        let mut connection = JoinSet::new();
        let response = match self.tls.clone().map(TlsConnector::from) {
            None => self.exchange(socket, server, body, &mut connection).await?,
            Some(tls) => {
                self.exchange(tls.connect("localhost".try_into()?, socket).await?, server, body, &mut connection)
                    .await?
            }
        };
        Ok(Reply { response, protocol: self.protocol, is_bare: self.is_bare, _connection: connection })
    }

    async fn exchange(
        &self,
        socket: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
        server: &Server,
        body: Body,
        tasks: &mut JoinSet<hyper::Result<()>>,
    ) -> Result<Response<Incoming>, Failure> {
        let mut request = self.request.clone().map(|()| body);
        let host = request.headers_mut().remove("host").unwrap_or(server.address.parse()?);
        if matches!(self.protocol, Protocol::GrpcWeb | Protocol::ConnectJson) {
            let (mut sender, connection) = http1::handshake(TokioIo::new(socket)).await?;
            tasks.spawn(connection);
            request.headers_mut().insert("host", host);
            return Ok(sender.send_request(request).await?);
        }
        let (mut sender, connection) = http2::handshake(TokioExecutor::new(), TokioIo::new(socket)).await?;
        tasks.spawn(connection);
        *request.uri_mut() = format!("http://{}{}", host.to_str()?, request.uri()).parse()?;
        Ok(sender.send_request(request).await?)
    }
}

pub fn framed(compressed: bool, message: &[u8]) -> Vec<u8> {
    [&[u8::from(compressed)][..], &(message.len() as u32).to_be_bytes(), message].concat()
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// A request body that is sent piece by piece.
pub fn gradual() -> (mpsc::Sender<Vec<u8>>, Body) {
    let (sender, mut receiver) = mpsc::channel::<Vec<u8>>(1);
    let pieces = stream::poll_fn(move |context| receiver.poll_recv(context));
    (sender, Body::new(StreamBody::new(pieces.map(|piece| Ok::<_, Status>(Frame::data(Bytes::from(piece)))))))
}
