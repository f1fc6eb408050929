//! What the standard health service reports.

mod list;

use tonic_health::ServingStatus;
use tonic_health::pb::health_server::HealthServer;
use tonic_health::server::{HealthReporter, HealthService};

pub(super) use self::list::descriptors;
use crate::proto;

fn names() -> [String; 2] {
    [String::new(), proto::SERVICE.into()]
}

#[derive(Clone)]
pub(super) struct Health(HealthReporter);

impl Health {
    pub(super) async fn serving() -> Self {
        let health = Self(HealthReporter::new());
        health.set(ServingStatus::Serving).await;
        health
    }

    pub(super) fn service(&self) -> HealthServer<HealthService> {
        HealthServer::new(HealthService::from_health_reporter(self.0.clone()))
    }

    pub(super) async fn stop_serving(&self) {
        self.set(ServingStatus::NotServing).await;
    }

    /// An open Watch stream would keep its connection from closing.
    pub(super) async fn end_watches(mut self) {
        for name in names() {
            self.0.clear_service_status(&name).await;
        }
    }

    async fn set(&self, status: ServingStatus) {
        for name in names() {
            self.0.set_service_status(name, status).await;
        }
    }
}
