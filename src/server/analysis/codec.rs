//! A codec that does no work, since the service reads and writes messages in its own lanes.

use std::marker::PhantomData;

use bytes::BufMut;
use tonic::Status;
use tonic::codec::{BufferSettings, Codec, DecodeBuf, Decoder, EncodeBuf, Encoder};

/// Most messages are tiny, and tonic's default would allocate 8 KiB for each call.
const INITIAL_BUFFER: usize = 512;
const FRAME_TARGET: usize = 32 << 10;

/// The bytes of a message of type `M`.
pub struct Encoded<M> {
    pub(super) bytes: Vec<u8>,
    message: PhantomData<fn() -> M>,
}

impl<M> Encoded<M> {
    pub(super) fn new(bytes: Vec<u8>) -> Self {
        Self { bytes, message: PhantomData }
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
    type Decode = PhantomData<In>;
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
    type Item = PhantomData<In>;
    type Error = Status;

    fn decode(&mut self, _empty: &mut DecodeBuf<'_>) -> Result<Option<Self::Item>, Status> {
        Ok(Some(PhantomData))
    }

    fn buffer_settings(&self) -> BufferSettings {
        BufferSettings::new(super::PREFIX_LEN, FRAME_TARGET)
    }
}
