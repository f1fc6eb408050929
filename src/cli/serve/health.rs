//! `stonewise health`.

use crate::cli::client::Client;
use crate::cli::connection::Connection;
use crate::cli::failure::Result;
use crate::cli::output::Output;
use crate::proto::ListGamesRequest;

#[derive(clap::Args)]
pub(in crate::cli) struct Health {
    #[command(flatten)]
    connection: Connection,
}

impl Health {
    pub(in crate::cli) fn run(self, out: &mut Output) -> Result {
        Client::new(&self.connection)?.call(async |stub| stub.list_games(ListGamesRequest {}).await)?;
        out.line("serving")
    }
}
