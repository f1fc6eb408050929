//! What tells the batch methods apart.

use prost::Message;

use crate::proto::{self, ItemError};
use crate::service::exchange::{Reply, Request};
use crate::service::{methods, unary};

/// A request of which a batch may hold many.
pub(crate) trait Item: Request {
    type Reply: Reply;

    const METHOD: unary::Method<Self, Self::Reply>;
}

impl Item for proto::SolveRequest {
    type Reply = proto::SolveResponse;

    const METHOD: unary::Method<Self, Self::Reply> = methods::solve;
}

impl Item for proto::ExplainRequest {
    type Reply = proto::ExplainResponse;

    const METHOD: unary::Method<Self, Self::Reply> = methods::explain;
}

impl Item for proto::ReviewRequest {
    type Reply = proto::ReviewResponse;

    const METHOD: unary::Method<Self, Self::Reply> = methods::review;
}

/// A request that holds many requests of one unary method.
pub(crate) trait Batch: Request {
    type Item: Item;
    /// An item's reply or its error.
    type Result: Message + 'static;
    type Reply: Reply;

    fn into_items(self) -> Vec<Self::Item>;
    fn result(answer: Result<<Self::Item as Item>::Reply, ItemError>) -> Self::Result;
    fn reply(results: Vec<Self::Result>) -> Self::Reply;
}

macro_rules! batch_method {
    ($request:ident of $item:ident => $reply:ident of $result:ident: $oneof:ident::$success:ident) => {
        impl Batch for proto::$request {
            type Item = proto::$item;
            type Result = proto::$result;
            type Reply = proto::$reply;

            fn into_items(self) -> Vec<Self::Item> {
                self.requests
            }

            fn result(answer: Result<<Self::Item as Item>::Reply, ItemError>) -> Self::Result {
                let result = answer.map_or_else(proto::$oneof::Result::Error, proto::$oneof::Result::$success);
                Self::Result { result: Some(result) }
            }

            fn reply(results: Vec<Self::Result>) -> Self::Reply {
                Self::Reply { results }
            }
        }
    };
}

batch_method!(BatchSolveRequest of SolveRequest => BatchSolveResponse of BatchResult: batch_result::Solution);
batch_method!(BatchExplainRequest of ExplainRequest => BatchExplainResponse of ExplainResult: explain_result::Explanation);
batch_method!(BatchReviewRequest of ReviewRequest => BatchReviewResponse of ReviewResult: review_result::Review);
