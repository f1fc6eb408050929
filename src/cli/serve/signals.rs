//! The signals that stop the server, and the one that makes it reload. They are caught from before the port opens.

use std::io;

#[cfg(unix)]
use tokio::signal::unix::{Signal, SignalKind, signal};

/// SIGTERM and Ctrl-C.
#[cfg(unix)]
pub(super) struct Stop([Signal; 2]);

/// SIGHUP.
#[cfg(unix)]
pub(super) struct Reload(Signal);

#[cfg(unix)]
pub(super) fn listen() -> io::Result<(Stop, Reload)> {
    let stop = Stop([signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?]);
    Ok((stop, Reload(signal(SignalKind::hangup())?)))
}

#[cfg(unix)]
impl Stop {
    pub(super) async fn next(&mut self) {
        let [terminate, interrupt] = &mut self.0;
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    }
}

#[cfg(unix)]
impl Reload {
    pub(super) async fn next(&mut self) -> Option<()> {
        self.0.recv().await
    }
}

#[cfg(windows)]
pub(super) struct Stop(tokio::signal::windows::CtrlC);

#[cfg(windows)]
pub(super) struct Reload;

#[cfg(windows)]
pub(super) fn listen() -> io::Result<(Stop, Reload)> {
    Ok((Stop(tokio::signal::windows::ctrl_c()?), Reload))
}

#[cfg(windows)]
impl Stop {
    pub(super) async fn next(&mut self) {
        self.0.recv().await;
    }
}

#[cfg(windows)]
impl Reload {
    pub(super) async fn next(&mut self) -> Option<()> {
        None
    }
}
