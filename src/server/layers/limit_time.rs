//! Ends a call whose reply, or first message, is not ready by its deadline or by the end of the grace period.

use tokio_util::sync::CancellationToken;

use super::{Admitted, Answer, Handler, Layer};
use crate::server::Shared;
use crate::solver::{Error, Reason};

pub(super) struct LimitTime {
    grace_over: CancellationToken,
}

impl LimitTime {
    pub(super) fn new(shared: &Shared) -> Self {
        Self { grace_over: shared.grace_over.clone() }
    }
}

impl Layer for LimitTime {
    type Takes = Admitted;
    type Passes = Admitted;

    async fn handle(&self, request: Admitted, next: &impl Handler<Admitted>) -> Answer {
        tokio::select! {
            biased;
            answer = request.deadline.limit_answer(next.handle(request)) => answer?,
            // A connection that only closed would leave its client to guess why.
            () = self.grace_over.cancelled() => {
                let message = "the server shut down before the call had finished; retry on another replica";
                Err(Error::new(Reason::ShuttingDown, message).into())
            }
        }
    }
}
