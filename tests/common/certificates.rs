//! A throwaway certificate authority.

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair, date_time_ymd};
use tempfile::TempDir;

pub struct Authority {
    issuer: CertifiedIssuer<'static, KeyPair>,
    folder: TempDir,
    /// The path of its own certificate.
    pub certificate: String,
}

/// The paths of two PEM files, which last as long as their authority.
pub struct Credential {
    pub certificate: String,
    pub key: String,
}

impl Authority {
    pub fn new() -> Self {
        let mut params = CertificateParams::default();
        params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        params.distinguished_name.push(DnType::CommonName, "test authority");
        let issuer = CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap();
        let folder = TempDir::new().unwrap();
        Self { certificate: write(&folder, "ca.pem", &issuer.pem()), issuer, folder }
    }

    /// Good for a loopback server or for a client. `name` only tells the files apart.
    pub fn issue(&self, name: &str) -> Credential {
        self.issue_until(name, 4000)
    }

    pub fn issue_expired(&self, name: &str) -> Credential {
        self.issue_until(name, 2001)
    }

    /// Until the first of January of `year`.
    pub fn issue_until(&self, name: &str, year: i32) -> Credential {
        let mut params = CertificateParams::new(["localhost".into(), "127.0.0.1".into()]).unwrap();
        params.not_after = date_time_ymd(year, 1, 1);
        let key = KeyPair::generate().unwrap();
        let certificate = params.signed_by(&key, &self.issuer).unwrap();
        Credential {
            certificate: write(&self.folder, &format!("{name}.pem"), &certificate.pem()),
            key: write(&self.folder, &format!("{name}.key"), &key.serialize_pem()),
        }
    }
}

/// What `openssl req -x509` makes by default: a server's certificate that is also its own authority.
pub fn self_signed_authority(folder: &TempDir) -> Credential {
    let mut params = CertificateParams::new(["localhost".into(), "127.0.0.1".into()]).unwrap();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    let key = KeyPair::generate().unwrap();
    let certificate = write(folder, "self.pem", &params.self_signed(&key).unwrap().pem());
    Credential { certificate, key: write(folder, "self.key", &key.serialize_pem()) }
}

fn write(folder: &TempDir, name: &str, text: &str) -> String {
    let path = folder.path().join(name);
    std::fs::write(&path, text).unwrap();
    path.to_str().unwrap().into()
}
