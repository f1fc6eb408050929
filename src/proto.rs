//! The messages, JSON mappings and stubs generated from `proto/`.

#![allow(missing_docs, clippy::all, clippy::undocumented_unsafe_blocks, rustdoc::all)]

use std::sync::LazyLock;

use prost_reflect::{DescriptorPool, ServiceDescriptor};

include!(concat!(env!("OUT_DIR"), "/stonewise.v1.rs"));
include!(concat!(env!("OUT_DIR"), "/stonewise.v1.serde.rs"));

pub(crate) const DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));

pub(crate) static POOL: LazyLock<DescriptorPool> =
    LazyLock::new(|| DescriptorPool::decode(DESCRIPTORS).expect("the build wrote valid descriptors"));

pub(crate) fn service() -> ServiceDescriptor {
    POOL.services().next().expect("the protos define one service")
}
