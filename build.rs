//! Compiles `proto/` into messages, JSON mappings, schemas, stubs and a descriptor set, without `protoc`, and lists
//! the built-in problems' files.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=proto");
    #[cfg(feature = "server")]
    protos::compile()?;
    #[cfg(feature = "script")]
    problem_files::list()?;
    Ok(())
}

#[cfg(feature = "script")]
mod problem_files {
    use std::{env, error::Error, fs, path::PathBuf};

    const FOLDER: &str = "src/problems/files";

    /// Writes a slice of each file's name and text, by site and then by number.
    pub fn list() -> Result<(), Box<dyn Error>> {
        println!("cargo::rerun-if-changed={FOLDER}");
        let mut names = Vec::new();
        for entry in fs::read_dir(FOLDER)? {
            names.extend(entry?.file_name().to_string_lossy().strip_suffix(".lua").map(str::to_owned));
        }
        names.sort_by_cached_key(|name| {
            let (words, rest) = name.split_at(name.find(|first: char| first.is_ascii_digit()).unwrap_or(name.len()));
            (words.to_owned(), rest.bytes().take_while(u8::is_ascii_digit).count(), rest.to_owned())
        });
        let entry = |name| {
            format!("({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{FOLDER}/{name}.lua\"))),")
        };
        let entries: String = names.iter().map(entry).collect();
        Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("problem_files.rs"), format!("&[{entries}]"))?)
    }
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
        fs::write(out_dir.join("schemas.rs"), super::schemas::all(&compiler.descriptor_pool()))?;

        let stubs = Box::new(Stubs { server_file: out_dir.join("server.rs") });
        let mut messages = prost_build::Config::new();
        messages.enable_type_names().service_generator(stubs).compile_fds(compiler.file_descriptor_set())?;
        pbjson_build::Builder::new().register_descriptors(&descriptors)?.build(&[".stonewise"])?;
        Ok(())
    }

    /// The client's stubs go with the messages. The server's go in a file of their own, and pass
    /// encoded bytes, so that a request is measured before it is decoded, away from the async workers.
    struct Stubs {
        server_file: PathBuf,
    }

    impl prost_build::ServiceGenerator for Stubs {
        fn generate(&mut self, service: prost_build::Service, code: &mut String) {
            let generator = tonic_build::CodeGenBuilder::new();
            let client = describe(&service, "tonic_prost::ProstCodec", "MESSAGE");
            code.push_str(&generator.generate_client(&client, "").to_string());
            let methods = Vec::from_iter(service.methods.iter().map(|each| (&each.proto_name, each.server_streaming)));
            code.push_str(&format!(
                "pub(crate) const SERVICE: &str = \"{}.{}\";
                /// Each method's name, and whether it answers with a stream.
                pub(crate) const METHODS: &[(&str, bool)] = &{methods:?};",
                service.package, service.name
            ));

            let codec = "crate::server::handlers::codec";
            let server = describe(&service, &format!("{codec}::PassThrough"), &format!("{codec}::Encoded<MESSAGE>"));
            let server = generator.generate_server(&server, "").to_string();
            fs::write(&self.server_file, server).expect("OUT_DIR is writable");
        }
    }

    /// `pattern` is the Rust type of a request or a reply, in which `MESSAGE` stands for its message.
    fn describe(service: &prost_build::Service, codec: &str, pattern: &str) -> manual::Service {
        let rust_type = |message| pattern.replace("MESSAGE", &format!("crate::proto::{message}"));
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

/// Writes the constants that `src/schema.rs` describes.
#[cfg(feature = "server")]
mod schemas {
    use protox::prost_reflect::{DescriptorPool, FieldDescriptor, Kind, MessageDescriptor};

    pub fn all(pool: &DescriptorPool) -> String {
        pool.all_messages().map(|message| schema(&message)).collect()
    }

    fn schema(message: &MessageDescriptor) -> String {
        let name = message.name();
        assert!(message.fields().len() <= u64::BITS as usize, "{name} has too many fields");
        let fields: String = message.fields().map(|each| field(&each)).collect();
        let counts_as = match name {
            "Move" => "Moves",
            "Row" => "Rows",
            _ => "Items",
        };
        format!(
            "impl HasSchema for crate::proto::{name} {{
                const SCHEMA: &'static Schema =
                    &Schema {{ fields: &[{fields}], counts_as: List::{counts_as}, can_grow: {} }};
            }}\n",
            can_grow(message)
        )
    }

    fn can_grow(message: &MessageDescriptor) -> bool {
        message.fields().any(|field| {
            field.is_list() || field.kind() == Kind::String || field.kind().as_message().is_some_and(can_grow)
        })
    }

    fn field(field: &FieldDescriptor) -> String {
        let oneof = field.containing_oneof();
        let siblings = field.parent_message().fields().enumerate();
        let rivals = siblings.filter(|(_, sibling)| oneof.is_some() && sibling.containing_oneof() == oneof);
        format!(
            "Field {{ name: {:?}, json_name: {:?}, number: {}, content: {}, is_list: {}, oneof: {} }},\n",
            field.name(),
            field.json_name(),
            field.number(),
            content(field),
            field.is_list(),
            rivals.map(|(index, _)| 1 << index).sum::<u64>()
        )
    }

    fn content(field: &FieldDescriptor) -> String {
        let integer =
            |range, is_zigzag| format!("Content::Scalar(Scalar::Integer {{ range: {range}, is_zigzag: {is_zigzag} }})");
        match field.kind() {
            Kind::Int32 => integer("INT32", false),
            Kind::Sint32 => integer("INT32", true),
            Kind::Int64 => integer("INT64", false),
            Kind::Sint64 => integer("INT64", true),
            Kind::Uint32 => integer("UINT32", false),
            Kind::Uint64 => integer("UINT64", false),
            Kind::Bool => "Content::Scalar(Scalar::Bool)".into(),
            Kind::Enum(names) => {
                let values = Vec::from_iter(names.values().map(|value| (value.name().to_owned(), value.number())));
                format!("Content::Scalar(Scalar::Enum(&{values:?}))")
            }
            Kind::String => "Content::Text".into(),
            Kind::Message(message) if !field.is_map() => {
                format!("Content::Message(crate::proto::{}::SCHEMA)", message.name())
            }
            other => panic!("{} has the type {other:?}, which the readers of requests lack", field.full_name()),
        }
    }
}
