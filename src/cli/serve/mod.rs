//! `stonewise serve`: from flags to a running server.

mod cgroup;
mod greeting;
pub(super) mod health;
mod limit_flags;
mod log_queue;
mod logging;
mod signals;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;

use self::{limit_flags::LimitFlags, log_queue::LogQueue, logging::Logging};
use crate::cli::allocator_settings;
use crate::cli::ulimit;
use crate::server::{Origin, Reloader, Server, Settings, TlsFiles};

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
    #[arg(long, env = "STONEWISE_GRACE", value_name = "TIME", default_value = "25s", value_parser = limit_flags::duration)]
    grace: Duration,

    /// Open connections; one more makes the oldest close once its calls have finished
    #[arg(long, env = "STONEWISE_MAX_CONNECTIONS", value_name = "N", default_value_t = 4096)]
    #[arg(value_parser = limit_flags::count(1, 1 << 24))]
    max_connections: usize,

    /// A folder of game files: each NAME.lua is served as NAME. SIGHUP reloads them
    #[arg(long, env = "STONEWISE_GAMES", value_name = "DIR")]
    games: Option<PathBuf>,

    /// Do not serve the page at /
    #[arg(long, env = "STONEWISE_NO_PAGE", value_parser = clap::builder::BoolishValueParser::new())]
    no_page: bool,

    /// The server's certificate chain (PEM); turns TLS on. SIGHUP reloads the TLS files
    #[arg(long, env = "STONEWISE_TLS_CERT", value_name = "FILE", requires = "tls_key", help_heading = "Security")]
    tls_cert: Option<PathBuf>,

    /// The certificate's private key (PEM)
    #[arg(long, env = "STONEWISE_TLS_KEY", value_name = "FILE", requires = "tls_cert", help_heading = "Security")]
    tls_key: Option<PathBuf>,

    /// Authorities (PEM), one of which must have signed each client's certificate
    #[arg(long, env = "STONEWISE_TLS_CLIENT_CA", value_name = "FILE", requires = "tls_cert")]
    #[arg(help_heading = "Security")]
    tls_client_ca: Option<PathBuf>,

    /// Bearer tokens, one to a line as TOKEN or `NAME: TOKEN`; every call but health must then carry one. SIGHUP
    /// reloads them
    #[arg(long, env = "STONEWISE_TOKEN_FILE", value_name = "FILE", help_heading = "Security")]
    token_file: Option<PathBuf>,

    /// Let pages of this site call the server, such as https://example.com; repeat it or separate with commas
    #[arg(
        long,
        env = "STONEWISE_CORS_ORIGIN",
        value_name = "ORIGIN",
        value_delimiter = ',',
        help_heading = "Security"
    )]
    #[allow(rustdoc::bare_urls)]
    cors_origin: Vec<Origin>,

    #[command(flatten)]
    limits: LimitFlags,

    #[command(flatten)]
    logging: Logging,
}

pub(super) fn run(args: Args) -> ExitCode {
    allocator_settings::return_large_blocks_at_once();
    // Both calls set the size from which the allocator maps a block by itself. This one comes second, so that its lower
    // size wins under `ulimit`.
    ulimit::adapt_allocator();
    let log = match LogQueue::to_stderr() {
        Ok(log) => Arc::new(log),
        Err(cause) => {
            let _ = writeln!(io::stderr(), "error: cannot start the log: {cause}");
            return ExitCode::FAILURE;
        }
    };
    args.logging.start(log.clone());
    let runtime = tokio::runtime::Runtime::new().map_err(|cause| format!("cannot start threads: {cause}"));
    let served = runtime.and_then(|runtime| {
        let served = runtime.block_on(serve(settings(args, &log)));
        runtime.shutdown_timeout(EXIT_TIMEOUT);
        served
    });
    if let Err(message) = &served {
        log.push(format!("error: {message}\n").into());
    }
    log.finish();
    if served.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn settings(args: Args, log: &LogQueue) -> Settings {
    let client_ca = args.tls_client_ca;
    Settings {
        listen: args.listen,
        metrics_listen: args.metrics_listen,
        tls: args.tls_cert.zip(args.tls_key).map(|(certificate, key)| TlsFiles { certificate, key, client_ca }),
        token_file: args.token_file,
        games: args.games,
        cors_origins: args.cors_origin,
        has_page: !args.no_page,
        max_connections: args.max_connections,
        limits: args.limits.into(),
        grace: args.grace,
        dropped_log_lines: log.dropped.clone(),
    }
}

async fn serve(settings: Settings) -> Result<(), String> {
    let (is_encrypted, needs_token, has_page) =
        (settings.tls.is_some(), settings.token_file.is_some(), settings.has_page);
    let (mut stop, reload) = signals::listen().map_err(|cause| format!("cannot listen for signals: {cause}"))?;
    let server = Server::bind(settings).await?;
    let greeting = greeting::greeting(&server, is_encrypted, needs_token, has_page);
    // This has its own thread, because the write blocks if nothing reads standard output.
    tokio::task::spawn_blocking(move || io::stdout().write_all(greeting.as_bytes()));
    tokio::spawn(reload_when_told(reload, server.reloader()));

    let stopping = CancellationToken::new();
    let second_signal = async {
        stop.next().await;
        stopping.cancel();
        stop.next().await;
    };
    tokio::select! {
        () = server.run(stopping.cancelled()) => {}
        () = second_signal => tracing::warn!(target: "stonewise", "stopping at once"),
    }
    Ok(())
}

async fn reload_when_told(mut reload: signals::Reload, reloader: Reloader) {
    while reload.next().await.is_some() {
        let reloader = reloader.clone();
        // A panic has been logged, and has left the old files in force.
        let _ = tokio::task::spawn_blocking(move || reloader.reload()).await;
    }
}
