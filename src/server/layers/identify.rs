//! Finds whose token a call carries. A refusal is only noted here, since health needs no token and
//! a refused call must still be recorded.

use std::sync::Arc;

use super::{Answer, Handler, Identified, Layer, Rpc};
use crate::server::{Credentials, Shared};

pub(super) struct Identify(Arc<Credentials>);

impl Identify {
    pub(super) fn new(shared: &Shared) -> Self {
        Self(shared.credentials.clone())
    }
}

impl Layer for Identify {
    type Takes = Rpc;
    type Passes = Identified;

    fn handle(&self, rpc: Rpc, next: &impl Handler<Identified>) -> impl Future<Output = Answer> + Send {
        let caller = self.0.identify(rpc.http.headers()).unwrap_or_else(|| Ok(rpc.peer.caller.clone()));
        next.handle(Identified { rpc, caller })
    }
}
