//! The flags that say where the service is, and the channel that they describe.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use tonic::metadata::AsciiMetadataValue;
use tonic::transport::{Certificate, ClientTlsConfig, Endpoint, Identity};

use super::failure::{Failure, Result, root_cause};
use crate::text::{encoding, tls_errors, token_file};

/// How long a server may stay silent: to a connection or a handshake.
const PATIENCE: Duration = Duration::from_secs(10);
/// Other gRPC servers and proxies close a connection that pings more often than every five minutes.
const PING_INTERVAL: Duration = Duration::from_secs(6 * 60);
const MAX_CREDENTIAL_BYTES: u64 = 4 << 20;
/// The most that the `grpc-timeout` header can say in seconds.
const MAX_TIMEOUT: Duration = Duration::from_secs(99_999_999);

/// None of these reads the environment, where `STONEWISE_TLS_CERT` and the like are a server's own.
#[derive(Args)]
#[command(next_help_heading = "Connection")]
pub(super) struct Connection {
    /// Ask this server, such as http://localhost:50051, instead of solving here
    #[arg(long, value_name = "URL")]
    pub server: Option<String>,
    /// Trust this PEM certificate authority instead of the system's
    #[arg(long, value_name = "PATH", requires = "server")]
    tls_ca: Option<PathBuf>,
    /// Identify this client with a PEM certificate
    #[arg(long, value_name = "PATH", requires_all = ["server", "tls_key"])]
    tls_cert: Option<PathBuf>,
    /// The PEM key of --tls-cert
    #[arg(long, value_name = "PATH", requires = "tls_cert")]
    tls_key: Option<PathBuf>,
    /// Send the first token in this file as a bearer token
    #[arg(long, value_name = "PATH", requires = "server")]
    token_file: Option<PathBuf>,
    /// Give up on a call after this long, such as 30s or 5m [default: the server's deadline, or none]
    #[arg(long, value_name = "DURATION", value_parser = parse_timeout)]
    pub timeout: Option<Duration>,
}

fn parse_timeout(text: &str) -> std::result::Result<Duration, String> {
    let parsed = humantime::parse_duration(text).ok().filter(|timeout| !timeout.is_zero());
    parsed.map(|timeout| timeout.min(MAX_TIMEOUT)).ok_or_else(|| "use a time above zero, such as 500ms or 5m".into())
}

impl Connection {
    pub(super) fn endpoint(&self, server: &str) -> Result<Endpoint> {
        let has_tls_flags = self.tls_ca.is_some() || self.tls_cert.is_some();
        let implied_scheme = if has_tls_flags { "https" } else { "http" };
        let (scheme, address) = server.split_once("://").unwrap_or((implied_scheme, server));
        let endpoint = Endpoint::from_shared(format!("{scheme}://{address}"))
            .ok()
            .filter(|endpoint| is_plain_address(endpoint.uri()));
        let endpoint = endpoint.map(|endpoint| {
            // TCP's own probes find a host that has vanished, and nobody counts them.
            let endpoint = endpoint.tcp_keepalive(Some(PATIENCE)).tcp_keepalive_interval(Some(PATIENCE));
            endpoint.tcp_keepalive_retries(Some(2)).connect_timeout(PATIENCE).http2_keep_alive_interval(PING_INTERVAL)
        });
        match (endpoint, scheme) {
            (Some(_), "http") if has_tls_flags => {
                Err(Failure::bad_input(format!("--server: the TLS flags need TLS; write https://{address}")))
            }
            (Some(endpoint), "http") => Ok(endpoint),
            (Some(endpoint), "https") => endpoint.tls_config(self.tls()?).map_err(|error| {
                let cause = root_cause(&error);
                let advice = tls_errors::explain(&cause).unwrap_or("check --tls-ca, --tls-cert and --tls-key");
                Failure::bad_input(format!("cannot set up TLS: {cause}; {advice}"))
            }),
            _ => Err(Failure::bad_input(format!(
                "--server: {server:?} is not an address; write http://HOST:PORT or https://HOST:PORT"
            ))),
        }
    }

    fn tls(&self) -> Result<ClientTlsConfig> {
        let config = ClientTlsConfig::new().timeout(PATIENCE);
        let config = match &self.tls_ca {
            Some(path) => config.ca_certificate(Certificate::from_pem(read_pem(path, "CERTIFICATE")?)),
            None => config.with_native_roots(),
        };
        let (Some(certificate), Some(key)) = (&self.tls_cert, &self.tls_key) else { return Ok(config) };
        Ok(config.identity(Identity::from_pem(read_pem(certificate, "CERTIFICATE")?, read_pem(key, "PRIVATE KEY")?)))
    }

    /// The value of the `authorization` header.
    pub(super) fn authorization(&self) -> Result<Option<AsciiMetadataValue>> {
        let Some(path) = &self.token_file else { return Ok(None) };
        let text = read_credential(path)?;
        let token = token_file::lines(&text).next().map(|line| line.token).filter(|token| token.is_ascii());
        let header = token.and_then(|token| AsciiMetadataValue::try_from(format!("Bearer {token}")).ok());
        let mut header = header.ok_or_else(|| {
            Failure::bad_input(format!("{} holds no token; put one on a line, in printable ASCII", path.display()))
        })?;
        header.set_sensitive(true);
        Ok(Some(header))
    }
}

/// A port that is out of range would otherwise be dropped for the scheme's default, and a path ignored.
fn is_plain_address(uri: &http::Uri) -> bool {
    let Some(authority) = uri.authority() else { return false };
    let has_sound_port = authority.port().is_some() || authority.as_str() == authority.host();
    has_sound_port && !authority.host().is_empty() && !authority.as_str().contains('@') && uri.path() == "/"
}

fn read_pem(path: &Path, label: &str) -> Result<String> {
    let text = read_credential(path)?;
    if !text.contains(&format!("{label}-----")) {
        return Err(Failure::bad_input(format!("{} holds no {label} block; give a PEM file", path.display())));
    }
    Ok(text)
}

fn read_credential(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_CREDENTIAL_BYTES).read_to_end(&mut bytes));
    read.map_err(|error| Failure::reading(path, error))?;
    Ok(String::from_utf8_lossy(encoding::without_byte_order_marks(&bytes)).into_owned())
}
