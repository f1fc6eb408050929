//! The real server on loopback. Client and server share the machine's cores.

use std::process::Command;
use std::time::{Duration, Instant};

use prost::Message;
use stonewise::proto::{self, analysis_service_client::AnalysisServiceClient, game};
use tokio::runtime::Runtime;

use crate::Section;
use crate::common::Server;
use crate::common::rows::{STANDARD, row};
use crate::timing::{best, header, rounded, show};

pub const SECTIONS: &[Section] = &[("service", throughput), ("memory", peak_memory), ("cancel", cancellation)];

const ROUNDS: usize = 5;

fn request(kind: game::Kind) -> proto::SolveRequest {
    proto::SolveRequest { game: Some(proto::Game { kind: Some(kind) }), moves: Vec::new() }
}

fn split_row(values: Vec<i64>) -> proto::SolveRequest {
    request(game::Kind::SplitRow(proto::SplitRow { values }))
}

fn heavy_batch(items: u64) -> proto::BatchSolveRequest {
    let item = |seed| request(game::Kind::TakeGrowing(proto::TakeGrowing { values: row("uniform", 8_000, seed) }));
    proto::BatchSolveRequest { requests: (0..items).map(item).collect() }
}

/// A message that h2load sends again and again.
struct Load {
    url: String,
    content_type: &'static str,
    body: tempfile::NamedTempFile,
    calls: usize,
    in_flight: usize,
}

impl Load {
    fn new(server: &Server, method: &str, message: &[u8], calls: usize, in_flight: usize) -> Self {
        let body = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&body, [&[0][..], &(message.len() as u32).to_be_bytes(), message].concat()).unwrap();
        Self { url: format!("{}/{method}", server.url()), content_type: "application/grpc", body, calls, in_flight }
    }

    /// The same calls over Connect, with this body.
    fn in_json(self, request: &proto::SolveRequest) -> Self {
        std::fs::write(&self.body, serde_json::to_vec(request).unwrap()).unwrap();
        Self { content_type: "application/json", ..self }
    }

    fn calls_per_second(&self) -> f64 {
        let mut h2load = Command::new("h2load");
        h2load.args(["-n", &self.calls.to_string(), "-m", &self.in_flight.to_string(), "-d"]).arg(self.body.path());
        h2load.args(["-H", &format!("content-type: {}", self.content_type), "-H", "te: trailers", &self.url]);
        let output = h2load.output().expect("this section needs h2load, from nghttp2");
        let report = String::from_utf8(output.stdout).unwrap();
        // In gRPC a refusal is HTTP 200 too, but has no data.
        assert!(report.contains(&format!("{} succeeded", self.calls)) && !report.contains("(0) data"), "{report}");
        report.split(" req/s").next().and_then(|before| before.rsplit(' ').next()?.parse().ok()).unwrap()
    }
}

/// The median rate of each load, taking turns so that they meet the same conditions.
fn rates<const N: usize>(loads: [Load; N]) -> [f64; N] {
    let rounds = [(); ROUNDS].map(|()| loads.each_ref().map(Load::calls_per_second));
    std::array::from_fn(|load| {
        let mut rates = rounds.map(|round| round[load]);
        rates.sort_by(f64::total_cmp);
        rates[ROUNDS / 2]
    })
}

pub fn throughput() {
    const SOLVE: &str = "stonewise.v1.AnalysisService/Solve";
    const BATCH: &str = "stonewise.v1.AnalysisService/BatchSolve";
    let (server, alone) = (Server::start(&["--workers", "2"]), Server::start(&["--workers", "1"]));
    let rows: Vec<_> = (0..10_000).map(|seed| split_row(row("uniform", 20, seed))).collect();
    let long = split_row(row("uniform", 10_000_000, 1)).encode_to_vec();
    let heavy = heavy_batch(16).encode_to_vec();
    let short = split_row(vec![7, 3, 4, 5, 6, 6]);
    let [health, six, json, twenty, batches, two_cores, one_core, long_calls] = rates([
        Load::new(&server, "grpc.health.v1.Health/Check", &[], 100_000, 64),
        Load::new(&server, SOLVE, &short.encode_to_vec(), 100_000, 64),
        Load::new(&server, SOLVE, &[], 100_000, 64).in_json(&short),
        Load::new(&server, SOLVE, &rows[0].encode_to_vec(), 100_000, 64),
        Load::new(&server, BATCH, &proto::BatchSolveRequest { requests: rows }.encode_to_vec(), 60, 4),
        Load::new(&server, BATCH, &heavy, 1, 1),
        Load::new(&alone, BATCH, &heavy, 1, 1),
        Load::new(&server, SOLVE, &long, 5, 1),
    ]);
    let (decoding, _) = best(|| &long[..], |bytes| proto::SolveRequest::decode(bytes).unwrap());

    header(&["work", "measured", "baseline", "ratio"]);
    println!("| Solve of six stones | {six:.0} calls/s | health Check, {health:.0} calls/s | {:.2} |", six / health);
    println!("| the same over Connect, in JSON | {json:.0} calls/s | gRPC, {six:.0} calls/s | {:.2} |", json / six);
    let batched = batches * 10_000.0;
    println!(
        "| BatchSolve of 20-stone rows | {batched:.0} rows/s | Solve, {twenty:.0} calls/s | {:.1} |",
        batched / twenty
    );
    let (two, one) = (show(1.0 / two_cores), show(1.0 / one_core));
    println!("| BatchSolve of 16 heavy items | two workers, {two} | one, {one} | {:.2} |", two_cores / one_core);
    let (call, ratio) = (show(1.0 / long_calls), 1.0 / long_calls / decoding);
    println!("| Solve of 10,000,000 uniform stones | {call} | prost decoding it, {} | {ratio:.1} |", show(decoding));
}

/// A field of the server's entry in Linux's `/proc`.
fn proc_field(server: &Server, file: &str, find: impl Fn(&str) -> Option<f64>) -> f64 {
    find(&std::fs::read_to_string(format!("/proc/{}/{file}", server.id())).expect("this section needs Linux")).unwrap()
}

pub fn peak_memory() {
    header(&["family", "the server's peak resident MB, over one Solve of 10,000,000 stones"]);
    for (family, _) in STANDARD {
        let server = Server::start(&[]);
        Runtime::new().unwrap().block_on(async {
            let mut client = AnalysisServiceClient::connect(server.url()).await.unwrap();
            client.solve(split_row(row(family, 10_000_000, 1))).await.unwrap();
        });
        let kib =
            proc_field(&server, "status", |text| text.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok());
        println!("| {family} | {} |", rounded(kib * 1024.0 / 1e6));
    }
}

/// Cancels calls at many moments, and times how long the server keeps their memory.
pub fn cancellation() {
    header(&["call", "median time to stop", "longest"]);
    let one = |values| proto::BatchSolveRequest { requests: vec![split_row(values)] };
    let server = Server::start(&[]);
    for (name, batch) in [
        ("a batch of tables", heavy_batch(100)),
        ("a signed table", one([1, -1].repeat(2_000))),
        ("a search of 8,388,607 stones, upload and decoding included", one(row("nearly-equal", (1 << 23) - 1, 1))),
    ] {
        let mut times: Vec<f64> = Runtime::new().unwrap().block_on(async {
            let (client, mut times) = (AnalysisServiceClient::connect(server.url()).await.unwrap(), Vec::new());
            for millis in (1..=20).map(|moment| 15 * moment) {
                let (mut client, batch) = (client.clone(), batch.clone());
                let call = tokio::spawn(async move { client.batch_solve(batch).await });
                while server.metric("calls_in_flight").await == 0.0 {}
                tokio::time::sleep(Duration::from_millis(millis)).await;
                call.abort();
                let cancelled = Instant::now();
                while server.metric("memory_reserved_bytes").await > 0.0 {}
                times.push(cancelled.elapsed().as_secs_f64());
            }
            times
        });
        times.sort_by(f64::total_cmp);
        println!("| {name} | {} | {} |", show(times[times.len() / 2]), show(times[times.len() - 1]));
    }
}
