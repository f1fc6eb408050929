//! A server, over gRPC.

use std::time::Duration;

use tonic::metadata::AsciiMetadataValue;
use tonic::service::Interceptor;
use tonic::service::interceptor::InterceptedService;
use tonic::transport::Channel;
use tonic::{Request, Status};
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::{HealthCheckRequest, health_client::HealthClient};

use crate::cli::connection::Connection;
use crate::cli::failure;
use crate::proto::analysis_service_client::AnalysisServiceClient;

type Transport = InterceptedService<Channel, Headers>;
pub(super) type Stub = AnalysisServiceClient<Transport>;

pub(super) struct Remote {
    /// As the user wrote it.
    pub name: String,
    transport: Transport,
}

impl Remote {
    pub(super) fn new(connection: &Connection, server: &str) -> failure::Result<Self> {
        let channel = connection.endpoint(server)?.connect_lazy();
        let headers = Headers { authorization: connection.authorization()?, timeout: connection.timeout };
        Ok(Self { name: server.into(), transport: InterceptedService::new(channel, headers) })
    }

    pub(super) fn stub(&self) -> Stub {
        Stub::new(self.transport.clone())
    }

    pub(super) async fn is_serving(&self) -> Result<bool, Status> {
        let reply = HealthClient::new(self.transport.clone()).check(HealthCheckRequest::default()).await?;
        Ok(reply.get_ref().status() == ServingStatus::Serving)
    }
}

#[derive(Clone)]
pub(super) struct Headers {
    authorization: Option<AsciiMetadataValue>,
    timeout: Option<Duration>,
}

impl Interceptor for Headers {
    fn call(&mut self, mut request: Request<()>) -> Result<Request<()>, Status> {
        if let Some(authorization) = &self.authorization {
            request.metadata_mut().insert("authorization", authorization.clone());
        }
        if let Some(timeout) = self.timeout {
            request.set_timeout(timeout);
        }
        Ok(request)
    }
}
