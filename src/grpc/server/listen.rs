//! Sockets.

use std::convert::Infallible;
use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use futures_util::stream::{self, Stream, StreamExt};
use tokio::net::{TcpListener, TcpStream};

const DEFAULT_PORT: u16 = 50051;
/// An error such as running out of file descriptors would otherwise repeat at full speed.
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(50);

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

pub(super) fn accept(listeners: Vec<TcpListener>) -> impl Stream<Item = Result<TcpStream, Infallible>> {
    stream::select_all(listeners.into_iter().map(|listener| {
        stream::unfold(listener, |listener| async {
            loop {
                // Without nodelay, a short stream waits 40 ms for an acknowledgement.
                match listener.accept().await.and_then(|(socket, _)| socket.set_nodelay(true).map(|()| socket)) {
                    Ok(socket) => return Some((Ok(socket), listener)),
                    Err(cause) => tracing::warn!(target: "stonewise", %cause, "cannot accept a connection"),
                }
                tokio::time::sleep(PAUSE_AFTER_ERROR).await;
            }
        })
        .boxed()
    }))
}
