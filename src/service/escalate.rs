//! Finds the cheapest lane that can finish a piece of work.

use std::sync::Arc;

use super::exchange::UnreadRequest;
use super::lanes::{INLINE_STEPS, LIGHT_STEPS};
use super::{Call, Held};
use crate::solver::{Budget, Reason, Result};

/// Reads the request and runs `work` inline, then in the light lane, then in the heavy one, each
/// time within that lane's steps. The cost of a request need not be guessed, and a false start
/// wastes at most a hundredth of the next lane's allowance.
pub(super) async fn escalate<M, I: UnreadRequest<M>, T: Send + 'static>(
    call: &Arc<Call>,
    input: I,
    work: impl Fn(M, Held, &Arc<Call>, Budget) -> Result<T> + Copy + Send + 'static,
) -> Result<T> {
    let all_steps = call.limits().work_budget;
    let attempt = |input: I, lane_steps: u64| {
        let call = call.clone();
        move || {
            let mut budget = call.budget(lane_steps.min(all_steps));
            let (request, held) = input.read(&call, &mut budget)?;
            work(request, held, &call, budget)
        }
    };
    let is_final = |result: &Result<T>, lane_steps| {
        lane_steps >= all_steps || !result.as_ref().is_err_and(|error| error.reason() == Reason::WorkLimit)
    };

    if input.min_steps() <= INLINE_STEPS {
        let result = attempt(input.clone(), INLINE_STEPS)();
        if is_final(&result, INLINE_STEPS) {
            return result;
        }
    }
    if input.min_steps() <= LIGHT_STEPS {
        let result = call.light().run(attempt(input.clone(), LIGHT_STEPS)).await;
        if is_final(&result, LIGHT_STEPS) {
            return result;
        }
    }
    call.heavy().run(attempt(input, all_steps)).await
}
