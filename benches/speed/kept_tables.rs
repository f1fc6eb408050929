//! Whole games by ChooseMove through a real server, beside their first call.

use prost::Message;
use stonewise::proto::{self, analysis_service_client::AnalysisServiceClient, game};
use tokio::runtime::Runtime;

use crate::Section;
use crate::common::Server;
use crate::common::rows::row;
use crate::timing::{best, header, rounded, show};

pub const SECTIONS: &[Section] = &[("kept", whole_games)];

/// The server's processor time, from Linux's count of hundredths of a second.
fn processor_seconds(server: &Server) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", server.id())).expect("this section needs Linux");
    stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}

fn whole_games() {
    let stack =
        |seed| proto::Row { values: row("uniform", 1_000, seed).iter().map(|value| 1 + value % 1_000).collect() };
    let stacks = proto::Scripted { name: "two-stacks".into(), rows: vec![stack(1), stack(2)] };
    header(&["game", "later moves", "the first call", "all later calls", "÷ the first", "one ÷ prost decoding it"]);
    for (name, kind, most_moves) in [
        (
            "`take_growing`, 15,000 stones",
            game::Kind::TakeGrowing(proto::TakeGrowing { values: row("uniform", 15_000, 1) }),
            usize::MAX,
        ),
        ("a game file, 1,000,000 positions", game::Kind::Scripted(stacks), usize::MAX),
        (
            "`take_ends`, 1,000,000 stones",
            game::Kind::TakeEnds(proto::TakeEnds { values: row("uniform", 1_000_000, 1) }),
            200,
        ),
    ] {
        let server = Server::start(&["--games", concat!(env!("CARGO_MANIFEST_DIR"), "/examples/games")]);
        let mut request =
            proto::ChooseMoveRequest { game: Some(proto::Game { kind: Some(kind) }), ..Default::default() };
        let mut first = None;
        Runtime::new().unwrap().block_on(async {
            let mut client = AnalysisServiceClient::connect(server.url()).await.unwrap();
            while request.moves.len() <= most_moves {
                match client.choose_move(request.clone()).await {
                    Ok(reply) => request.moves.extend(reply.into_inner().choice.unwrap().r#move),
                    Err(status) => return assert!(status.message().contains("the game is over"), "{status}"),
                }
                first.get_or_insert_with(|| processor_seconds(&server));
            }
        });
        let (first, later_moves) = (first.unwrap(), request.moves.len() - 1);
        let later = processor_seconds(&server) - first;
        request.moves.truncate(later_moves / 2);
        let bytes = request.encode_to_vec();
        let (decoding, _) = best(|| &bytes[..], |bytes| proto::ChooseMoveRequest::decode(bytes).unwrap());
        let cells = [show(first), show(later), rounded(later / first), rounded(later / later_moves as f64 / decoding)];
        println!("| {name} | {later_moves} | {} |", cells.join(" | "));
    }
}
