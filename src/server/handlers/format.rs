//! From a reply to its bytes.

use super::codec::Encoded;
use crate::server::protocols::Format;
use crate::service::exchange::{Reply, ReplyWriter, WrittenReply};
use crate::service::status;
use crate::solver::Result;

impl<R: Reply> ReplyWriter<R> for Format {
    type Message = Encoded<R>;

    fn convert(self, reply: R) -> Result<WrittenReply<Encoded<R>>> {
        let (protobuf_bytes, bytes) = match self {
            Self::Protobuf => {
                let bytes = reply.encode_to_vec();
                (bytes.len(), bytes)
            }
            Self::Json => (reply.encoded_len(), serde_json::to_vec(&reply).map_err(|_| status::internal())?),
        };
        // Ours, and tonic's copy.
        Ok(WrittenReply { protobuf_bytes, memory: 2 * bytes.len(), message: Encoded::new(bytes) })
    }
}
