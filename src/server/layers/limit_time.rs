//! Ends a call whose reply, or first message, is not ready by its deadline.

use super::{Admitted, Answer, Handler, Layer};

pub(super) struct LimitTime;

impl Layer for LimitTime {
    type Takes = Admitted;
    type Passes = Admitted;

    async fn handle(&self, request: Admitted, next: &impl Handler<Admitted>) -> Answer {
        request.deadline.limit_answer(next.handle(request)).await?
    }
}
