//! The real binary as a server on a free loopback port, and certificates to secure it with.

#![allow(dead_code, reason = "each test binary uses its own part")]

pub mod certificates;
pub mod oracle;
pub mod rows;
pub mod textbook;

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};

use tempfile::NamedTempFile;
use tokio::io::{AsyncReadExt, AsyncWriteExt};

/// The binary, untouched by any settings in the environment of the tests.
pub fn stonewise() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stonewise"));
    for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("STONEWISE_")) {
        command.env_remove(name);
    }
    command
}

/// Killed on drop.
pub struct Server {
    process: Child,
    log: NamedTempFile,
    pub address: String,
    pub metrics_address: String,
}

impl Server {
    /// `flags` follow `serve`.
    pub fn start(flags: &[&str]) -> Self {
        Self::spawn(stonewise().arg("serve").args(flags))
    }

    /// Its standard error is a pipe that fills up.
    pub fn start_with_unread_log(flags: &[&str]) -> Self {
        Self::launch(stonewise().arg("serve").args(flags).stderr(Stdio::piped()), NamedTempFile::new().unwrap())
    }

    pub fn spawn(command: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        Self::launch(command.stderr(log.reopen().unwrap()), log)
    }

    fn launch(command: &mut Command, log: NamedTempFile) -> Self {
        command.env("STONEWISE_LISTEN", "127.0.0.1:0").env("STONEWISE_METRICS_LISTEN", "127.0.0.1:0");
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let mut last_word = || match lines.next() {
            Some(line) => line.unwrap().rsplit(' ').next().unwrap().to_owned(),
            None => panic!("the server did not start: {}", std::fs::read_to_string(&log).unwrap()),
        };
        let address = last_word();
        let metrics_address = last_word().trim_start_matches("http://").trim_end_matches("/metrics").to_owned();
        Self { process, log, address, metrics_address }
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub fn tls_url(&self) -> String {
        format!("https://{}", self.address)
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    /// The value of one line of the metrics, or 0 if it is absent.
    pub async fn metric(&self, name: &str) -> f64 {
        let mut socket = tokio::net::TcpStream::connect(&self.metrics_address).await.unwrap();
        socket.write_all(b"GET /metrics HTTP/1.1\r\nHost: test\r\n\r\n").await.unwrap();
        let mut text = String::new();
        socket.read_to_string(&mut text).await.unwrap();
        assert!(text.starts_with("HTTP/1.1 200"), "{text}");
        text.lines()
            .find_map(|line| line.strip_prefix("stonewise_")?.strip_prefix(name)?.trim().parse().ok())
            .unwrap_or(0.0)
    }

    pub fn id(&self) -> u32 {
        self.process.id()
    }

    /// `name` is a signal such as `TERM`.
    pub fn signal(&self, name: &str) {
        let script = format!("kill -{name} {}", self.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.process.try_wait().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
