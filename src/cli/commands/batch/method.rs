//! What tells Solve, Explain and Review apart in a batch.

use crate::cli::client::{CallError, Client};
use crate::proto::{self, ItemError};
use crate::service::batch::Item;

pub(in crate::cli) type Answer<M> = Result<<M as Item>::Reply, ItemError>;
/// The answers in each message of a call.
type Messages<'a, M> = Box<dyn Iterator<Item = Result<Vec<Answer<M>>, CallError>> + 'a>;

/// A request that has a batch method.
pub(in crate::cli) trait Method: Item {
    /// The member of a result that holds the reply.
    const KEY: &str;

    fn position(&mut self) -> (&mut Option<proto::Game>, &mut Vec<proto::Move>);

    fn send(client: &Client, requests: Vec<Self>) -> Result<Messages<'_, Self>, CallError>;

    /// Whether an illegal move is part of the reply, and no error.
    fn stops_at_illegal(&self) -> bool {
        false
    }

    /// The reply's illegal move, if it is the one at `index`.
    fn illegal_move(_reply: &mut Self::Reply, _index: usize) -> Option<&mut ItemError> {
        None
    }
}

/// A result that is neither is left out, and so shows as a missing answer.
macro_rules! answers {
    ($message:expr, $oneof:ident::$success:ident) => {
        Vec::from_iter($message.results.into_iter().filter_map(|item| match item.result? {
            proto::$oneof::Result::$success(reply) => Some(Ok(reply)),
            proto::$oneof::Result::Error(error) => Some(Err(error)),
        }))
    };
}

impl Method for proto::SolveRequest {
    const KEY: &str = "solution";

    fn position(&mut self) -> (&mut Option<proto::Game>, &mut Vec<proto::Move>) {
        (&mut self.game, &mut self.moves)
    }

    fn send(client: &Client, requests: Vec<Self>) -> Result<Messages<'_, Self>, CallError> {
        let message = client.batch_solve(proto::BatchSolveRequest { requests })?;
        Ok(Box::new(std::iter::once(Ok(answers!(message, batch_result::Solution)))))
    }
}

impl Method for proto::ExplainRequest {
    const KEY: &str = "explanation";

    fn position(&mut self) -> (&mut Option<proto::Game>, &mut Vec<proto::Move>) {
        (&mut self.game, &mut self.moves)
    }

    fn send(client: &Client, requests: Vec<Self>) -> Result<Messages<'_, Self>, CallError> {
        let messages = client.batch_explain(proto::BatchExplainRequest { requests })?;
        Ok(Box::new(messages.map(|message| Ok(answers!(message?, explain_result::Explanation)))))
    }
}

impl Method for proto::ReviewRequest {
    const KEY: &str = "review";

    fn position(&mut self) -> (&mut Option<proto::Game>, &mut Vec<proto::Move>) {
        (&mut self.game, &mut self.moves)
    }

    fn send(client: &Client, requests: Vec<Self>) -> Result<Messages<'_, Self>, CallError> {
        let messages = client.batch_review(proto::BatchReviewRequest { requests })?;
        Ok(Box::new(messages.map(|message| Ok(answers!(message?, review_result::Review)))))
    }

    fn stops_at_illegal(&self) -> bool {
        self.stop_at_illegal
    }

    fn illegal_move(reply: &mut Self::Reply, index: usize) -> Option<&mut ItemError> {
        reply.illegal_move.as_mut().filter(|_| reply.rounds.len() == index)
    }
}
