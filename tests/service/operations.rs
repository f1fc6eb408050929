//! Start-up, discovery, logs, metrics and shutdown.

use futures_util::{future::join_all, stream};
use http::uri::PathAndQuery;
use prost::Message;
use stonewise::proto;
use tonic::{Code, Request, Status};
use tonic_health::pb::health_check_response::ServingStatus::{NotServing, Serving};
use tonic_health::pb::{HealthCheckRequest, health_client::HealthClient};
use tonic_reflection::pb::v1::server_reflection_request::MessageRequest;
use tonic_reflection::pb::v1::{ServerReflectionRequest, ServerReflectionResponse};

use crate::calls::{assert_refused, channel, coins, endless, eventually, long_replay};
use crate::calls::{opening, patiently, small, start, with_growing_millis};
use crate::common::{Server, stonewise};
use crate::raw::Protocol;
use crate::raw::frames::{Frames, GOAWAY};

pub async fn healthz(server: &Server) -> u16 {
    Protocol::ConnectJson.get("/healthz").send_bytes(server, Vec::new()).await.response.status().as_u16()
}

/// The descriptor that holds `symbol`, as text. Both versions of reflection have the same messages.
pub async fn reflect(server: &Server, version: &str, symbol: &str) -> Result<String, Status> {
    let path = PathAndQuery::try_from(format!("/grpc.reflection.{version}.ServerReflection/ServerReflectionInfo"));
    let question = Some(MessageRequest::FileContainingSymbol(symbol.into()));
    let request =
        Request::new(stream::iter([ServerReflectionRequest { host: String::new(), message_request: question }]));
    let mut client = tonic::client::Grpc::new(channel(server).await);
    client.ready().await.unwrap();
    let mut replies = client.streaming(request, path.unwrap(), tonic_prost::ProstCodec::default()).await?.into_inner();
    let reply: ServerReflectionResponse = replies.message().await?.unwrap();
    Ok(String::from_utf8_lossy(&reply.encode_to_vec()).into())
}

#[tokio::test]
async fn reflection_describes_the_service_health_and_error_details() {
    let server = Server::start(&[]);
    for version in ["v1", "v1alpha"] {
        let service = reflect(&server, version, "stonewise.v1.AnalysisService").await.unwrap();
        assert!(service.contains("The result of best play"), "comments are the manual");
        for symbol in ["grpc.health.v1.Health.List", "google.rpc.ErrorInfo", "stonewise.v1.ErrorReason"] {
            assert!(reflect(&server, version, symbol).await.unwrap().contains(symbol.rsplit('.').next().unwrap()));
        }
    }
}

#[tokio::test]
async fn health_lists_both_names_without_a_token_and_follows_a_shutdown() {
    #[derive(Message)]
    struct Listed {
        #[prost(btree_map = "string, message", tag = "1")]
        statuses: std::collections::BTreeMap<String, tonic_health::pb::HealthCheckResponse>,
    }
    let tokens = crate::security::token_file("sesame");
    let server = Server::start(&["--token-file", tokens.path().to_str().unwrap()]);
    let is_listed_as = async |protocol: Protocol, status| {
        let mut call = protocol.call("List");
        *call.request.uri_mut() = "/grpc.health.v1.Health/List".parse().unwrap();
        let (messages, _) = call.clone().send_bytes(&server, call.body(&[])).await.read().await;
        let listed = Listed::decode(&messages[0][..]).unwrap().statuses;
        let statuses = listed.iter().map(|(name, health)| (&**name, health.status()));
        statuses.eq([("", status), ("stonewise.v1.AnalysisService", status)])
    };
    for protocol in [Protocol::Grpc, Protocol::GrpcWeb, Protocol::ConnectProto] {
        assert!(is_listed_as(protocol, Serving).await, "{protocol:?}");
    }
    let replay = Protocol::Grpc.call("Replay").header("authorization", "Bearer sesame");
    let _delays_the_exit = replay.send(&server, &long_replay()).await;
    server.signal("TERM");
    eventually("it is stopping", async || healthz(&server).await == 503).await;
    eventually("List says so", async || is_listed_as(Protocol::Grpc, NotServing).await).await;
}

#[test]
fn bad_settings_stop_the_start_and_say_why() {
    let (busy, empty) = (Server::start(&[]), tempfile::NamedTempFile::new().unwrap());
    let empty = empty.path().to_str().unwrap();
    for (settings, status, phrase) in [
        (&[("LISTEN", &*busy.address)][..], 1, "the port is in use"),
        (&[("LISTEN", "127.0.0.1")], 1, "host and port"),
        (&[("TOKEN_FILE", empty)], 1, "holds no token"),
        (&[("TLS_CERT", empty), ("TLS_KEY", empty)], 1, "PEM"),
        (&[("TLS_CERT", empty)], 2, "--tls-key"),
        (&[("WORKERS", "0")], 2, "--workers"),
        (&[("MEMORY", "1000")], 2, "at least 16"),
        (&[("GRACE", "25")], 2, "unit"),
        (&[("CORS_ORIGIN", "*")], 2, "scheme, host and port"),
        (&[("CORS_ORIGIN", "https://example.com/game")], 2, "scheme, host and port"),
    ] {
        let mut command = stonewise();
        command.env("STONEWISE_LISTEN", "127.0.0.1:0");
        let output =
            command.envs(settings.iter().map(|(name, value)| (format!("STONEWISE_{name}"), value))).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(status) && message.contains(phrase), "{settings:?}: {message}");
    }
}

#[tokio::test]
async fn calls_are_counted_and_logged_with_their_ids_but_not_their_rows() {
    let (server, mut client) = start(&["--log-format", "json"]).await;
    let (trace, id) = ("00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01", r#"a" level="ERROR"#);
    let mut request = Request::new(opening(coins(vec![987_654_321; 3], None)));
    request.metadata_mut().insert("traceparent", trace.parse().unwrap());
    request.metadata_mut().insert("x-request-id", id.parse().unwrap());
    client.solve(request).await.unwrap();
    client.explain(proto::ExplainRequest::default()).await.unwrap_err();

    eventually("both calls are logged", async || server.log().matches('\n').count() == 3).await;
    let lines: Vec<serde_json::Value> = server.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let field = |line: usize, name: &str| lines[line][name].as_str().unwrap();
    assert_eq!([field(0, "version"), field(0, "default_deadline")], [env!("CARGO_PKG_VERSION"), "60s"]);
    assert_eq!([field(1, "method"), field(1, "traceparent"), field(1, "request_id")], ["Solve", trace, id]);
    assert_eq!(
        [field(2, "code"), field(2, "reason"), field(2, "protocol")],
        ["INVALID_ARGUMENT", "UNKNOWN_GAME", "grpc"]
    );
    assert!(field(2, "peer").starts_with("127.0.0.1:"));
    assert!(!server.log().contains("987654321"));
    assert_eq!(server.metric(r#"calls_total{code="OK",method="Solve"}"#).await, 1.0);
    assert_eq!(server.metric(concat!(r#"build_info{version=""#, env!("CARGO_PKG_VERSION"), r#""}"#)).await, 1.0);
    assert_eq!(server.metric(r#"call_duration_seconds_count{method="Explain"}"#).await, 1.0);
}

#[cfg(unix)]
#[tokio::test]
async fn a_log_that_nobody_reads_loses_lines_and_stops_nothing() {
    let mut server = Server::start_with_unread_log(&["--log-level=debug"]);
    let mut client = crate::calls::Client::new(channel(&server).await);
    let calls = async {
        while server.metric("dropped_log_lines_total").await < 100.0 {
            for _ in 0..100 {
                client.solve(small()).await.unwrap();
            }
        }
    };
    patiently("lines are dropped", calls).await;
    server.signal("TERM");
    assert_exits_cleanly(&mut server).await;
}

#[cfg(unix)]
async fn assert_exits_cleanly(server: &mut Server) {
    eventually("the server exits", async || server.exit_status().is_some()).await;
    assert_eq!(server.exit_status().unwrap().code(), Some(0));
}

#[cfg(unix)]
#[tokio::test]
async fn shutdown_lets_running_calls_finish_and_waits_for_nothing_else() {
    let (mut server, mut client) = start(&["--grace", "10m"]).await;
    let _silent = tokio::net::TcpStream::connect(&server.address).await.unwrap();
    let mut health = HealthClient::new(channel(&server).await);
    let named = || HealthCheckRequest { service: "stonewise.v1.AnalysisService".into() };
    let mut watch = health.watch(named()).await.unwrap().into_inner();
    assert_eq!(watch.message().await.unwrap().unwrap().status(), Serving);
    let mut stream = client.replay(long_replay()).await.unwrap().into_inner();
    let shorter = proto::ReplayRequest { game: coins(vec![1; 100_000], Some(1)), ..long_replay() };
    let others = join_all(Protocol::ALL.map(|protocol| protocol.call("Replay").send(&server, &shorter))).await;
    let mut idle = Frames::connect(&server).await;

    server.signal("TERM");
    assert_eq!(watch.message().await.unwrap().unwrap().status(), NotServing);
    patiently("GOAWAY comes while a call still runs", idle.next_of(&[GOAWAY])).await;
    assert_eq!(healthz(&server).await, 503);
    assert_eq!(stonewise().args(["health", "--server", &server.address]).output().unwrap().status.code(), Some(3));
    let mut probe = HealthClient::new(channel(&server).await);
    assert_eq!(probe.check(HealthCheckRequest::default()).await.unwrap().into_inner().status(), NotServing);
    for protocol in Protocol::ALL {
        let late = protocol.call("Solve").send(&server, &small()).await;
        assert_refused(&late.status().await, Code::Unavailable, "SHUTTING_DOWN");
    }
    for reply in others {
        assert_eq!(reply.status().await.code(), Code::Ok);
    }
    let mut outcome = None;
    while let Some(message) = stream.message().await.unwrap() {
        outcome = message.outcome;
    }
    assert_eq!(outcome.unwrap().scores, [500_000, 500_000]);
    assert_exits_cleanly(&mut server).await;
}

#[cfg(unix)]
#[tokio::test]
async fn the_grace_period_or_a_second_signal_ends_the_wait() {
    for (grace, signals) in [("100ms", &["INT"][..]), ("10m", &["TERM", "INT"])] {
        let (mut server, mut client) = start(&["--grace", grace]).await;
        let call = tokio::spawn(async move { client.batch_solve(endless()).await });
        eventually("the batch is admitted", async || server.metric("calls_in_flight").await == 1.0).await;
        for signal in signals {
            server.signal(signal);
            eventually("the shutdown begins", async || server.log().contains("shutting down")).await;
        }
        assert_exits_cleanly(&mut server).await;
        assert!(call.await.unwrap().is_err());
    }
}

#[cfg(unix)]
#[tokio::test]
async fn shutdown_does_not_wait_for_a_stream_that_was_cut_off() {
    with_growing_millis(async |millis| {
        let (mut server, mut client) = start(&["--grace=10m", &format!("--default-deadline={millis}ms")]).await;
        let Ok(_unread) = client.replay(long_replay()).await else { return false };
        server.signal("TERM");
        assert_exits_cleanly(&mut server).await;
        true
    })
    .await;
}
