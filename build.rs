//! Compiles `proto/` into messages, JSON mappings, stubs and a descriptor set, without `protoc`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=proto");
    #[cfg(feature = "server")]
    protos::compile()?;
    Ok(())
}

#[cfg(feature = "server")]
mod protos {
    use std::{env, error::Error, fs, path::PathBuf};

    use tonic_build::manual;

    pub fn compile() -> Result<(), Box<dyn Error>> {
        let out_dir = PathBuf::from(env::var("OUT_DIR")?);

        let mut compiler = protox::Compiler::new(["proto"])?;
        compiler.include_source_info(true).include_imports(true);
        compiler.open_file("stonewise/v1/analysis_service.proto")?;
        let descriptors = compiler.encode_file_descriptor_set();
        fs::write(out_dir.join("descriptors.bin"), &descriptors)?;

        prost_build::Config::new().service_generator(Box::new(Stubs)).compile_fds(compiler.file_descriptor_set())?;
        pbjson_build::Builder::new().register_descriptors(&descriptors)?.build(&[".stonewise"])?;
        Ok(())
    }

    /// The client's stubs use prost messages. The server's pass encoded bytes, so that it can measure
    /// a request before decoding it, and decode it away from the async workers.
    struct Stubs;

    impl prost_build::ServiceGenerator for Stubs {
        fn generate(&mut self, service: prost_build::Service, code: &mut String) {
            let client = describe(&service, "tonic_prost::ProstCodec", |message| format!("super::{message}"));
            let server = describe(&service, "crate::grpc::codec::PassThrough", |message| {
                format!("crate::grpc::codec::Encoded<super::{message}>")
            });
            let generator = tonic_build::CodeGenBuilder::new();
            code.push_str(&generator.generate_client(&client, "").to_string());
            code.push_str(&generator.generate_server(&server, "").to_string());
        }
    }

    fn describe(service: &prost_build::Service, codec: &str, rust_type: impl Fn(&str) -> String) -> manual::Service {
        let mut described = manual::Service::builder().name(&service.name).package(&service.package);
        for method in &service.methods {
            let builder = manual::Method::builder()
                .name(&method.name)
                .route_name(&method.proto_name)
                .input_type(rust_type(&method.input_type))
                .output_type(rust_type(&method.output_type))
                .codec_path(codec);
            described =
                described.method(if method.server_streaming { builder.server_streaming() } else { builder }.build());
        }
        described.build()
    }
}
