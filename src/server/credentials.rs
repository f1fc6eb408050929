//! The tokens and certificates in force, which can be read again while calls run.

use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError, RwLock};

use http::HeaderMap;
use tokio_rustls::TlsAcceptor;

use super::bearer_tokens::Tokens;
use super::metrics::Metrics;
use super::settings::Settings;
use super::tls::{self, Tls, TlsFiles};
use crate::service::Caller;
use crate::text::encoding;

pub(super) struct Credentials {
    token_file: Option<PathBuf>,
    tls_files: Option<TlsFiles>,
    tokens: RwLock<Arc<Tokens>>,
    acceptor: RwLock<Option<TlsAcceptor>>,
    metrics: Arc<Metrics>,
}

impl Credentials {
    pub(super) fn load(settings: &Settings, metrics: Arc<Metrics>) -> Result<Self, String> {
        let (token_file, tls_files) = (settings.token_file.clone(), settings.tls.clone());
        let loaded = Self { token_file, tls_files, tokens: RwLock::default(), acceptor: RwLock::default(), metrics };
        if let Some(files) = &loaded.tls_files {
            loaded.install(files.load()?);
        }
        loaded.token_file.iter().try_for_each(|path| loaded.read_tokens(path))?;
        Ok(loaded)
    }

    /// `None` if the server has no tokens. Blocks.
    pub(super) fn reload_tokens(&self) -> Option<Result<(), String>> {
        self.token_file.as_ref().map(|path| self.read_tokens(path))
    }

    /// `None` if the server has no TLS. Blocks.
    pub(super) fn reload_certificates(&self) -> Option<Result<(), String>> {
        self.tls_files.as_ref().map(|files| self.renew_tls(files))
    }

    /// `None` if the server has no tokens.
    pub(super) fn identify(&self, headers: &HeaderMap) -> Option<crate::solver::Result<Arc<Caller>>> {
        self.token_file.is_some().then(|| self.tokens().identify(headers))
    }

    /// `None` if the server has no TLS.
    pub(super) fn acceptor(&self) -> Option<TlsAcceptor> {
        self.acceptor.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn tokens(&self) -> Arc<Tokens> {
        self.tokens.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn read_tokens(&self, path: &Path) -> Result<(), String> {
        let bytes = tls::read("--token-file", path)?;
        let tokens =
            Tokens::parse(&String::from_utf8_lossy(encoding::without_byte_order_marks(&bytes)), &self.tokens())
                .map_err(|cause| format!("--token-file {path:?}: {cause}"))?;
        *self.tokens.write().unwrap_or_else(PoisonError::into_inner) = Arc::new(tokens);
        Ok(())
    }

    fn renew_tls(&self, files: &TlsFiles) -> Result<(), String> {
        match files.load()? {
            Tls { is_current: false, flaw: Some(flaw), .. } => {
                Err(format!("--tls-cert {:?}: {flaw}", files.certificate))
            }
            tls => {
                self.install(tls);
                Ok(())
            }
        }
    }

    fn install(&self, tls: Tls) {
        if let Some(flaw) = tls.flaw {
            tracing::warn!(target: "stonewise", "clients may refuse --tls-cert: {flaw}");
        }
        if let Some(expiry) = tls.expiry {
            self.metrics.set_certificate_expiry(expiry);
        }
        *self.acceptor.write().unwrap_or_else(PoisonError::into_inner) = Some(tls.config.into());
    }
}
