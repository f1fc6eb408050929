//! One service under gRPC, gRPC-Web and Connect, and what HTTP itself adds.

use http::{Method, StatusCode};
use prost::Message;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use stonewise::proto;
use tonic::Status;
use tonic_health::pb::HealthCheckRequest;
use tonic_types::StatusExt;

use crate::calls::{coins, eventually, opening, patiently, request_for, small};
use crate::common::oracle::games_on_a_row;
use crate::common::{Server, oracle::Oracle, rows::Random};
use crate::raw::{Call, Protocol};

/// Returns whether the answer is a reply.
async fn assert_all_agree<R>(server: &Server, method: &str, request: &(impl Message + Serialize)) -> bool
where
    R: Message + Default + DeserializeOwned + PartialEq + std::fmt::Debug,
{
    let comparable =
        |status: Status| (status.code(), status.message().to_owned(), format!("{:?}", status.get_error_details()));
    let mut answers = Vec::new();
    for protocol in Protocol::ALL {
        answers.push(protocol.call(method).send(server, request).await.messages::<R>().await.map_err(comparable));
        assert_eq!(answers.last(), answers.first(), "{method} in {protocol:?}");
    }
    answers[0].is_ok()
}

#[tokio::test]
async fn every_method_answers_alike_in_every_protocol_and_format() {
    let (server, mut random, mut replies) = (Server::start(&[]), Random(1), 0);
    for (index, kind) in games_on_a_row().cycle().take(42).enumerate() {
        let mut solve = request_for(&Oracle::random(kind, &mut random));
        match index % 5 {
            0 => solve.moves.push(proto::Move::default()),
            1 => solve = opening(coins(vec![(1 << 58) + random.below(999) as i64, -1, -(1 << 57)], None)),
            _ => {}
        }
        let proto::SolveRequest { game, moves } = solve.clone();
        macro_rules! asking {
            ($request:ident { $($field:ident: $value:expr),* }) => {
                &proto::$request { game: game.clone(), moves: moves.clone(), $($field: $value,)* ..Default::default() }
            };
        }
        let batch = proto::BatchSolveRequest { requests: vec![solve.clone(), Default::default()] };
        let explain =
            proto::BatchExplainRequest { requests: vec![asking!(ExplainRequest {}).clone(), Default::default()] };
        let review =
            proto::BatchReviewRequest { requests: vec![asking!(ReviewRequest {}).clone(), Default::default()] };
        assert!(assert_all_agree::<proto::BatchExplainResponse>(&server, "BatchExplain", &explain).await);
        assert!(assert_all_agree::<proto::BatchReviewResponse>(&server, "BatchReview", &review).await);
        let puzzles = proto::GenerateRequest {
            kind: kind.name().into(),
            length: 6,
            max_value: 1 << 40,
            seed: u64::MAX - index as u64,
            ..Default::default()
        };
        let answered = [
            assert_all_agree::<proto::SolveResponse>(&server, "Solve", &solve).await,
            assert_all_agree::<proto::ExplainResponse>(
                &server,
                "Explain",
                asking!(ExplainRequest { include_table: true }),
            )
            .await,
            assert_all_agree::<proto::ReplayResponse>(&server, "Replay", asking!(ReplayRequest {})).await,
            assert_all_agree::<proto::ReviewResponse>(&server, "Review", asking!(ReviewRequest {})).await,
            assert_all_agree::<proto::ChooseMoveResponse>(
                &server,
                "ChooseMove",
                asking!(ChooseMoveRequest { strength: Some(9) }),
            )
            .await,
            assert_all_agree::<proto::BatchSolveResponse>(&server, "BatchSolve", &batch).await,
            assert_all_agree::<proto::GenerateResponse>(&server, "Generate", &puzzles).await,
        ];
        replies += answered.into_iter().filter(|&is_reply| is_reply).count();
    }
    assert!((200..280).contains(&replies), "{replies} of 294 calls had replies");
    assert!(assert_all_agree::<proto::ListGamesResponse>(&server, "ListGames", &proto::ListGamesRequest {}).await);
    for (row, is_reply) in [("[7, 3, 4]", true), ("7 three 4", false)] {
        let (name, row, moves) = ("take-left".into(), Some(row.into()), "2 1".into());
        let written = proto::ReadGameRequest { name, row, moves, ..Default::default() };
        assert_eq!(assert_all_agree::<proto::ReadGameResponse>(&server, "ReadGame", &written).await, is_reply);
    }
    let long = proto::ReplayRequest { game: coins(vec![1; 5_000], None), ..Default::default() };
    assert!(assert_all_agree::<proto::ReplayResponse>(&server, "Replay", &long).await);
}

#[tokio::test]
async fn calls_are_counted_and_logged_with_their_protocol() {
    let server = Server::start(&["--log-level=debug"]);
    for protocol in Protocol::ALL {
        protocol.call("Solve").send(&server, &small()).await.status().await;
    }
    assert_eq!(server.metric(r#"calls_total{code="OK",method="Solve"}"#).await, 5.0);
    for (label, count) in [("grpc", 1), ("grpc_web", 2), ("connect", 2)] {
        assert_eq!(
            server.metric(&format!(r#"protocol_calls_total{{code="OK",protocol="{label}"}}"#)).await,
            count as f64
        );
        eventually("it is logged", async || server.log().matches(&format!("protocol={label:?}")).count() == count)
            .await;
    }
}

#[tokio::test]
async fn health_speaks_every_protocol_in_protobuf() {
    let server = Server::start(&[]);
    let request = HealthCheckRequest { service: "stonewise.v1.AnalysisService".into() }.encode_to_vec();
    for protocol in Protocol::ALL {
        let mut call = protocol.call("Check");
        *call.request.uri_mut() = "/grpc.health.v1.Health/Check".parse().unwrap();
        let reply = call.clone().send_bytes(&server, call.body(&request)).await;
        match protocol {
            Protocol::ConnectJson => assert_eq!(reply.response.status(), 415),
            _ => assert_eq!(reply.status().await.code(), tonic::Code::Ok, "{protocol:?}"),
        }
    }
}

fn with_method(mut call: Call, method: Method) -> Call {
    *call.request.method_mut() = method;
    call
}

#[tokio::test]
async fn a_request_that_is_no_call_gets_an_http_status() {
    let server = Server::start(&[]);
    let (json, grpc) = (Protocol::ConnectJson.call("Solve"), Protocol::Grpc.call("Solve"));
    for (call, status) in [
        (grpc.clone().header("content-type", "text/plain"), 415),
        (grpc.clone().header("content-type", "application/grpc+thrift"), 415),
        (json.clone().header("content-type", "application/x-www-form-urlencoded"), 415),
        (json.clone().header("content-type", "application/json; charset=utf-16"), 415),
        (json.clone().header("content-type", "application/connect+json"), 415),
        (Protocol::ConnectJson.call("Replay").header("content-type", "application/json"), 415),
        (json.clone().header("content-type", "application/grpc"), 505),
        (with_method(grpc, Method::PUT), 405),
        (with_method(Protocol::ConnectJson.call("Replay"), Method::GET), 405),
        (Protocol::ConnectJson.call("Guess"), 404),
        (json.clone().header("connect-timeout-ms", "5s"), 400),
        (json.clone().header("connect-protocol-version", "2"), 400),
        (json.header("content-type", "Application/JSON; charset=\"UTF-8\""), 200),
    ] {
        let reply = call.clone().send(&server, &small()).await;
        assert_eq!(reply.response.status(), status, "{:?}", call.request);
        let allowed = if call.request.uri().path().ends_with("Replay") { "POST" } else { "GET, POST" };
        assert_eq!(reply.header("allow"), (status == 405).then_some(allowed));
    }
}

#[tokio::test]
async fn a_compression_is_named_in_any_letter_case() {
    let server = Server::start(&[]);
    for (protocol, method) in Protocol::ALL.into_iter().flat_map(|protocol| [(protocol, "Solve"), (protocol, "Replay")])
    {
        let call = protocol.call(method);
        let (used, accepted) = call.compression_headers();
        for (list, is_gzip) in [("br,GZIP", true), ("gzip;q=0.1", true), ("Gzip;q=0", false), ("identity", false)] {
            let reply = call.clone().encoding("GZip").header(accepted, list).send(&server, &small()).await;
            assert_eq!(reply.is_gzip(), is_gzip, "{protocol:?} accepting {list}");
            assert!(reply.header(accepted).unwrap().contains("gzip"), "the server says what it accepts");
            assert_eq!(reply.status().await.code(), tonic::Code::Ok);
        }
        let plain = call.header(used, "IDENTITY").send(&server, &small()).await;
        assert_eq!(plain.status().await.code(), tonic::Code::Ok, "{protocol:?}");
    }
}

#[tokio::test]
async fn a_caller_who_waits_for_100_continue_over_http2_gets_it_or_a_refusal() {
    let server = Server::start(&[]);
    let socket = tokio::net::TcpStream::connect(&server.address).await.unwrap();
    let (mut client, connection) = h2::client::handshake(socket).await.unwrap();
    tokio::spawn(connection);
    let mut announce = |len: usize| {
        let request = http::Request::post(format!("{}/stonewise.v1.AnalysisService/Solve", server.url()));
        let request = request.header("content-type", "application/proto").header("expect", "100-Continue");
        client.send_request(request.header("content-length", len).body(()).unwrap(), false).unwrap()
    };

    let message = small().encode_to_vec();
    let (mut response, mut body) = announce(message.len());
    let invitation = patiently("it is invited", std::future::poll_fn(|context| response.poll_informational(context)));
    assert_eq!(invitation.await.unwrap().unwrap().status(), StatusCode::CONTINUE);
    body.send_data(message.into(), true).unwrap();
    assert_eq!(response.await.unwrap().status(), StatusCode::OK);

    let (mut response, _unsent) = announce(1 << 30);
    assert!(std::future::poll_fn(|context| response.poll_informational(context)).await.is_none());
    assert_eq!(response.await.unwrap().status(), StatusCode::TOO_MANY_REQUESTS);
}

#[tokio::test]
async fn a_connect_error_has_its_http_status_and_readable_details() {
    let server = Server::start(&["--max-values=5"]);
    for (request, status, reason) in [(opening(None), 400, "UNKNOWN_GAME"), (small(), 429, "ROW_TOO_LONG")] {
        let reply = Protocol::ConnectJson.call("Solve").send(&server, &request).await;
        assert_eq!(
            (reply.response.status().as_u16(), reply.header("content-type")),
            (status, Some("application/json"))
        );
        let error: Value = serde_json::from_str(&reply.text().await).unwrap();
        let readable: Vec<_> = error["details"].as_array().unwrap().iter().map(|detail| &detail["debug"]).collect();
        assert!(readable.contains(&&json!({ "reason": reason, "domain": "stonewise" })), "{error}");
        assert!(readable.iter().any(|detail| detail["fieldViolations"][0]["field"] == "game"), "{error}");
    }
}

#[tokio::test]
async fn grpc_web_answers_in_text_when_asked_to() {
    let server = Server::start(&[]);
    let call = Protocol::GrpcWeb.call("Solve").header("accept", "application/grpc-web-text");
    let (asked, sent) =
        (call.send(&server, &small()).await, Protocol::GrpcWebText.call("Solve").send(&server, &small()).await);
    assert_eq!(asked.header("content-type"), Some("application/grpc-web-text"));
    assert_eq!(asked.text().await, sent.text().await);
}

#[tokio::test]
async fn a_page_of_another_site_is_refused() {
    let server = Server::start(&["--cors-origin=https://game.example,http://Proxy.example:80/"]);
    for protocol in Protocol::ALL {
        for (origin, host, is_served) in [
            (&*server.url(), &*server.address, true),
            ("http://localhost:8", "LOCALHOST:8", true),
            ("https://[::1]", "[::1]:443", true),
            ("https://game.example", &server.address, true),
            ("http://proxy.example", "proxy.example", true),
            ("http://localhost:9", "localhost:8", false),
            ("https://game.example:444", &server.address, false),
            ("http://game.example", &server.address, false),
            ("https://other.example", &server.address, false),
            ("null", &server.address, false),
            // DNS rebinding: the page and the server seem to be one site.
            ("http://rebound.example:8", "rebound.example:8", false),
        ] {
            let reply =
                protocol.call("Solve").header("origin", origin).header("host", host).send(&server, &small()).await;
            let expected = if is_served || protocol == Protocol::Grpc { StatusCode::OK } else { StatusCode::FORBIDDEN };
            assert_eq!(reply.response.status(), expected, "{protocol:?} from {origin} to {host}");
        }
        let proxied = protocol.call("Solve").header("host", "any.example").send(&server, &small()).await;
        assert_eq!(proxied.response.status(), StatusCode::OK);
    }
}

#[tokio::test]
async fn an_allowed_site_passes_the_preflight_without_a_token_and_can_read_errors() {
    let (site, tokens) = ("https://game.example", crate::security::token_file("sesame"));
    let server = Server::start(&["--cors-origin", site, "--token-file", tokens.path().to_str().unwrap()]);
    let call = Protocol::GrpcWeb.call("Solve").header("origin", site);
    let preflight = with_method(call.clone(), Method::OPTIONS)
        .header("access-control-request-method", "POST")
        .header("access-control-request-headers", "authorization,x-grpc-web");

    let allowed = preflight.clone().send_bytes(&server, Vec::new()).await;
    assert_eq!(
        (allowed.response.status(), allowed.header("access-control-allow-origin")),
        (StatusCode::OK, Some(site))
    );
    assert_eq!(allowed.header("access-control-allow-headers"), Some("authorization,x-grpc-web"));
    let refused = preflight.header("origin", "https://other.example").send_bytes(&server, Vec::new()).await;
    assert_eq!(
        (refused.response.status(), refused.header("access-control-allow-origin")),
        (StatusCode::FORBIDDEN, None)
    );

    let failed = call.send(&server, &small()).await;
    assert_eq!((failed.header("grpc-status"), failed.header("access-control-allow-origin")), (Some("16"), Some(site)));
    assert!(failed.header("access-control-expose-headers").unwrap().contains("grpc-status-details-bin"));
}
