//! Refuses a call that has no valid token, or that finds the service draining or out of memory.

use std::sync::Arc;

use super::{Admitted, Answer, Handler, Layer, Rpc};
use crate::server::Shared;
use crate::service::Service;

pub(super) struct Admit(Arc<Service>);

impl Admit {
    pub(super) fn new(shared: &Shared) -> Self {
        Self(shared.service.clone())
    }
}

impl Layer for Admit {
    type Takes = Rpc;
    type Passes = Admitted;

    async fn handle(&self, Rpc { http, wire, deadline, caller, .. }: Rpc, next: &impl Handler<Admitted>) -> Answer {
        let call = self.0.admit(caller?)?;
        next.handle(Admitted { http, wire, deadline, call }).await
    }
}
