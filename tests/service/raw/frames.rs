//! HTTP/2 by hand, for what a library would hide or refuse to do.

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::framed;
use crate::common::Server;

pub const DATA: u8 = 0;
pub const HEADERS: u8 = 1;
pub const RESET: u8 = 3;
pub const SETTINGS: u8 = 4;
pub const GOAWAY: u8 = 7;
pub const WINDOW_UPDATE: u8 = 8;
pub const END_OF_STREAM: u8 = 1;
pub const END_OF_HEADERS: u8 = 4;
pub const END_OF_HEADERS_AND_STREAM: u8 = END_OF_HEADERS | END_OF_STREAM;

pub struct Frames(TcpStream);

impl Frames {
    /// Returns once the server has sent its settings.
    pub async fn connect(server: &Server) -> Self {
        let mut frames = Self(TcpStream::connect(&server.address).await.unwrap());
        frames.0.write_all(b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n").await.unwrap();
        frames.send(SETTINGS, 0, 0, &[]).await;
        assert_eq!(frames.next_of(&[SETTINGS]).await, SETTINGS);
        frames
    }

    pub async fn send(&mut self, kind: u8, flags: u8, stream: u32, payload: &[u8]) {
        let len = (payload.len() as u32).to_be_bytes();
        self.0.write_all(&[&len[1..], &[kind, flags], &stream.to_be_bytes(), payload].concat()).await.unwrap();
    }

    /// A whole gRPC call on stream 1. The server may send 65,535 bytes of its reply, until it is allowed more.
    pub async fn call(&mut self, method: &str, message: &[u8]) {
        // HPACK: POST and http from its table, and then two of the table's names with values of our own.
        let (mut block, path) = (vec![0x83, 0x86], format!("/stonewise.v1.AnalysisService/{method}"));
        for (name, value) in [(0x44, &*path), (0x5F, "application/grpc")] {
            block.extend([name, value.len() as u8].into_iter().chain(value.bytes()));
        }
        self.send(HEADERS, END_OF_HEADERS, 1, &block).await;
        self.send(DATA, END_OF_STREAM, 1, &framed(false, message)).await;
    }

    /// Skips frames until one of these kinds comes, and returns its kind.
    pub async fn next_of(&mut self, kinds: &[u8]) -> u8 {
        self.next_with_payload(kinds).await.0
    }

    pub async fn next_with_payload(&mut self, kinds: &[u8]) -> (u8, Vec<u8>) {
        loop {
            let mut head = [0; 9];
            self.0.read_exact(&mut head).await.unwrap();
            let len = u32::from_be_bytes([0, head[0], head[1], head[2]]);
            let mut payload = vec![0; len as usize];
            self.0.read_exact(&mut payload).await.unwrap();
            if kinds.contains(&head[3]) {
                return (head[3], payload);
            }
        }
    }
}
