//! BatchSolve: items are shared out among the heavy lane's workers, which queue again after each
//! short turn so that a long batch does not shut other calls out.

use std::iter::Enumerate;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError, RwLock};

use futures_util::future::try_join_all;

use super::escalate;
use crate::grpc::call::{Call, Held};
use crate::grpc::codec::Encoded;
use crate::grpc::lanes::{INLINE_STEPS, LIGHT_STEPS};
use crate::grpc::payload::{self, Payload};
use crate::grpc::status;
use crate::proto::{self, batch_result::Result as Answer};
use crate::service::{convert, methods};
use crate::solver::{Budget, Reason, Result};

const RESULTS_FIELD: u32 = 1;
const STEPS_PER_ITEM: u64 = 500;
/// An encoded result at its longest, twice: as made, and in order.
const BYTES_PER_RESULT: usize = 2 * 400;

/// Encoded results, in the order in which they were made.
#[derive(Default)]
struct Results {
    bytes: Vec<u8>,
    places: Vec<(usize, Range<usize>)>,
}

impl Results {
    fn add(&mut self, index: usize, solved: Result<proto::SolveResponse>) -> Result<()> {
        let answer = solved.map(Answer::Solution).or_else(|error| status::item_error(error).map(Answer::Error))?;
        let start = self.bytes.len();
        prost::encoding::message::encode(RESULTS_FIELD, &proto::BatchResult { result: Some(answer) }, &mut self.bytes);
        self.places.push((index, start..self.bytes.len()));
        Ok(())
    }
}

struct Batch {
    call: Arc<Call>,
    pending: Mutex<Enumerate<std::vec::IntoIter<proto::SolveRequest>>>,
    /// Shared by items that run side by side, and taken whole by one that must run alone.
    company: RwLock<()>,
    _held: Held,
}

pub(super) async fn solve(payload: Payload) -> Result<Encoded<proto::BatchSolveResponse>> {
    let (call, is_short) = (payload.call.clone(), payload.min_steps() <= INLINE_STEPS);
    let decode = |request: proto::BatchSolveRequest, held, _: &Arc<Call>, _| Ok((request.requests, held));
    let (items, mut held) = escalate(payload, decode).await?;
    let (count, lanes) = (items.len(), &call.shared.lanes);
    held.grow(count * BYTES_PER_RESULT)?;

    if is_short && call.shared.limits.work_budget >= LIGHT_STEPS && !call.is_compressed() {
        let (items, budget) = (items.clone(), call.budget(LIGHT_STEPS));
        if let Some(results) = lanes.light.run(move || solve_if_light(items, budget)).await? {
            return payload::checked(results.bytes);
        }
    }

    let _place = lanes.heavy.admit()?;
    let batch = Arc::new(Batch {
        call: call.clone(),
        pending: Mutex::new(items.into_iter().enumerate()),
        company: RwLock::new(()),
        _held: held,
    });
    let workers = (0..lanes.heavy.width.min(count)).map(|_| async {
        let mut results = Results::default();
        while batch.pending().len() > 0 {
            let batch = batch.clone();
            results = lanes.heavy.take_turn(move || batch.work(results)).await?;
        }
        Ok::<_, crate::solver::Error>(results)
    });
    let mut in_order = vec![&[][..]; count];
    let shares = try_join_all(workers).await?;
    for share in &shares {
        share.places.iter().for_each(|(index, place)| in_order[*index] = &share.bytes[place.clone()]);
    }
    payload::checked(in_order.concat())
}

/// The results, if all items together fit in one budget.
fn solve_if_light(items: Vec<proto::SolveRequest>, mut budget: Budget) -> Result<Option<Results>> {
    let mut results = Results::default();
    for (index, item) in items.into_iter().enumerate() {
        match budget.spend(STEPS_PER_ITEM).and_then(|()| methods::solve(item, &mut budget)) {
            Err(error) if error.reason() == Reason::WorkLimit => return Ok(None),
            solved => results.add(index, solved)?,
        }
    }
    Ok(Some(results))
}

impl Batch {
    fn pending(&self) -> std::sync::MutexGuard<'_, Enumerate<std::vec::IntoIter<proto::SolveRequest>>> {
        self.pending.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// An item that finds no memory beside the batch's others tries again alone, so that its answer
    /// does not depend on the number of workers.
    fn solve(&self, item: proto::SolveRequest, budget: &mut Budget) -> Result<proto::SolveResponse> {
        budget.spend(1)?;
        let game = convert::played(item.game, &item.moves, budget)?;
        let beside_others = self.company.read().map(|_shared| game.solve(budget)).map_err(|_| status::internal())?;
        match beside_others {
            Err(error) if matches!(error.reason(), Reason::MemoryLimit | Reason::ServerBusy) => {
                let _alone = self.company.write().map_err(|_| status::internal())?;
                budget.renew();
                game.solve(budget)
            }
            solved => solved,
        }
        .map(Into::into)
    }

    /// One turn: items until a light call's worth of work is done.
    fn work(&self, mut results: Results) -> Result<Results> {
        let (mut budget, mut spent) = (self.call.budget(self.call.shared.limits.work_budget), 0);
        while spent < LIGHT_STEPS {
            let Some((index, item)) = self.pending().next() else { break };
            results.add(index, self.solve(item, &mut budget))?;
            spent += STEPS_PER_ITEM + budget.renew();
        }
        Ok(results)
    }
}
