//! Opens input as editors, shells and spreadsheets save it.

use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Drops a byte-order mark and turns UTF-16 into UTF-8. Other bytes pass unchecked.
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
    Ok(builder.encoding(unmarked).utf8_passthru(true).strip_bom(true).build(Cursor::new(first).chain(source)))
}

/// Text in pieces of a bounded size, so that a file of one long line is never held whole.
pub(crate) struct Chunks<R> {
    source: R,
    bytes: Vec<u8>,
    text: String,
}

pub(crate) const CHUNK_BYTES: usize = 64 << 10;

impl<R: Read> Chunks<R> {
    pub(crate) fn new(source: R) -> Self {
        Self { source, bytes: Vec::new(), text: String::new() }
    }

    /// The next piece, which is empty at the end. Bytes that are not UTF-8 are read as Latin-1, in
    /// which older spreadsheets write accented headings and no-break spaces.
    pub(crate) fn read(&mut self) -> io::Result<&str> {
        let at_end = self.source.by_ref().take(CHUNK_BYTES as u64).read_to_end(&mut self.bytes)? < CHUNK_BYTES;
        // The last character may be cut in two, so it waits for the next piece.
        let last_lead = self.bytes.iter().rev().take(3).position(|&byte| byte >= 0xC0).filter(|_| !at_end);
        let whole = self.bytes.len() - last_lead.map_or(0, |back| back + 1);
        self.text.clear();
        for piece in self.bytes[..whole].utf8_chunks() {
            self.text.push_str(piece.valid());
            self.text.extend(piece.invalid().iter().copied().map(char::from));
        }
        self.bytes.drain(..whole);
        Ok(&self.text)
    }
}
