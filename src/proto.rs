//! The messages, JSON mappings and stubs generated from `proto/`.

#![allow(missing_docs, clippy::all, clippy::undocumented_unsafe_blocks, rustdoc::all)]

include!(concat!(env!("OUT_DIR"), "/stonewise.v1.rs"));
include!(concat!(env!("OUT_DIR"), "/stonewise.v1.serde.rs"));

pub(crate) const DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));
