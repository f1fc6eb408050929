//! `stonewise serve`: settings, signals and the greeting.

pub(super) mod health;
mod logging;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use self::logging::Logging;
use crate::grpc::{self, Limits, Server, Settings, Tls, Tokens};

/// Work notices within a millisecond that its call has ended; this only bounds the wait.
const EXIT_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub(super) struct Args {
    /// Host and port to serve on; port 0 picks a free one [default: 127.0.0.1:50051 and [::1]:50051]
    #[arg(long, env = "STONEWISE_LISTEN", value_name = "ADDR")]
    #[allow(rustdoc::broken_intra_doc_links)]
    listen: Option<String>,

    /// Host and port for Prometheus metrics at /metrics [default: none]
    #[arg(long, env = "STONEWISE_METRICS_LISTEN", value_name = "ADDR")]
    metrics_listen: Option<String>,

    /// How long running calls may take to finish after SIGTERM or Ctrl-C
    #[arg(long, env = "STONEWISE_GRACE", value_name = "TIME", default_value = "25s", value_parser = grpc::duration)]
    grace: Duration,

    /// The server's certificate chain (PEM); turns TLS on
    #[arg(long, env = "STONEWISE_TLS_CERT", value_name = "FILE", requires = "tls_key", help_heading = "Security")]
    tls_cert: Option<PathBuf>,

    /// The certificate's private key (PEM)
    #[arg(long, env = "STONEWISE_TLS_KEY", value_name = "FILE", requires = "tls_cert", help_heading = "Security")]
    tls_key: Option<PathBuf>,

    /// Authorities (PEM), one of which must have signed each client's certificate
    #[arg(long, env = "STONEWISE_TLS_CLIENT_CA", value_name = "FILE", requires = "tls_cert")]
    #[arg(help_heading = "Security")]
    tls_client_ca: Option<PathBuf>,

    /// Bearer tokens, one to a line; every call but health must then carry one
    #[arg(long, env = "STONEWISE_TOKEN_FILE", value_name = "FILE", help_heading = "Security")]
    token_file: Option<PathBuf>,

    #[command(flatten)]
    limits: Limits,

    #[command(flatten)]
    logging: Logging,
}

pub(super) fn run(args: Args) -> ExitCode {
    args.logging.start();
    return_large_blocks_at_once();
    let served = tokio::runtime::Runtime::new().map_err(|cause| format!("cannot start threads: {cause}"));
    let served = served.and_then(|runtime| {
        let served = runtime.block_on(serve(args));
        runtime.shutdown_timeout(EXIT_TIMEOUT);
        served
    });
    match served {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            let _ = writeln!(io::stderr(), "error: {message}");
            ExitCode::FAILURE
        }
    }
}

async fn serve(args: Args) -> Result<(), String> {
    let settings = settings(args)?;
    let (is_encrypted, needs_token) = (settings.tls.is_some(), settings.tokens.is_some());
    let mut signals = Signals::new().map_err(|cause| format!("cannot listen for signals: {cause}"))?;
    let server = Server::bind(settings).await?;
    if !is_encrypted && let Some(address) = server.addresses().iter().find(|address| !address.ip().is_loopback()) {
        let risk = if needs_token { "tokens travel unencrypted" } else { "anyone who can reach it may call it" };
        tracing::warn!(target: "stonewise", %address, "listening beyond loopback without TLS: {risk}");
    }
    // Nobody need be reading standard output.
    let _ = greet(&server, is_encrypted, needs_token);

    let (stop, stopped) = tokio::sync::oneshot::channel::<()>();
    let second_signal = async {
        signals.next().await;
        drop(stop);
        signals.next().await;
    };
    tokio::select! {
        () = server.run(async { stopped.await.unwrap_or_default() }) => {}
        () = second_signal => tracing::warn!(target: "stonewise", "stopping at once"),
    }
    Ok(())
}

fn settings(args: Args) -> Result<Settings, String> {
    let read = |flag: &str, path: &Path| std::fs::read(path).map_err(|cause| format!("{flag} {path:?}: {cause}"));
    let tls = args.tls_cert.zip(args.tls_key).map(|(certificate, key)| {
        Ok::<_, String>(Tls {
            certificate: read("--tls-cert", &certificate)?,
            key: read("--tls-key", &key)?,
            client_ca: args.tls_client_ca.map(|path| read("--tls-client-ca", &path)).transpose()?,
        })
    });
    let tokens = args.token_file.map(|path| {
        let text = read("--token-file", &path)?;
        Tokens::parse(&String::from_utf8_lossy(&text)).map_err(|cause| format!("--token-file {path:?}: {cause}"))
    });
    let Args { listen, metrics_listen, limits, grace, .. } = args;
    Ok(Settings { listen, metrics_listen, tls: tls.transpose()?, tokens: tokens.transpose()?, limits, grace })
}

fn greet(server: &Server, is_encrypted: bool, needs_token: bool) -> io::Result<()> {
    let (addresses, mut out) = (server.addresses(), io::stdout().lock());
    let listed: Vec<String> = addresses.iter().map(ToString::to_string).collect();
    writeln!(out, "stonewise {} is listening on {}", env!("CARGO_PKG_VERSION"), listed.join(" and "))?;
    if let Some(address) = server.metrics_address() {
        writeln!(out, "Metrics are at http://{address}/metrics")?;
    }
    let Some(address) = addresses.first() else { return Ok(()) };
    let target =
        if address.ip().is_unspecified() { format!("localhost:{}", address.port()) } else { listed[0].clone() };
    let transport = if is_encrypted { "-cacert CA.pem" } else { "-plaintext" };
    let token = if needs_token { " -H 'authorization: Bearer TOKEN'" } else { "" };
    let request = r#"{"game": {"split_row": {"values": [7,3,4,5,6,6]}}}"#;
    writeln!(out, "Try: grpcurl {transport}{token} -d '{request}' {target} stonewise.v1.AnalysisService/Solve")
}

/// SIGTERM and Ctrl-C, caught from before the port opens.
#[cfg(unix)]
struct Signals([tokio::signal::unix::Signal; 2]);

#[cfg(unix)]
impl Signals {
    fn new() -> io::Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        Ok(Self([signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?]))
    }

    async fn next(&mut self) {
        let [terminate, interrupt] = &mut self.0;
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    }
}

#[cfg(windows)]
struct Signals(tokio::signal::windows::CtrlC);

#[cfg(windows)]
impl Signals {
    fn new() -> io::Result<Self> {
        tokio::signal::windows::ctrl_c().map(Self)
    }

    async fn next(&mut self) {
        self.0.recv().await;
    }
}

/// glibc learns to keep freed blocks of up to 32 MiB in each thread's arena, so resident memory
/// would stay high after a burst. A fixed threshold turns that off.
#[allow(unsafe_code)]
fn return_large_blocks_at_once() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `mallopt` only sets a number inside the allocator, and no other thread runs yet.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 4 << 20);
    }
}
