//! Gets an answer for every request, whatever the server's limits on one call, and across restarts.

use std::error::Error;
use std::sync::Once;
use std::thread;
use std::time::Duration;

use tonic::{Code, Status};
use tonic_types::StatusExt;

use super::method::{Answer, Method};
use crate::cli::client::{CallError, Client};
use crate::cli::failure::{Exit, Failure, Result};
use crate::cli::output;
use crate::proto::ItemError;

/// With doubling pauses, about 13 s of patience for a server that is full or away.
const RETRIES: u32 = 6;
const FIRST_PAUSE: Duration = Duration::from_millis(200);
/// After about 1.4 s, a wait is worth a word.
const QUIET_RETRIES: u32 = 3;

/// Hands `receive` an answer for each of `requests`, in order and as they arrive.
///
/// A call that breaks off is carried on from its first unanswered request. One that is too much as
/// a whole is halved, until the fault belongs to one request.
pub(in crate::cli) fn answer<M: Method>(
    client: &Client,
    mut requests: &[M],
    mut receive: impl FnMut(Vec<Answer<M>>) -> Result,
) -> Result {
    let (mut call_len, mut retries) = (requests.len(), 0);
    while !requests.is_empty() {
        let sent = &requests[..call_len.min(requests.len())];
        let (mut answered, error) = call(client, sent, &mut receive)?;
        match error {
            None => call_len = call_len.saturating_mul(2),
            Some(_) if answered > 0 => {}
            Some(error) if is_passing(&error.status) && retries < RETRIES => {
                pause(retries);
                retries += 1;
            }
            Some(error) if Exit::from(error.status.code()) != Exit::Limit => return Err(error.into()),
            Some(_) if sent.len() > 1 => call_len = sent.len() / 2,
            Some(error) => {
                receive(vec![Err(item_error(&error.status).ok_or(error)?)])?;
                answered = 1;
            }
        }
        if answered > 0 {
            (requests, retries) = (&requests[answered..], 0);
        }
    }
    Ok(())
}

/// How many were answered, and why the call broke off if it did.
fn call<M: Method>(
    client: &Client,
    requests: &[M],
    receive: &mut impl FnMut(Vec<Answer<M>>) -> Result,
) -> Result<(usize, Option<CallError>)> {
    let miscount = || Failure::new(Exit::Other, "the server did not answer each request once; check --server");
    let mut answered = 0;
    for message in M::send(client, requests.to_vec()).unwrap_or_else(|error| Box::new(std::iter::once(Err(error)))) {
        match message {
            Ok(answers) if answered + answers.len() > requests.len() => return Err(miscount()),
            Ok(answers) => {
                answered += answers.len();
                receive(answers)?;
            }
            Err(error) => return Ok((answered, Some(error))),
        }
    }
    if answered == requests.len() { Ok((answered, None)) } else { Err(miscount()) }
}

/// tonic reports a connection that broke during a call as Unknown, with the cause as its source.
fn is_passing(status: &Status) -> bool {
    status.code() == Code::Unavailable || status.code() == Code::Unknown && status.source().is_some()
}

fn pause(retries: u32) {
    static TOLD: Once = Once::new();
    if retries == QUIET_RETRIES {
        TOLD.call_once(|| output::tell("note: the server is busy or out of reach; trying again"));
    }
    thread::sleep(FIRST_PAUSE * (1 << retries));
}

/// Running out of time says nothing lasting about a request, so that is left for `--resume`.
fn item_error(status: &Status) -> Option<ItemError> {
    let info = status.get_details_error_info().filter(|_| status.code() == Code::ResourceExhausted)?;
    Some(ItemError { code: status.code().into(), message: status.message().into(), reason: info.reason })
}
