//! Health's List, which tonic-health has neither in its server nor in its descriptors.

use std::collections::BTreeMap;

use http::{Request, Response};
use prost::Message;
use prost_types::field_descriptor_proto::{Label, Type};
use prost_types::{DescriptorProto, FieldDescriptorProto, FileDescriptorSet, MessageOptions, MethodDescriptorProto};
use tonic::body::Body;
use tonic::codec::CompressionEncoding::Gzip;
use tonic::server::Grpc;
use tonic_health::pb::health_server::Health as _;
use tonic_health::pb::{HealthCheckRequest, HealthCheckResponse};
use tonic_health::server::HealthService;
use tonic_prost::ProstCodec;
use tower::service_fn;

use super::{Health, names};

#[derive(Message)]
struct HealthListResponse {
    #[prost(btree_map = "string, message", tag = "1")]
    statuses: BTreeMap<String, HealthCheckResponse>,
}

impl Health {
    /// What Check would say of each name.
    pub(in crate::server) async fn list(&self, request: Request<Body>, max_request_bytes: usize) -> Response<Body> {
        let checks = &HealthService::from_health_reporter(self.0.clone());
        let list = service_fn(|_: tonic::Request<()>| async move {
            let mut statuses = BTreeMap::new();
            for service in names() {
                let check = tonic::Request::new(HealthCheckRequest { service: service.clone() });
                statuses.extend(checks.check(check).await.ok().map(|status| (service, status.into_inner())));
            }
            Ok(tonic::Response::new(HealthListResponse { statuses }))
        });
        let server = Grpc::new(ProstCodec::<HealthListResponse, ()>::default());
        server.accept_compressed(Gzip).max_decoding_message_size(max_request_bytes).unary(list, request).await
    }
}

/// tonic-health's descriptors with List added, for reflection.
pub(in crate::server) fn descriptors() -> FileDescriptorSet {
    let full_name = |name: &str| Some(format!(".grpc.health.v1.{name}"));
    let message = |name: &str, field| DescriptorProto { name: Some(name.into()), field, ..Default::default() };
    let field = |name: &str, number, label: Label, message: Option<&str>| FieldDescriptorProto {
        name: Some(name.into()),
        json_name: Some(name.into()),
        number: Some(number),
        label: Some(label.into()),
        r#type: Some(message.map_or(Type::String, |_| Type::Message).into()),
        type_name: message.and_then(full_name),
        ..Default::default()
    };
    let pair =
        [field("key", 1, Label::Optional, None), field("value", 2, Label::Optional, Some("HealthCheckResponse"))];
    let options = Some(MessageOptions { map_entry: Some(true), ..Default::default() });
    let entry = DescriptorProto { options, ..message("StatusesEntry", pair.into()) };
    let statuses = field("statuses", 1, Label::Repeated, Some("HealthListResponse.StatusesEntry"));
    let response = DescriptorProto { nested_type: vec![entry], ..message("HealthListResponse", vec![statuses]) };

    let mut set = FileDescriptorSet::decode(tonic_health::pb::FILE_DESCRIPTOR_SET).expect("the descriptors are valid");
    let file = &mut set.file[0];
    file.message_type.extend([message("HealthListRequest", Vec::new()), response]);
    file.service[0].method.push(MethodDescriptorProto {
        name: Some("List".into()),
        input_type: full_name("HealthListRequest"),
        output_type: full_name("HealthListResponse"),
        ..Default::default()
    });
    set
}
