//! The server's certificate.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use tokio_rustls::rustls::client::verify_server_cert_signed_by_trust_anchor;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer, UnixTime, pem::PemObject};
use tokio_rustls::rustls::server::{ParsedCertificate, WebPkiClientVerifier};
use tokio_rustls::rustls::{CertificateError, Error, RootCertStore, ServerConfig};

use crate::text::tls_errors;

/// Paths of PEM files.
#[derive(Clone)]
pub struct TlsFiles {
    pub certificate: PathBuf,
    pub key: PathBuf,
    pub client_ca: Option<PathBuf>,
}

pub(super) struct Tls {
    pub config: Arc<ServerConfig>,
    /// In seconds since 1970.
    pub expiry: Option<u64>,
    /// Whether today is within the certificate's dates.
    pub is_current: bool,
    /// Why clients may refuse the certificate even if they trust it.
    pub flaw: Option<&'static str>,
}

impl TlsFiles {
    pub(super) fn load(&self) -> Result<Tls, String> {
        let chain = read_certificates("--tls-cert", &self.certificate)?;
        let key = PrivateKeyDer::from_pem_slice(&read("--tls-key", &self.key)?).map_err(|_| {
            format!("--tls-key {:?} holds no private key; give a PEM file without a password", self.key)
        })?;
        let authorities = self.client_ca.as_ref().map(|path| read_certificates("--tls-client-ca", path)).transpose()?;

        let expiry = match objection(&chain[0], UnixTime::since_unix_epoch(Duration::MAX)) {
            Some(CertificateError::ExpiredContext { not_after, .. }) => Some(not_after.as_secs()),
            _ => None,
        };
        let objection = objection(&chain[0], UnixTime::now());
        let is_current = !matches!(
            objection,
            Some(CertificateError::ExpiredContext { .. } | CertificateError::NotValidYetContext { .. })
        );
        let flaw = objection.and_then(|objection| tls_errors::explain(&objection.to_string()));
        let config = configure(chain, key, authorities).map_err(|cause| {
            let advice = tls_errors::explain(&cause.to_string())
                .unwrap_or("the certificates must be whole, and the key must be the first one's");
            format!("cannot use the TLS files: {cause}; {advice}")
        })?;
        Ok(Tls { config: Arc::new(config), expiry, is_current, flaw })
    }
}

pub(super) fn read(flag: &str, path: &Path) -> Result<Vec<u8>, String> {
    std::fs::read(path).map_err(|cause| format!("{flag} {path:?}: {cause}"))
}

/// Never none.
fn read_certificates(flag: &str, path: &Path) -> Result<Vec<CertificateDer<'static>>, String> {
    let certificates = CertificateDer::pem_slice_iter(&read(flag, path)?).collect::<Result<Vec<_>, _>>().ok();
    let found = certificates.filter(|certificates| !certificates.is_empty());
    found.ok_or_else(|| format!("{flag} {path:?} holds no certificate; give a PEM file"))
}

fn configure(
    chain: Vec<CertificateDer<'static>>,
    key: PrivateKeyDer<'static>,
    authorities: Option<Vec<CertificateDer<'static>>>,
) -> Result<ServerConfig, Box<dyn std::error::Error>> {
    #[allow(deprecated, reason = "it lacks post-quantum key exchange, but it is the one that tonic's client uses")]
    let provider = Arc::new(tokio_rustls::rustls::crypto::ring::default_provider());
    let verifier = match authorities {
        None => WebPkiClientVerifier::no_client_auth(),
        Some(authorities) => {
            let mut roots = RootCertStore::empty();
            roots.add_parsable_certificates(authorities);
            WebPkiClientVerifier::builder_with_provider(roots.into(), provider.clone()).build()?
        }
    };
    let builder = ServerConfig::builder_with_provider(provider).with_safe_default_protocol_versions()?;
    let mut config = builder.with_client_cert_verifier(verifier).with_single_cert(chain, key)?;
    config.alpn_protocols = vec![b"h2".into(), b"http/1.1".into()];
    Ok(config)
}

/// What a client would hold against the certificate at `time`, apart from not knowing who signed it.
/// rustls checks dates first and reports them, which saves a parser for certificates.
fn objection(certificate: &CertificateDer<'_>, time: UnixTime) -> Option<CertificateError> {
    let parsed = ParsedCertificate::try_from(certificate).ok()?;
    match verify_server_cert_signed_by_trust_anchor(&parsed, &RootCertStore::empty(), &[], time, &[]) {
        Err(Error::InvalidCertificate(objection)) if objection != CertificateError::UnknownIssuer => Some(objection),
        _ => None,
    }
}
