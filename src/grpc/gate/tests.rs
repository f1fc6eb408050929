//! No request can make the real handlers panic, so these tests put a faulty service behind the gate.

use tonic::transport::{Channel, server::TcpIncoming};
use tower::ServiceExt;

use super::*;
use crate::grpc::Limits;
use crate::proto::{SolveRequest, analysis_service_client::AnalysisServiceClient};
use crate::service::convert;
use crate::solver::Kind;

#[tokio::test(flavor = "multi_thread")]
async fn a_panic_is_internal_for_that_call_alone() {
    let shared = Shared::new(Limits { workers: Some(1), ..Limits::default() });
    let (real, lanes) = (Gate::new(shared.clone(), None, Routes::default()).analysis, shared.clone());
    let analysis = tower::service_fn(move |request: Request<Inbound>| {
        let (real, shared) = (real.clone(), lanes.clone());
        async move {
            match request.headers().get("panic").map(|place| place.to_str().unwrap()) {
                Some("inline") => panic!("on the async worker"),
                Some(_) => {
                    let error = shared.lanes.heavy.run::<()>(|| panic!("on a lane's thread")).await.unwrap_err();
                    Ok(Status::from(error).into_http())
                }
                None => real.oneshot(request).await,
            }
        }
    });
    let gate = Gate { shared: shared.clone(), tokens: None, analysis, others: Routes::default() };
    let incoming = TcpIncoming::bind(([127, 0, 0, 1], 0).into()).unwrap();
    let url = format!("http://{}", incoming.local_addr().unwrap());
    tokio::spawn(tonic::transport::Server::builder().serve_with_incoming(gate, incoming));
    let mut client = AnalysisServiceClient::new(Channel::from_shared(url).unwrap().connect().await.unwrap());

    // Long enough to need the heavy lane, whose one worker must survive.
    let game = Some(convert::game_message(Kind::TakeEnds, vec![1; 2_000_001], None));
    for place in ["inline", "lane"] {
        let mut request = tonic::Request::new(SolveRequest::default());
        request.metadata_mut().insert("panic", place.parse().unwrap());
        assert_eq!(client.solve(request).await.unwrap_err().code(), Code::Internal);
        let reply = client.solve(SolveRequest { game: game.clone(), moves: Vec::new() }).await.unwrap();
        assert_eq!(reply.into_inner().outcome.unwrap().value, Some(1));
    }
}
