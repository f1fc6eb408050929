//! One module per command: each builds a request and prints the reply.

pub(super) mod batch;
pub(super) mod completions;
pub(super) mod explain;
pub(super) mod games;
pub(super) mod generate;
pub(super) mod new;
pub(super) mod play;
mod progress;
pub(super) mod replay;
pub(super) mod review;
pub(super) mod solve;

use clap::Args;
use serde::Serialize;

use super::client::Client;
use super::connection::Connection;
use super::failure::Result;
use super::game_name::Audience;
use super::output::Output;

/// The flags of every command that makes one call.
#[derive(Args)]
struct Call {
    /// Print the service's reply in canonical proto3 JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    connection: Connection,
}

impl Call {
    fn client(&self) -> Result<Client> {
        Client::new(&self.connection)
    }

    fn audience(&self) -> Audience {
        if self.json { Audience::Program } else { Audience::Person }
    }

    fn print<T: Serialize>(
        &self,
        out: &mut Output,
        reply: T,
        as_text: impl FnOnce(&mut Output, T) -> Result,
    ) -> Result {
        if self.json { out.json(&reply) } else { as_text(out, reply) }
    }
}
