//! Reads a response in any protocol back into messages and a gRPC status.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, BASE64_STANDARD_NO_PAD, Engine};
use bytes::Buf;
use http::{HeaderMap, Response, StatusCode};
use http_body_util::BodyExt;
use hyper::body::Incoming;
use prost::Message;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::task::JoinSet;
use tonic::{Code, Status};

use super::Protocol;

pub struct Reply {
    pub response: Response<Incoming>,
    pub(super) protocol: Protocol,
    pub(super) is_bare: bool,
    pub(super) _connection: JoinSet<hyper::Result<()>>,
}

impl Reply {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.response.headers().get(name).map(|value| value.to_str().unwrap())
    }

    pub fn is_gzip(&self) -> bool {
        ["grpc-encoding", "content-encoding", "connect-content-encoding"]
            .iter()
            .any(|name| self.header(name) == Some("gzip"))
    }

    pub async fn text(self) -> String {
        String::from_utf8(self.response.into_body().collect().await.unwrap().to_bytes().into()).unwrap()
    }

    pub async fn status(self) -> Status {
        self.read().await.1
    }

    pub async fn messages<R: Message + Default + DeserializeOwned>(self) -> Result<Vec<R>, Status> {
        let is_json = self.protocol == Protocol::ConnectJson;
        let decode =
            |bytes: &[u8]| if is_json { serde_json::from_slice(bytes).unwrap() } else { R::decode(bytes).unwrap() };
        let (messages, status) = self.read().await;
        if status.code() == Code::Ok { Ok(messages.iter().map(|bytes| decode(bytes)).collect()) } else { Err(status) }
    }

    pub async fn read(self) -> (Vec<Vec<u8>>, Status) {
        let is_gzip = self.is_gzip();
        let (head, body) = self.response.into_parts();
        let Ok(body) = body.collect().await else { return (Vec::new(), Status::data_loss("the body broke off")) };
        let mut status = Status::from_header_map(body.trailers().unwrap_or(&head.headers));
        let mut body = body.to_bytes().to_vec();
        if self.is_bare && head.status != StatusCode::OK {
            return (Vec::new(), connect_error(&serde_json::from_slice(&body).unwrap()));
        }
        assert_eq!(head.status, StatusCode::OK);
        if self.is_bare {
            return (vec![inflated(is_gzip, &body)], Status::ok(""));
        }
        if self.protocol == Protocol::GrpcWebText {
            // Padding may come wherever the server flushed.
            body = body.chunks(4).flat_map(|group| BASE64_STANDARD.decode(group).unwrap()).collect();
        }

        let (mut rest, mut messages) = (&body[..], Vec::new());
        while !rest.is_empty() {
            let (flag, len) = (rest.get_u8(), rest.get_u32() as usize);
            let message = rest.split_off(..len).unwrap();
            match (flag, self.protocol.label()) {
                (0 | 1, _) => messages.push(inflated(flag == 1, message)),
                (0x80, "grpc_web") if rest.is_empty() => status = Status::from_header_map(&header_block(message)),
                (2, "connect") if rest.is_empty() => {
                    let end: Value = serde_json::from_slice(message).unwrap();
                    status = Some(end.get("error").map_or(Status::ok(""), connect_error));
                }
                _ => panic!("a message with the flag {flag}"),
            }
        }
        (messages, status.expect("the response has a status"))
    }
}

fn inflated(is_gzip: bool, bytes: &[u8]) -> Vec<u8> {
    if !is_gzip {
        return bytes.to_vec();
    }
    let mut plain = Vec::new();
    flate2::read::GzDecoder::new(bytes).read_to_end(&mut plain).unwrap();
    plain
}

fn header_block(bytes: &[u8]) -> HeaderMap {
    let lines = std::str::from_utf8(bytes).unwrap().lines().map(|line| line.split_once(':').unwrap());
    lines.map(|(name, value)| (name.parse().unwrap(), value.trim().parse().unwrap())).collect()
}

fn connect_error(error: &Value) -> Status {
    let name = error["code"].as_str().unwrap().replace('_', "");
    let code = (1..17).map(Code::from_i32).find(|code| format!("{code:?}").eq_ignore_ascii_case(&name)).unwrap();
    let mut status = tonic_types::pb::Status::default();
    for detail in error["details"].as_array().unwrap() {
        let any = status.details.push_mut(Default::default());
        any.type_url = format!("type.googleapis.com/{}", detail["type"].as_str().unwrap());
        any.value = BASE64_STANDARD_NO_PAD.decode(detail["value"].as_str().unwrap()).unwrap();
    }
    Status::with_details(code, error["message"].as_str().unwrap(), status.encode_to_vec().into())
}
