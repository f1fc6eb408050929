//! Gets an answer for every request, whatever the server's limits on one call.

use std::thread;
use std::time::Duration;

use tonic::Code;
use tonic_types::StatusExt;

use super::requests::Parsed;
use crate::cli::client::{CallError, Client};
use crate::cli::failure::{Exit, Failure, Result};
use crate::proto::batch_result::Result as Answer;
use crate::proto::{BatchResult, BatchSolveRequest, ItemError, SolveRequest};

/// With doubling pauses, about 13 s of patience for a server that is full.
const RETRIES: u32 = 6;
const FIRST_PAUSE: Duration = Duration::from_millis(200);

/// One result for each of `lines`, in order.
pub(super) fn answer(client: &Client, lines: Vec<Parsed>) -> Result<Vec<BatchResult>> {
    let mut requests = Vec::new();
    let faults: Vec<_> = lines.into_iter().map(|line| line.map(|request| requests.push(request)).err()).collect();
    let mut solved = solve(client, &requests)?.into_iter();
    Ok(faults.into_iter().filter_map(|fault| fault.map(failed).or_else(|| solved.next())).collect())
}

fn failed(error: ItemError) -> BatchResult {
    BatchResult { result: Some(Answer::Error(error)) }
}

/// A call that is too much as a whole is halved, until the fault belongs to one request.
fn solve(client: &Client, requests: &[SolveRequest]) -> Result<Vec<BatchResult>> {
    if requests.is_empty() {
        return Ok(Vec::new());
    }
    match call(client, requests) {
        Ok(results) if results.len() == requests.len() => Ok(results),
        Ok(_) => Err(Failure::new(Exit::Other, "the server did not answer each request; check --server")),
        Err(error) if Exit::from(error.status.code()) != Exit::Limit => Err(error.into()),
        Err(_) if requests.len() > 1 => {
            let (front, back) = requests.split_at(requests.len() / 2);
            Ok([solve(client, front)?, solve(client, back)?].concat())
        }
        Err(error) => {
            match error.status.get_details_error_info().filter(|_| error.status.code() == Code::ResourceExhausted) {
                Some(info) => {
                    let (code, message) = (error.status.code().into(), error.status.message().into());
                    Ok(vec![failed(ItemError { code, message, reason: info.reason })])
                }
                // Running out of time says nothing lasting about the request, so it is left for --resume.
                None => Err(error.into()),
            }
        }
    }
}

fn call(client: &Client, requests: &[SolveRequest]) -> std::result::Result<Vec<BatchResult>, CallError> {
    let mut pauses = (0..RETRIES).map(|retry| FIRST_PAUSE * (1 << retry));
    loop {
        let request = BatchSolveRequest { requests: requests.to_vec() };
        match (client.batch_solve(request), pauses.next()) {
            (Err(error), Some(pause)) if error.status.get_details_retry_info().is_some() => thread::sleep(pause),
            (reply, _) => return reply.map(|reply| reply.results),
        }
    }
}
