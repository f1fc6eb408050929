//! Requests that are too large or broken, and compression.

use std::io::Write;

use prost::Message;
use stonewise::proto;
use tonic::Code;
use tonic::codec::CompressionEncoding::Gzip;

use crate::calls::{assert_falls_idle, assert_refused, assert_serves, coins, opening, small, start};
use crate::raw::{framed, gradual, send, send_body, status};

const GZIP: &[(&str, &str)] = &[("grpc-encoding", "gzip")];

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Each of these would decode to more than the whole memory budget, so MEMORY_LIMIT would show that
/// it was not refused first.
#[tokio::test]
async fn too_much_is_refused_before_decoding() {
    let (server, mut client) =
        start(&["--memory", "16MiB", "--max-request-size", "4MiB", "--max-values", "1000000"]).await;
    let zeros = |count| opening(coins(vec![0; count], None));
    let many_moves = [small().encode_to_vec(), [0x12, 0].repeat(1_500_000)].concat();
    let spread_out = proto::BatchSolveRequest { requests: vec![zeros(300_000); 10] };
    for (method, headers, body, reason) in [
        ("Solve", &[][..], framed(false, &zeros(5_000_000).encode_to_vec()), "REQUEST_TOO_LARGE"),
        ("Solve", GZIP, framed(true, &gzip(&zeros(20_000_000).encode_to_vec())), "REQUEST_TOO_LARGE"),
        ("Explain", &[], framed(false, &zeros(3_000_000).encode_to_vec()), "ROW_TOO_LONG"),
        ("Replay", GZIP, framed(true, &gzip(&many_moves)), "LIST_TOO_LONG"),
        ("Review", &[], framed(false, &[0x12, 0].repeat(5_001)), "LIST_TOO_LONG"),
        ("BatchSolve", &[], framed(false, &[0x0A, 0].repeat(1_500_000)), "LIST_TOO_LONG"),
        ("BatchSolve", &[], framed(false, &spread_out.encode_to_vec()), "ROW_TOO_LONG"),
        ("Solve", &[], framed(false, &zeros(1_000_000).encode_to_vec()), "MEMORY_LIMIT"),
    ] {
        assert_refused(&status(send(&server, method, headers, body).await).await, Code::ResourceExhausted, reason);
    }
    assert_falls_idle(&server).await;
    assert_serves(&mut client).await;
}

#[tokio::test]
async fn broken_requests_are_invalid() {
    let (server, mut client) = start(&[]).await;
    let message = small().encode_to_vec();
    let whole = framed(false, &message);
    for (headers, body) in [
        (&[][..], Vec::new()),
        (&[], whole[..3].to_vec()),
        (&[], whole[..whole.len() - 1].to_vec()),
        (&[], whole.repeat(2)),
        (&[], framed(false, &message[..message.len() - 1])),
        (&[], framed(false, &[0x1B; 100_000])),
        (&[], framed(true, &gzip(&message))),
        (GZIP, framed(true, &message)),
        (GZIP, framed(true, &gzip(&message)[..20])),
    ] {
        assert_refused(
            &status(send(&server, "Solve", headers, body).await).await,
            Code::InvalidArgument,
            "MALFORMED_REQUEST",
        );
    }
    assert_eq!(status(send(&server, "Guess", &[], whole).await).await.code(), Code::Unimplemented);
    assert_serves(&mut client).await;
}

#[tokio::test]
async fn replies_are_compressed_for_callers_who_compress() {
    let (_server, plain) = start(&[]).await;
    let mut accepting = plain.accept_compressed(Gzip);
    let mut compressing = accepting.clone().send_compressed(Gzip);
    for len in [3, 1_000_000] {
        let request =
            proto::ExplainRequest { game: coins(vec![1; len], None), max_rounds: Some(10_000), ..Default::default() };
        let packed = compressing.explain(request.clone()).await.unwrap();
        let unpacked = accepting.explain(request).await.unwrap();
        assert_eq!(packed.metadata().get("grpc-encoding").unwrap(), "gzip");
        assert_eq!(unpacked.metadata().get("grpc-encoding"), None);
        assert_eq!(packed.into_inner(), unpacked.into_inner());
    }
}

#[tokio::test]
async fn a_message_may_arrive_a_byte_at_a_time() {
    let ((server, _), (pieces, body)) = (start(&[]).await, gradual());
    tokio::spawn(async move {
        for byte in framed(false, &small().encode_to_vec()) {
            pieces.send(vec![byte]).await.unwrap();
        }
    });
    assert_eq!(status(send_body(&server, "Solve", &[], body).await).await.code(), Code::Ok);
}

/// A reset would make a proxy lose the status.
#[tokio::test]
async fn an_early_refusal_does_not_reset_the_upload() {
    let ((server, _), (pieces, body)) = (start(&[]).await, gradual());
    pieces.send(vec![0, 0xFF, 0xFF, 0xFF, 0xFF]).await.unwrap();
    let refusal = send_body(&server, "Solve", &[], body).await;
    // More than the flow-control window, so the server has to be reading.
    for _ in 0..30 {
        pieces.send(vec![0; 1 << 20]).await.unwrap();
    }
    assert_refused(&status(refusal).await, Code::ResourceExhausted, "REQUEST_TOO_LARGE");
}
