//! Steps over the fields of a protobuf message. It accepts all that prost does, and leaves the finer
//! faults for prost to find.

use crate::service::status;
use crate::solver::Result;

const VARINT: u64 = 0;
const FIXED_64: u64 = 1;
const DELIMITED: u64 = 2;
const GROUP_START: u64 = 3;
const GROUP_END: u64 = 4;
const FIXED_32: u64 = 5;
/// Stands for a field inside a group, which no message here has.
const NO_FIELD: u32 = 0;

/// A field's number and, if it is length-delimited, its contents.
type Field<'a> = (u32, Option<&'a [u8]>);

pub(super) struct Fields<'a> {
    rest: &'a [u8],
    open_groups: usize,
}

impl<'a> Fields<'a> {
    pub(super) fn new(message: &'a [u8]) -> Self {
        Self { rest: message, open_groups: 0 }
    }

    pub(super) fn next(&mut self) -> Result<Option<Field<'a>>> {
        if self.rest.is_empty() {
            return Ok(None);
        }
        self.field().map(Some).ok_or_else(|| status::malformed("a field is cut short, or is not protobuf"))
    }

    fn field(&mut self) -> Option<Field<'a>> {
        let key = self.varint()?;
        let number = if self.open_groups == 0 { u32::try_from(key >> 3).ok()? } else { NO_FIELD };
        match key & 7 {
            VARINT => _ = self.varint()?,
            FIXED_64 => _ = self.take(8)?,
            FIXED_32 => _ = self.take(4)?,
            GROUP_START => self.open_groups += 1,
            GROUP_END => self.open_groups = self.open_groups.checked_sub(1)?,
            DELIMITED => {
                let len = self.varint()?;
                return Some((number, Some(self.take(len)?)));
            }
            _ => return None,
        }
        Some((number, None))
    }

    fn varint(&mut self) -> Option<u64> {
        let last = self.rest.iter().take(10).position(|byte| byte & 0x80 == 0)?;
        Some(self.take(last as u64 + 1)?.iter().rfold(0, |value, byte| value << 7 | u64::from(byte & 0x7F)))
    }

    fn take(&mut self, len: u64) -> Option<&'a [u8]> {
        self.rest.split_off(..usize::try_from(len).ok()?)
    }
}

/// Each varint has one byte without the high bit. Counting in bytes lets the loop vectorise.
pub(super) fn varint_count(packed: &[u8]) -> usize {
    packed.chunks(128).map(|chunk| usize::from(chunk.iter().map(|byte| !byte >> 7).sum::<u8>())).sum()
}
