//! Refuses a call that has no valid token, or that finds the service draining or out of memory.

use std::sync::Arc;

use super::{Admitted, Answer, Handler, Identified, Layer};
use crate::server::Shared;
use crate::service::Service;

pub(super) struct Admit(Arc<Service>);

impl Admit {
    pub(super) fn new(shared: &Shared) -> Self {
        Self(shared.service.clone())
    }
}

impl Layer for Admit {
    type Takes = Identified;
    type Passes = Admitted;

    async fn handle(&self, Identified { rpc, caller }: Identified, next: &impl Handler<Admitted>) -> Answer {
        let call = self.0.admit(caller?)?;
        next.handle(Admitted { http: rpc.http, wire: rpc.wire, deadline: rpc.deadline, call }).await
    }
}
