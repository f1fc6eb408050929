//! Reads the server's files again while calls run.

use std::sync::Arc;

use super::{Credentials, Metrics};
use crate::service::Service;

#[derive(Clone)]
pub struct Reloader {
    pub(super) credentials: Arc<Credentials>,
    pub(super) service: Arc<Service>,
    pub(super) metrics: Arc<Metrics>,
}

impl Reloader {
    /// Logs how it went. A fault in one kind of file holds up none of the others. Blocks.
    pub fn reload(&self) {
        self.report("tokens", self.credentials.reload_tokens());
        self.report("certificates", self.credentials.reload_certificates());
        self.report("game files", self.service.scripts().reload());
    }

    /// `result` is `None` if the server has no such files.
    fn report(&self, what: &str, result: Option<Result<(), String>>) {
        match result {
            None => {}
            Some(Ok(())) => tracing::info!(target: "stonewise", "reloaded the {what}"),
            Some(Err(cause)) => {
                self.metrics.failed_reloads.inc();
                tracing::error!(target: "stonewise", cause, "kept the old {what}");
            }
        }
    }
}
