//! A codec that leaves messages as bytes.
//!
//! tonic's own would decode and encode on an async thread, and would not know what a request takes in memory until it
//! had taken it. So a handler gets an [`Encoded`] request, which the service counts and then decodes in one of its lanes.

use std::marker::PhantomData;

use bytes::{Buf, BufMut, Bytes};
use tonic::Status;
use tonic::codec::{BufferSettings, Codec, DecodeBuf, Decoder, EncodeBuf, Encoder};

/// Most messages are tiny, and tonic's default would allocate 8 KiB for each call.
const INITIAL_BUFFER: usize = 512;
const FRAME_TARGET: usize = 32 << 10;

/// The bytes of a message of type `M`.
pub struct Encoded<M> {
    pub(super) bytes: Bytes,
    message: PhantomData<fn() -> M>,
}

impl<M> Encoded<M> {
    pub(super) fn new(bytes: impl Into<Bytes>) -> Self {
        Self { bytes: bytes.into(), message: PhantomData }
    }
}

pub(super) struct PassThrough<Out, In>(PhantomData<fn(Out) -> In>);

impl<Out, In> Default for PassThrough<Out, In> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<Out: 'static, In: Send + 'static> Codec for PassThrough<Out, In> {
    type Encode = Encoded<Out>;
    type Decode = Encoded<In>;
    type Encoder = Self;
    type Decoder = Self;

    fn encoder(&mut self) -> Self {
        Self::default()
    }

    fn decoder(&mut self) -> Self {
        Self::default()
    }
}

impl<Out, In> Encoder for PassThrough<Out, In> {
    type Item = Encoded<Out>;
    type Error = Status;

    fn encode(&mut self, item: Self::Item, buffer: &mut EncodeBuf<'_>) -> Result<(), Status> {
        buffer.put_slice(&item.bytes);
        Ok(())
    }

    fn buffer_settings(&self) -> BufferSettings {
        BufferSettings::new(INITIAL_BUFFER, FRAME_TARGET)
    }
}

impl<Out, In> Decoder for PassThrough<Out, In> {
    type Item = Encoded<In>;
    type Error = Status;

    fn decode(&mut self, message: &mut DecodeBuf<'_>) -> Result<Option<Self::Item>, Status> {
        Ok(Some(Encoded::new(message.copy_to_bytes(message.remaining()))))
    }

    /// An empty buffer takes over the block that it is given, where any other would copy it.
    fn buffer_settings(&self) -> BufferSettings {
        BufferSettings::new(0, FRAME_TARGET)
    }
}
