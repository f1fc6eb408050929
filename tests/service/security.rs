//! TLS, client certificates and tokens, in every protocol.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use http_body_util::Full;
use tempfile::NamedTempFile;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject};
use tokio_rustls::rustls::{ClientConfig, RootCertStore};
use tonic::Code;
use tonic::body::Body;
use tonic_health::pb::{HealthCheckRequest, health_client::HealthClient};

use crate::calls::{assert_refused, channel, eventually, small};
use crate::common::certificates::{Authority, Credential};
use crate::common::{Server, stonewise};
use crate::operations::{healthz, reflect};
use crate::raw::Protocol;

pub fn token_file(text: &str) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    file
}

pub fn start_with(credential: &Credential, more: &[&str]) -> Server {
    Server::start(&[&["--tls-cert", &credential.certificate, "--tls-key", &credential.key], more].concat())
}

fn client_config(trusted: &Authority, identity: Option<&Credential>) -> ClientConfig {
    let mut roots = RootCertStore::empty();
    roots.add(CertificateDer::from_pem_file(&trusted.certificate).unwrap()).unwrap();
    #[allow(deprecated)]
    let provider = Arc::new(tokio_rustls::rustls::crypto::ring::default_provider());
    let builder = ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions().unwrap();
    let builder = builder.with_root_certificates(roots);
    let Some(Credential { certificate, key }) = identity else { return builder.with_no_client_auth() };
    let chain = vec![CertificateDer::from_pem_file(certificate).unwrap()];
    builder.with_client_auth_cert(chain, PrivateKeyDer::from_pem_file(key).unwrap()).unwrap()
}

/// In every protocol, or in none.
pub async fn can_call(server: &Server, trusted: &Authority, identity: Option<&Credential>) -> bool {
    let mut served = 0;
    for protocol in Protocol::ALL {
        let call = protocol.call("Solve").tls(client_config(trusted, identity));
        let body = Body::new(Full::new(call.body(&protocol.encode(&small())).into()));
        if let Ok(reply) = call.try_send(server, body).await {
            assert_eq!(reply.status().await.code(), Code::Ok);
            served += 1;
        }
    }
    assert_eq!(served % Protocol::ALL.len(), 0);
    served > 0
}

#[tokio::test]
async fn tls_serves_only_clients_that_trust_it() {
    let (authority, stranger) = (Authority::new(), Authority::new());
    let server = start_with(&authority.issue("server"), &[]);
    assert!(can_call(&server, &authority, None).await);
    assert!(!can_call(&server, &stranger, None).await);
    assert!(Protocol::Grpc.call("Solve").try_send(&server, Body::empty()).await.is_err());
    assert!(!can_call(&start_with(&authority.issue_expired("old"), &[]), &authority, None).await);
}

#[test]
fn a_certificate_of_version_1_stops_the_start_with_the_way_to_mend_it() {
    const VERSION_3: [u8; 5] = [0xA0, 3, 2, 1, 2];
    let authority = Authority::new();
    let Credential { certificate, key } = authority.issue("server");
    let mut der = CertificateDer::from_pem_file(&certificate).unwrap().to_vec();
    let version = der.windows(5).position(|bytes| bytes == VERSION_3).unwrap();
    der[version + 4] = 0;
    let pem = format!("-----BEGIN CERTIFICATE-----\n{}\n-----END CERTIFICATE-----\n", BASE64_STANDARD.encode(der));
    std::fs::write(&certificate, pem).unwrap();

    let flags = ["serve", "--listen=127.0.0.1:0", "--tls-cert", &certificate, "--tls-key", &key];
    let message = String::from_utf8(stonewise().args(flags).output().unwrap().stderr).unwrap();
    assert!(message.contains("is of version 1"), "{message}");
}

#[test]
fn a_key_on_an_unsupported_curve_is_named_as_such_on_both_sides() {
    // SEC1: a version, the secret, and the identifier of P-521.
    let der = [&[0x30, 80, 2, 1, 1, 4, 66][..], &[1; 66], &[0xA0, 7, 6, 5, 0x2B, 0x81, 4, 0, 0x23]].concat();
    let authority = Authority::new();
    let Credential { certificate, key } = authority.issue("server");
    let label = "EC PRIVATE KEY-----";
    std::fs::write(&key, format!("-----BEGIN {label}\n{}\n-----END {label}\n", BASE64_STANDARD.encode(der))).unwrap();

    let server = Server::start(&[]);
    let client = ["games", "--server", &server.address, "--tls-ca", &authority.certificate];
    for command in [&["serve", "--listen=127.0.0.1:0"][..], &client] {
        let output = stonewise().args(command).args(["--tls-cert", &certificate, "--tls-key", &key]).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains("such as P-521; use RSA") && !message.contains("PEM"), "{message}");
    }
}

#[tokio::test]
async fn mutual_tls_refuses_a_missing_wrong_or_expired_certificate() {
    let (authority, stranger) = (Authority::new(), Authority::new());
    let server = start_with(&authority.issue("server"), &["--tls-client-ca", &authority.certificate]);
    let began = std::time::Instant::now();
    assert!(!can_call(&server, &authority, Some(&authority.issue_expired("old"))).await);
    assert!(!can_call(&server, &authority, None).await);
    assert!(!can_call(&server, &authority, Some(&stranger.issue("client"))).await);
    assert!(can_call(&server, &authority, Some(&authority.issue("client"))).await);

    eventually("each failure is counted", async || server.metric("failed_handshakes_total").await == 15.0).await;
    eventually("the first is explained", async || server.log().contains("the certificate has expired")).await;
    assert!(server.log().matches("failed handshake").count() as u64 <= 1 + began.elapsed().as_secs());
}

#[tokio::test]
async fn tokens_guard_all_but_health_and_are_logged_by_name_alone() {
    let file = token_file("\u{feff}# comment\r\nsecret-one\r\n\r\n  web: secret-two  \n");
    let server = Server::start(&["--token-file", file.path().to_str().unwrap(), "--log-level", "trace"]);
    let wrong =
        ["Bearer secret-on", "Bearer secret-one1", "Bearer web", "Basic secret-one", "secret-one", "Bearer # comment"];
    for protocol in Protocol::ALL {
        let status = async |header, credential| {
            protocol.call("Solve").header(header, credential).send(&server, &small()).await.status().await
        };
        for (header, credential) in wrong.map(|wrong| ("authorization", wrong)).into_iter().chain([("other", "none")]) {
            assert_refused(&status(header, credential).await, Code::Unauthenticated, "UNAUTHENTICATED");
        }
        for credential in ["Bearer secret-one", "bearer secret-two"] {
            assert_eq!(status("authorization", credential).await.code(), Code::Ok);
        }
    }

    HealthClient::new(channel(&server).await).check(HealthCheckRequest::default()).await.unwrap();
    assert_eq!(healthz(&server).await, 200);
    assert_eq!(reflect(&server, "v1", "stonewise.v1.Game").await.unwrap_err().code(), Code::Unauthenticated);
    eventually("all 45 calls are logged", async || server.log().matches("Solve").count() == 45).await;
    let log = server.log();
    assert_eq!([r#"caller="line 2""#, r#"caller="web""#, "secret"].map(|text| log.matches(text).count()), [5, 5, 0]);
}
