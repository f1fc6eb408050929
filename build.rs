//! Compiles `proto/` into messages, JSON mappings, stubs and a descriptor set, without `protoc`, and lists the
//! built-in problems' files.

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
            let client = describe(&service, "tonic_prost::ProstCodec", "MESSAGE", "MESSAGE");
            code.push_str(&generator.generate_client(&client, "").to_string());

            let codec = "crate::server::analysis::codec";
            let (input, output) = ("std::marker::PhantomData<MESSAGE>", format!("{codec}::Encoded<MESSAGE>"));
            let server = describe(&service, &format!("{codec}::PassThrough"), input, &output);
            let server = generator.generate_server(&server, "").to_string();
            fs::write(&self.server_file, server).expect("OUT_DIR is writable");
        }
    }

    /// `input` and `output` are Rust types, in which `MESSAGE` stands for the method's own message.
    fn describe(service: &prost_build::Service, codec: &str, input: &str, output: &str) -> manual::Service {
        let rust_type = |pattern: &str, message| pattern.replace("MESSAGE", &format!("crate::proto::{message}"));
        let mut described = manual::Service::builder().name(&service.name).package(&service.package);
        for method in &service.methods {
            let builder = manual::Method::builder()
                .name(&method.name)
                .route_name(&method.proto_name)
                .input_type(rust_type(input, &method.input_type))
                .output_type(rust_type(output, &method.output_type))
                .codec_path(codec);
            described =
                described.method(if method.server_streaming { builder.server_streaming() } else { builder }.build());
        }
        described.build()
    }
}
