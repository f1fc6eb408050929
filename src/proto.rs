//! The messages, JSON mappings and stubs generated from `proto/`.

#![allow(missing_docs, clippy::all, clippy::undocumented_unsafe_blocks, rustdoc::all)]

include!(concat!(env!("OUT_DIR"), "/stonewise.v1.rs"));
include!(concat!(env!("OUT_DIR"), "/stonewise.v1.serde.rs"));

pub(crate) const DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));

/// For tests that hold the code against the protos.
#[cfg(test)]
pub(crate) fn descriptor(name: &str) -> prost_reflect::MessageDescriptor {
    let pool = prost_reflect::DescriptorPool::decode(DESCRIPTORS).unwrap();
    pool.get_message_by_name(&format!("stonewise.v1.{name}")).unwrap()
}
