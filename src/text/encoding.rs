//! Opens input as editors, shells and spreadsheets save it.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Drops a byte-order mark, turns UTF-16 into UTF-8, and every line end into `\n`. Other bytes
/// pass unchecked.
pub(crate) fn to_utf8(mut source: impl Read) -> io::Result<impl Read> {
    let mut first = Vec::new();
    source.by_ref().take(2).read_to_end(&mut first)?;
    // Without a mark, UTF-16 shows in the zero half of its first character.
    let unmarked = match first[..] {
        [1..=127, 0] => Some(UTF_16LE),
        [0, 1..=127] => Some(UTF_16BE),
        _ => None,
    };
    let mut builder = DecodeReaderBytesBuilder::new();
    let source = builder.encoding(unmarked).utf8_passthru(true).strip_bom(true).build(Cursor::new(first).chain(source));
    Ok(LineFeeds { source, follows_return: false })
}

/// Bytes that are not UTF-8 are read as Latin-1, in which older spreadsheets write accented
/// headings and no-break spaces.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map(Cow::Borrowed).unwrap_or_else(|_| {
        let pieces = bytes.utf8_chunks();
        pieces.flat_map(|piece| piece.valid().chars().chain(piece.invalid().iter().map(|&byte| byte.into()))).collect()
    })
}

/// Gives `\n` for `\r\n` and for a lone `\r`, without waiting to see which it is.
struct LineFeeds<R> {
    source: R,
    follows_return: bool,
}

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.source.read(buffer)?;
        if len == 0 || !(self.follows_return || buffer[..len].contains(&b'\r')) {
            return Ok(len);
        }
        let mut kept = 0;
        for at in 0..len {
            let byte = buffer[at];
            buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
            kept += usize::from(!(byte == b'\n' && self.follows_return));
            self.follows_return = byte == b'\r';
        }
        // Zero would mean the end of the input.
        if kept == 0 { self.read(buffer) } else { Ok(kept) }
    }
}
