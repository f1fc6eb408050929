//! Sockets.

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use futures_util::stream::{self, Stream};
use tokio::net::{TcpListener, TcpStream};

const DEFAULT_PORT: u16 = 50051;

/// Binds every address that `address` names, on one port. An address family that this machine
/// lacks is skipped, as long as another is bound.
pub(super) async fn bind(address: Option<&str>, flag: &str) -> Result<Vec<TcpListener>, String> {
    let mut addresses: Vec<SocketAddr> = match address {
        None => vec![(Ipv4Addr::LOCALHOST, DEFAULT_PORT).into(), (Ipv6Addr::LOCALHOST, DEFAULT_PORT).into()],
        Some(name) => tokio::net::lookup_host(name)
            .await
            .map_err(|cause| format!("{flag} {name:?}: {cause}; give a host and port, such as 127.0.0.1:50051"))?
            .collect(),
    };
    addresses.sort();
    addresses.dedup();

    let (mut listeners, mut failure) = (Vec::<TcpListener>::new(), format!("{flag} names no address"));
    for mut address in addresses {
        if let Some(bound) = listeners.first().and_then(|first| first.local_addr().ok()) {
            address.set_port(bound.port());
        }
        match TcpListener::bind(address).await {
            Ok(listener) => listeners.push(listener),
            Err(cause) if cause.kind() == io::ErrorKind::AddrInUse => {
                return Err(format!(
                    "cannot listen on {address}: the port is in use; stop the other program, or choose another \
                     port with {flag}"
                ));
            }
            Err(cause) => failure = format!("cannot listen on {address}: {cause}; choose another address with {flag}"),
        }
    }
    if listeners.is_empty() { Err(failure) } else { Ok(listeners) }
}

/// A socket and its peer's address, or why there was none, such as too many open files.
pub(super) fn accept(listeners: Vec<TcpListener>) -> impl Stream<Item = io::Result<(TcpStream, SocketAddr)>> + Unpin {
    stream::select_all(
        listeners.into_iter().map(|listener| stream::poll_fn(move |context| listener.poll_accept(context).map(Some))),
    )
}
