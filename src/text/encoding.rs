//! Opens input as editors, shells and spreadsheets save it.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

const BUFFER_BYTES: usize = 256 << 10;
pub(crate) const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// For UTF-8 that does not come through [`to_utf8`]. A file that was saved twice may have two marks.
pub(crate) fn without_byte_order_marks(mut text: &[u8]) -> &[u8] {
    while let Some(rest) = text.strip_prefix(BYTE_ORDER_MARK) {
        text = rest;
    }
    text
}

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
    Ok(LineFeeds { source: BufReader::with_capacity(BUFFER_BYTES, source), returns: 0 })
}

/// Bytes that are not UTF-8 are read as Windows-1252, in which older spreadsheets write accented
/// headings, long minus signs and no-break spaces.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map(Cow::Borrowed).unwrap_or_else(|_| {
        let pieces = bytes.utf8_chunks();
        pieces
            .flat_map(|piece| [piece.valid().into(), WINDOWS_1252.decode_without_bom_handling(piece.invalid()).0])
            .collect::<String>()
            .into()
    })
}

/// Gives `\n` for a lone `\r`, and for `\r\n` or the `\r\r\n` of a file that was converted twice.
/// It never waits to see which it is.
struct LineFeeds<R> {
    source: R,
    /// How many were read since the last other byte. Only the first has been passed on.
    returns: usize,
}

impl<R: BufRead> Read for LineFeeds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut written = 0;
        while written == 0 && !buffer.is_empty() {
            let (input, mut used) = (self.source.fill_buf()?, 0);
            if input.is_empty() || self.returns == 0 && !input[..input.len().min(buffer.len())].contains(&b'\r') {
                return self.source.read(buffer);
            }
            while let (Some(&byte), Some(output)) = (input.get(used), buffer.get_mut(written)) {
                let is_end = matches!(byte, b'\r' | b'\n');
                let owes_line = self.returns > 1 && !is_end;
                *output = if is_end || owes_line { b'\n' } else { byte };
                written += usize::from(!is_end || self.returns == 0);
                used += usize::from(!owes_line);
                self.returns = if byte == b'\r' {
                    self.returns + 1
                } else if owes_line {
                    self.returns - 1
                } else {
                    0
                };
            }
            self.source.consume(used);
        }
        Ok(written)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_ends_are_the_same_however_the_input_is_cut() {
        for capacity in 1..8 {
            let source = BufReader::with_capacity(capacity, &b"a\r\nb\r\r\nc\r\r\rd\n\r\n\re"[..]);
            assert_eq!(io::read_to_string(LineFeeds { source, returns: 0 }).unwrap(), "a\nb\nc\n\n\nd\n\n\ne");
        }
    }
}
