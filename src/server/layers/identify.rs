//! Finds whose token a call carries. A refusal is only noted here, since health needs no token and
//! a refused call must still be recorded.

use std::sync::Arc;

use super::{Answer, Handler, Layer, Rpc};
use crate::server::{Credentials, Shared};

pub(super) struct Identify(Arc<Credentials>);

impl Identify {
    pub(super) fn new(shared: &Shared) -> Self {
        Self(shared.credentials.clone())
    }
}

impl Layer for Identify {
    type Takes = Rpc;
    type Passes = Rpc;

    fn handle(&self, mut request: Rpc, next: &impl Handler<Rpc>) -> impl Future<Output = Answer> + Send {
        if let Some(caller) = self.0.identify(request.http.headers()) {
            request.caller = caller;
        }
        next.handle(request)
    }
}
