//! A blocking client, with one method for each of the service's. It asks a server, or calls the
//! typed service in this process; replies and errors are the same either way.

mod error;
mod local;
mod remote;
mod typed;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use futures_util::future::LocalBoxFuture;
use futures_util::stream::{BoxStream, StreamExt};
use tokio::runtime::Runtime;
use tonic::{Response, Status, Streaming};

pub(super) use self::error::CallError;
use self::local::Local;
use self::remote::{Remote, Stub};
use self::typed::{AsIs, Typed};
use super::connection::Connection;
use super::failure::{self, Exit, Failure};
use crate::proto::*;
use crate::script::Script;
use crate::service::exchange::{Messages, Reply, Request};
use crate::service::{Call, batch, methods, replay, unary};

type Result<T> = std::result::Result<T, CallError>;
type Answer<T> = std::result::Result<Response<T>, Status>;

/// Several threads may share one.
pub(super) struct Client {
    service: Target,
    runtime: Runtime,
    has_answered: AtomicBool,
}

enum Target {
    Local(Local),
    Remote(Remote),
}

impl Client {
    /// A server is not contacted until the first call.
    pub(super) fn new(connection: &Connection) -> failure::Result<Self> {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build();
        let runtime = runtime.map_err(|error| Failure::new(Exit::Other, format!("cannot start a thread: {error}")))?;
        let _context = runtime.enter();
        let service = match &connection.server {
            Some(server) => Target::Remote(Remote::new(connection, server)?),
            None => Target::Local(Local::new(connection.timeout)),
        };
        Ok(Self { service, runtime, has_answered: AtomicBool::new(false) })
    }

    pub(super) fn is_remote(&self) -> bool {
        matches!(self.service, Target::Remote(_))
    }

    /// A call on the service in this process, for a caller with a thread of its own.
    pub(super) fn local_call(&self) -> Option<Arc<Call>> {
        if let Target::Local(service) = &self.service { service.admit().ok() } else { None }
    }

    /// Lets requests name a file of the user's.
    pub(super) fn host(&self, script: Arc<Script>) -> failure::Result {
        let Target::Local(service) = &self.service else {
            return Err(Failure::bad_input(format!(
                "--server: a server is never sent a file; leave this out, or put the file in the folder of the \
                 server's --games and name it as {}",
                script.name()
            )));
        };
        service.host(script);
        Ok(())
    }

    pub(super) fn solve(&self, request: SolveRequest) -> Result<SolveResponse> {
        self.unary(request, Stub::solve, methods::solve)
    }

    pub(super) fn explain(&self, request: ExplainRequest) -> Result<ExplainResponse> {
        self.unary(request, Stub::explain, methods::explain)
    }

    pub(super) fn review(&self, request: ReviewRequest) -> Result<ReviewResponse> {
        self.unary(request, Stub::review, methods::review)
    }

    pub(super) fn choose_move(&self, request: ChooseMoveRequest) -> Result<ChooseMoveResponse> {
        self.unary(request, Stub::choose_move, methods::choose_move)
    }

    pub(super) fn generate(&self, request: GenerateRequest) -> Result<GenerateResponse> {
        self.unary(request, Stub::generate, methods::generate)
    }

    pub(super) fn list_games(&self, request: ListGamesRequest) -> Result<ListGamesResponse> {
        self.unary(request, Stub::list_games, methods::list_games)
    }

    pub(super) fn read_game(&self, request: ReadGameRequest) -> Result<ReadGameResponse> {
        self.unary(request, Stub::read_game, methods::read_game)
    }

    pub(super) fn replay(&self, request: ReplayRequest) -> Result<ReplyStream<'_, ReplayResponse>> {
        self.stream(request, Stub::replay, replay::start)
    }

    pub(super) fn batch_solve(&self, request: BatchSolveRequest) -> Result<BatchSolveResponse> {
        self.call(request, Stub::batch_solve, batch::answer)
    }

    pub(super) fn batch_explain(&self, request: BatchExplainRequest) -> Result<ReplyStream<'_, BatchExplainResponse>> {
        self.stream(request, Stub::batch_explain, batch::stream)
    }

    pub(super) fn batch_review(&self, request: BatchReviewRequest) -> Result<ReplyStream<'_, BatchReviewResponse>> {
        self.stream(request, Stub::batch_review, batch::stream)
    }

    /// Whether a server's health check says SERVING.
    pub(super) fn is_serving(&self) -> Result<bool> {
        match &self.service {
            Target::Local(_) => Ok(true),
            Target::Remote(remote) => self.wait(remote.is_serving()),
        }
    }

    fn unary<M: Request, R: Reply>(
        &self,
        request: M,
        remote: impl AsyncFnOnce(&mut Stub, M) -> Answer<R>,
        method: unary::Method<M, R>,
    ) -> Result<R> {
        self.call(request, remote, |call, output, input| unary::answer(call, output, input, method))
    }

    fn call<M: prost::Message, R>(
        &self,
        request: M,
        remote: impl AsyncFnOnce(&mut Stub, M) -> Answer<R>,
        local: impl AsyncFnOnce(Arc<Call>, AsIs, Typed<M>) -> crate::solver::Result<R>,
    ) -> Result<R> {
        self.wait(async {
            match &self.service {
                Target::Local(service) => {
                    service.call(async |call| local(call, AsIs, Typed::new(request)?).await).await
                }
                Target::Remote(server) => remote(&mut server.stub(), request).await.map(Response::into_inner),
            }
        })
    }

    fn stream<M: prost::Message, R: Send + 'static>(
        &self,
        request: M,
        remote: impl AsyncFnOnce(&mut Stub, M) -> Answer<Streaming<R>>,
        local: impl AsyncFnOnce(Arc<Call>, AsIs, Typed<M>) -> crate::solver::Result<Messages<R>>,
    ) -> Result<ReplyStream<'_, R>> {
        let messages = self.wait(async {
            match &self.service {
                Target::Local(service) => {
                    service.stream(async |call| local(call, AsIs, Typed::new(request)?).await).await
                }
                Target::Remote(server) => Ok(remote(&mut server.stub(), request).await?.into_inner().boxed()),
            }
        })?;
        Ok(ReplyStream { client: self, messages })
    }

    fn wait<T>(&self, answer: impl Future<Output = std::result::Result<T, Status>>) -> Result<T> {
        let name = match &self.service {
            Target::Local(_) => "the service",
            Target::Remote(remote) => &remote.name,
        };
        // As a trait object, so that the runtime's loop is compiled once, and not for every method.
        let mut answered = None;
        self.runtime.block_on(Box::pin(async { answered = Some(answer.await) }) as LocalBoxFuture<()>);
        let answer = answered.expect("the future has finished").inspect(|_| self.has_answered.store(true, Relaxed));
        answer.map_err(|status| CallError::new(status, name, self.has_answered.load(Relaxed)))
    }
}

/// The messages of a stream. Dropping it cancels the call.
pub(super) struct ReplyStream<'a, R> {
    client: &'a Client,
    messages: BoxStream<'static, std::result::Result<R, Status>>,
}

impl<R> Iterator for ReplyStream<'_, R> {
    type Item = Result<R>;

    fn next(&mut self) -> Option<Result<R>> {
        self.client.wait(async { self.messages.next().await.transpose() }).transpose()
    }
}
