//! `stonewise health`.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use crate::cli::client::Client;
use crate::cli::connection::Connection;
use crate::cli::failure::{Exit, Failure, Result};
use crate::cli::output::Output;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
#[command(mut_arg("server", |flag| flag.help("The server to ask [default: the one at STONEWISE_LISTEN, or localhost:50051]")))]
#[command(mut_arg("timeout", |flag| flag.help("Give up after this long [default: 5s]")))]
pub(in crate::cli) struct Health {
    #[command(flatten)]
    connection: Connection,
}

impl Health {
    pub(in crate::cli) fn run(mut self, out: &mut Output) -> Result {
        let listen = std::env::var("STONEWISE_LISTEN").ok();
        let server = self.connection.server.get_or_insert_with(|| own_address(listen)).clone();
        self.connection.timeout.get_or_insert(DEFAULT_TIMEOUT);
        if !Client::new(&self.connection)?.is_serving()? {
            return Err(Failure::new(Exit::Unreachable, format!("{server} is not serving; it is shutting down")));
        }
        out.line("serving")
    }
}

/// Where a server with this setting can be reached from its own machine or container.
fn own_address(listen: Option<String>) -> String {
    let Some(listen) = listen else { return "localhost:50051".into() };
    match listen.parse::<SocketAddr>() {
        Ok(SocketAddr::V4(any)) if any.ip().is_unspecified() => format!("{}:{}", Ipv4Addr::LOCALHOST, any.port()),
        Ok(SocketAddr::V6(any)) if any.ip().is_unspecified() => format!("[{}]:{}", Ipv6Addr::LOCALHOST, any.port()),
        _ => listen,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_server_on_every_address_is_asked_on_loopback() {
        let listen = [Some("0.0.0.0:7"), Some("[::]:7"), Some("localhost:7"), None];
        let asked = listen.map(|listen| super::own_address(listen.map(String::from)));
        assert_eq!(asked, ["127.0.0.1:7", "[::1]:7", "localhost:7", "localhost:50051"]);
    }
}
