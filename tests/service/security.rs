//! TLS, client certificates and tokens.

use tonic::transport::{Certificate, Channel, ClientTlsConfig, Identity};
use tonic::{Code, Request};
use tonic_health::pb::{HealthCheckRequest, health_client::HealthClient};

use crate::calls::{Client, assert_refused, channel, eventually, small, start};
use crate::common::Server;
use crate::common::certificates::{Authority, Credential};
use crate::operations::reflect;

async fn can_call(server: &Server, trusted: &Authority, identity: Option<&Credential>) -> bool {
    let read = |path: &str| std::fs::read(path).unwrap();
    let mut tls = ClientTlsConfig::new().ca_certificate(Certificate::from_pem(read(&trusted.certificate)));
    if let Some(Credential { certificate, key }) = identity {
        tls = tls.identity(Identity::from_pem(read(certificate), read(key)));
    }
    let channel = Channel::from_shared(server.tls_url()).unwrap().tls_config(tls).unwrap().connect_lazy();
    Client::new(channel).solve(small()).await.is_ok()
}

fn start_with(credential: &Credential, more: &[&str]) -> Server {
    Server::start(&[&["--tls-cert", &credential.certificate, "--tls-key", &credential.key], more].concat())
}

#[tokio::test]
async fn tls_serves_only_clients_that_trust_it() {
    let (authority, stranger) = (Authority::new(), Authority::new());
    let server = start_with(&authority.issue("server"), &[]);
    assert!(can_call(&server, &authority, None).await);
    assert!(!can_call(&server, &stranger, None).await);
    assert!(Client::new(Channel::from_shared(server.url()).unwrap().connect_lazy()).solve(small()).await.is_err());
    assert!(!can_call(&start_with(&authority.issue_expired("old"), &[]), &authority, None).await);
}

#[tokio::test]
async fn mutual_tls_refuses_a_missing_wrong_or_expired_certificate() {
    let (authority, stranger) = (Authority::new(), Authority::new());
    let server = start_with(&authority.issue("server"), &["--tls-client-ca", &authority.certificate]);
    assert!(!can_call(&server, &authority, None).await);
    assert!(!can_call(&server, &authority, Some(&stranger.issue("client"))).await);
    assert!(!can_call(&server, &authority, Some(&authority.issue_expired("old"))).await);
    assert!(can_call(&server, &authority, Some(&authority.issue("client"))).await);
}

#[tokio::test]
async fn tokens_guard_all_but_health_and_are_never_logged() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "\u{feff}# comment\r\nsecret-one\r\n\r\n  secret-two  \n").unwrap();
    let (server, mut client) = start(&["--token-file", file.path().to_str().unwrap(), "--log-level", "trace"]).await;
    let mut call = async |credential: Option<&str>| {
        let mut request = Request::new(small());
        credential.map(|value| request.metadata_mut().insert("authorization", value.parse().unwrap()));
        client.solve(request).await
    };
    let wrong =
        ["Bearer secret-on", "Bearer secret-one1", "Bearer ", "Basic secret-one", "secret-one", "Bearer # comment"];
    for credential in wrong.into_iter().map(Some).chain([None]) {
        assert_refused(&call(credential).await.unwrap_err(), Code::Unauthenticated, "UNAUTHENTICATED");
    }
    call(Some("Bearer secret-one")).await.unwrap();
    call(Some("bearer secret-two")).await.unwrap();

    HealthClient::new(channel(&server).await).check(HealthCheckRequest::default()).await.unwrap();
    assert_eq!(reflect(&server, "v1", "stonewise.v1.Game").await.unwrap_err().code(), Code::Unauthenticated);
    eventually("all nine calls are logged", async || server.log().matches("Solve").count() == 9).await;
    assert!(!server.log().contains("secret"));
}
