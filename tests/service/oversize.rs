//! Requests that are too large or broken, and compression, in every protocol.

use prost::Message;
use stonewise::proto;
use tonic::Code;
use tonic::codec::CompressionEncoding::Gzip;

use crate::calls::{assert_falls_idle, assert_refused, assert_serves, coins, opening, small, start};
use crate::common::{Server, rows::Random, stonewise};
use crate::raw::{Protocol, framed, gradual, gzip};

/// `count` elements in the list that `protobuf` and `json` say how to make.
fn long_list(protocol: Protocol, count: usize, protobuf: [u8; 2], json: &str) -> Vec<u8> {
    match protocol {
        Protocol::ConnectJson => format!(r#"{{"{json}": [{}{{}}]}}"#, "{},".repeat(count - 1)).into(),
        _ => protobuf.repeat(count),
    }
}

fn zeros(protocol: Protocol, count: usize) -> Vec<u8> {
    match protocol {
        Protocol::ConnectJson => {
            format!(r#"{{"game": {{"take_left": {{"values": [{}0]}}}}}}"#, "0,".repeat(count - 1)).into()
        }
        _ => opening(coins(vec![0; count], None)).encode_to_vec(),
    }
}

/// Each of these would decode to more than the whole memory budget, so MEMORY_LIMIT would show that
/// it was not refused first.
#[tokio::test]
async fn too_much_is_refused_before_decoding() {
    let (server, mut client) =
        start(&["--memory=16MiB", "--max-request-size=4MiB", "--max-values=1000000", "--max-moves=900000"]).await;
    let spread_out = proto::BatchSolveRequest { requests: vec![opening(coins(vec![0; 101_000], None)); 10] };
    let rules = Some(proto::TakeRules { counts: vec![1; 1_500_000], ..Default::default() });
    let many_counts = proto::GenerateRequest { kind: "house_rules".into(), rules, ..Default::default() };
    for protocol in Protocol::ALL {
        let moves = |count| long_list(protocol, count, [0x12, 0], "moves");
        let too_large = if protocol == Protocol::ConnectJson { 2_500_000 } else { 5_000_000 };
        for (method, is_gzip, message, reason) in [
            ("Solve", false, zeros(protocol, too_large), "REQUEST_TOO_LARGE"),
            ("Solve", true, zeros(protocol, 10_000_000), "REQUEST_TOO_LARGE"),
            ("Explain", false, zeros(protocol, 2_000_000), "ROW_TOO_LONG"),
            ("Replay", true, moves(1_000_000), "LIST_TOO_LONG"),
            ("Review", false, moves(5_001), "LIST_TOO_LONG"),
            ("BatchSolve", false, long_list(protocol, 1_000_000, [0x0A, 0], "requests"), "LIST_TOO_LONG"),
            ("BatchExplain", false, long_list(protocol, 1_000_000, [0x0A, 0], "requests"), "LIST_TOO_LONG"),
            ("BatchReview", false, protocol.encode(&spread_out), "ROW_TOO_LONG"),
            ("Generate", false, protocol.encode(&many_counts), "ROW_TOO_LONG"),
            ("Solve", false, zeros(protocol, 1_000_000), "MEMORY_LIMIT"),
        ] {
            let call = if is_gzip { protocol.call(method).encoding("gzip") } else { protocol.call(method) };
            let body = call.body(&if is_gzip { gzip(&message) } else { message });
            assert_refused(&call.send_bytes(&server, body).await.status().await, Code::ResourceExhausted, reason);
            assert_falls_idle(&server).await;
        }
    }
    assert_serves(&mut client).await;
}

#[tokio::test]
async fn the_limit_on_a_batch_is_for_batches_alone() {
    let server = Server::start(&["--max-batch=1"]);
    let with_options = |count| proto::ReadGameRequest {
        name: "take_left".into(),
        options: vec![proto::GameOption { name: "max_take".into(), value: "3".into() }; count],
        ..Default::default()
    };
    for protocol in Protocol::ALL {
        let read = async |count| protocol.call("ReadGame").send(&server, &with_options(count)).await.status().await;
        assert_eq!(read(2).await.code(), Code::Ok);
        assert_refused(&read(10_001).await, Code::ResourceExhausted, "LIST_TOO_LONG");
        for method in ["BatchSolve", "BatchExplain", "BatchReview"] {
            let two = proto::BatchSolveRequest { requests: vec![small(); 2] };
            let refusal = protocol.call(method).send(&server, &two).await.status().await;
            assert_refused(&refusal, Code::ResourceExhausted, "LIST_TOO_LONG");
        }
    }
}

#[tokio::test]
async fn generated_rows_obey_the_limit_on_values_and_use_shared_memory_but_not_a_calls_tables() {
    let (_server, mut client) = start(&["--max-values=1000", "--call-memory=64KiB", "--memory=16MiB"]).await;
    let mut generate = async |length, count| {
        let (kind, count) = ("take_left".into(), Some(count));
        client.generate(proto::GenerateRequest { kind, count, length, max_value: 9, ..Default::default() }).await
    };
    assert_eq!(generate(1_000, 100).await.unwrap().into_inner().puzzles.len(), 100);
    assert_refused(&generate(1_001, 1).await.unwrap_err(), Code::ResourceExhausted, "ROW_TOO_LONG");
    assert_refused(&generate(1_000, 3_000).await.unwrap_err(), Code::ResourceExhausted, "MEMORY_LIMIT");
}

#[cfg(target_os = "linux")]
fn start_under_ulimit(cap: &str, flags: &str) -> Server {
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", &format!(r#"ulimit {cap} && exec "$0" serve {flags}"#)]).arg(stonewise().get_program());
    Server::spawn(limited.env_clear().env("TOKIO_WORKER_THREADS", "2"))
}

/// Each call fits under the cap alone, and no two of the tables fit together.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn large_calls_at_once_take_turns_under_a_cap_on_address_space() {
    let server = start_under_ulimit("-v 307200", "--workers=4 --memory=2GiB");
    assert!((1e8..2.5e8).contains(&server.metric("memory_budget_bytes").await), "{}", server.log());
    let table = |len| opening(crate::calls::game(stonewise::Kind::TakeGrowing, &vec![1; len]));
    let requests = [table(11_000), table(11_500), table(10_500), opening(coins(vec![1; 3_000_000], None))];
    futures_util::future::join_all(requests.iter().map(async |request| {
        crate::calls::eventually("a retry is served", async || {
            let status = Protocol::Grpc.call("Solve").send(&server, request).await.status().await;
            if status.code() != Code::Ok {
                assert_refused(&status, Code::Unavailable, "SERVER_BUSY");
                tokio::time::sleep(std::time::Duration::from_millis(100)).await;
            }
            status.code() == Code::Ok
        })
        .await;
    }))
    .await;
}

/// The flags allow a table of 225 MB, and the process may not have it.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn memory_that_the_system_refuses_is_an_error_for_that_call_alone() {
    let server = start_under_ulimit("-d 150000", "--workers=2");
    let mut client = crate::calls::Client::new(crate::calls::channel(&server).await);
    let refusal = client.solve(opening(crate::calls::game(stonewise::Kind::TakeGrowing, &[1; 15_000]))).await;
    assert_refused(&refusal.unwrap_err(), Code::ResourceExhausted, "MEMORY_LIMIT");
    assert_serves(&mut client).await;
}

/// There is room under the cap for the request, but not for two copies of it.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_long_request_takes_its_own_size_in_address_space() {
    const PADDING: usize = 75 << 20;
    let (server, call) = (start_under_ulimit("-d 150000", "--workers=2"), Protocol::Grpc.call("Solve"));
    let mut message = Protocol::Grpc.encode(&opening(coins(vec![1, 2, 4], None)));
    // Field 15 is unknown, and so is skipped.
    message.push(15 << 3 | 2);
    prost::encode_length_delimiter(PADDING, &mut message).unwrap();
    message.resize(message.len() + PADDING, 0);
    let body = call.body(&message);
    let status = call.send_bytes(&server, body).await.status().await;
    assert_eq!(status.code(), Code::Ok, "{status:?}");
}

#[tokio::test]
async fn broken_requests_are_invalid() {
    let (server, mut client) = start(&[]).await;
    for protocol in Protocol::ALL {
        let (plain, packed) = (protocol.call("Replay"), protocol.call("Replay").encoding("gzip"));
        let message = protocol.encode(&small());
        let whole = plain.body(&message);
        for (call, body) in [
            (&plain, Vec::new()),
            (&plain, whole[..4].to_vec()),
            (&plain, whole[..whole.len() - 1].to_vec()),
            (&plain, whole.repeat(2)),
            (&plain, plain.body(&message[..message.len() - 1])),
            (&plain, plain.body(&[0x1B; 100_000])),
            (&plain, packed.body(&gzip(&message))),
            (&packed, packed.body(&message)),
            (&packed, packed.body(&gzip(&message)[..20])),
        ] {
            let status = call.clone().send_bytes(&server, body).await.status().await;
            assert_refused(&status, Code::InvalidArgument, "MALFORMED_REQUEST");
        }
        for unknown in [protocol.call("Guess"), protocol.call("Solve").encoding("br")] {
            assert_eq!(unknown.send(&server, &small()).await.status().await.code(), Code::Unimplemented);
        }
    }
    assert_serves(&mut client).await;
}

/// A mutation fuzzer for the framing and its headers. `STONEWISE_FUZZ_CASES` lengthens the run.
#[tokio::test]
async fn mutated_bodies_get_an_answer_or_a_documented_error() {
    let cases =
        std::env::var("STONEWISE_FUZZ_CASES").map_or(1_500, |cases| cases.parse::<usize>().unwrap().min(20_000));
    let (server, mut random, mut answered) = (Server::start(&[]), Random(1), 0);
    for protocol in Protocol::ALL.into_iter().cycle().take(cases) {
        let (mut call, mut message) = (protocol.call(["Solve", "Replay"][random.below(2)]), protocol.encode(&small()));
        if random.below(3) == 0 {
            (call, message) = (call.encoding("gzip"), gzip(&message));
        }
        let mut body = call.body(&message);
        for _ in 0..=random.below(2) {
            let at = random.below(body.len());
            match random.below(4) {
                0 => body.insert(at, random.below(256) as u8),
                1 => body.truncate(at + 1),
                _ => body[at] ^= 1 << random.below(8),
            }
        }
        let code = call.send_bytes(&server, body.clone()).await.status().await.code();
        assert!([Code::Ok, Code::InvalidArgument, Code::ResourceExhausted].contains(&code), "{protocol:?} {body:?}");
        answered += usize::from(code == Code::Ok);
    }
    assert!(answered > cases / 100, "only {answered} mutants were valid");
    assert_falls_idle(&server).await;
}

#[tokio::test]
async fn replies_are_compressed_for_callers_who_compress() {
    let (server, plain) = start(&[]).await;
    let mut accepting = plain.accept_compressed(Gzip);
    for len in [3, 20_000] {
        let request =
            proto::ExplainRequest { game: coins(vec![1; len], None), max_rounds: Some(10_000), ..Default::default() };
        let unpacked = accepting.explain(request.clone()).await.unwrap();
        assert_eq!(unpacked.metadata().get("grpc-encoding"), None);
        for protocol in Protocol::ALL {
            let packed = protocol.call("Explain").encoding("gzip").send(&server, &request).await;
            assert!(packed.is_gzip(), "{protocol:?}");
            assert_eq!(packed.messages::<proto::ExplainResponse>().await.unwrap(), [unpacked.get_ref().clone()]);
        }
    }
}

#[tokio::test]
async fn a_message_may_arrive_a_byte_at_a_time() {
    let server = Server::start(&[]);
    for protocol in Protocol::ALL {
        let (call, (pieces, body)) = (protocol.call("Solve"), gradual());
        let bytes = call.body(&protocol.encode(&small()));
        tokio::spawn(async move {
            for byte in bytes {
                pieces.send(vec![byte]).await.unwrap();
            }
        });
        assert_eq!(call.try_send(&server, body).await.unwrap().status().await.code(), Code::Ok);
    }
}

/// A reset would make a proxy lose the status.
#[tokio::test]
async fn an_early_refusal_does_not_reset_the_upload() {
    let (server, (pieces, body)) = (Server::start(&[]), gradual());
    pieces.send([&framed(false, &[])[..1], &[0xFF; 4]].concat()).await.unwrap();
    let refusal = Protocol::Grpc.call("Solve").try_send(&server, body).await.unwrap();
    // More than the flow-control window, so the server has to be reading.
    for _ in 0..30 {
        pieces.send(vec![0; 1 << 20]).await.unwrap();
    }
    assert_refused(&refusal.status().await, Code::ResourceExhausted, "REQUEST_TOO_LARGE");
}
