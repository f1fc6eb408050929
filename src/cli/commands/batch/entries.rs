//! Cuts the input into entries: its lines, or the elements of a JSON array.

use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use crate::cli::failure::{Failure, Result};
use crate::text::encoding::{self, BYTE_ORDER_MARK};
use crate::text::headroom::Headroom;

pub(super) const MAX_ENTRY_BYTES: usize = 128 << 20;
/// How far to look for the end of an entry that is too long.
const MAX_SKIPPED_BYTES: usize = 1 << 30;
/// Also bounds the text of a group, and so the work that an interruption can lose.
const BUFFER_BYTES: usize = 256 << 10;
const MAX_GROUP_LEN: usize = 8_000;

pub(super) struct Entry {
    /// Of its line, or of its place in the array, counted from 1.
    pub number: u64,
    /// `None` if it is too long.
    pub text: Option<Vec<u8>>,
}

pub(super) struct Entries<'a> {
    source: BufReader<Box<dyn Read + 'a>>,
    pub name: &'a Path,
    /// `None` if each line is an entry.
    elements: Option<Elements>,
    number: u64,
    put_back: Option<Entry>,
}

impl<'a> Entries<'a> {
    pub(super) fn new(source: impl Read + 'a, name: &'a Path, has_rows: bool) -> Result<Self> {
        let failure = |error| Failure::reading(name, error);
        let mut source = BufReader::with_capacity(BUFFER_BYTES, encoding::to_utf8(source).map_err(failure)?);
        let mut start = Vec::new();
        let is_document = starts_document(&mut source, &mut start, has_rows).map_err(failure)?;
        let source: Box<dyn Read> = Box::new(Cursor::new(start).chain(source));
        let elements = is_document.then(Elements::default);
        Ok(Self { source: BufReader::with_capacity(BUFFER_BYTES, source), name, elements, number: 0, put_back: None })
    }

    /// The next entries. Stops short of waiting, so a program that sends one line gets its answer.
    pub(super) fn next_group(&mut self) -> Result<Option<Vec<Entry>>> {
        let Some(first) = self.next()? else { return Ok(None) };
        let mut group = vec![first];
        while group.len() < MAX_GROUP_LEN && self.has_next_at_hand() {
            group.extend(self.next()?);
        }
        Ok(Some(group))
    }

    fn has_next_at_hand(&self) -> bool {
        let mut ahead = self.source.buffer();
        let Some(mut elements) = self.elements else { return ahead.trim_ascii_start().contains(&b'\n') };
        ahead = &ahead[elements.skip_between(ahead)..];
        elements.find_end(ahead).is_some()
    }

    /// Makes `entry`, which was the last, the next again.
    pub(super) fn put_back(&mut self, entry: Entry) {
        self.put_back = Some(entry);
    }

    /// The next entry that is not blank.
    pub(super) fn next(&mut self) -> Result<Option<Entry>> {
        if self.put_back.is_some() {
            return Ok(self.put_back.take());
        }
        loop {
            let Some(mut text) = self.read().map_err(|error| Failure::reading(self.name, error))? else {
                return Ok(None);
            };
            self.number += 1;
            if text.len() > MAX_ENTRY_BYTES + 1 {
                return Ok(Some(Entry { number: self.number, text: None }));
            }
            text.truncate(text.trim_ascii_end().len());
            // Joining files leaves their marks at the starts of lines.
            text.drain(..text.len() - encoding::without_byte_order_marks(&text).len());
            if !text.is_empty() {
                return Ok(Some(Entry { number: self.number, text: Some(text) }));
            }
        }
    }

    /// Holds no more of an entry than shows that it is too long.
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        let (mut text, mut passed, mut headroom) = (Vec::new(), 0, Headroom::default());
        while passed < MAX_SKIPPED_BYTES {
            let ahead = self.source.fill_buf()?;
            if ahead.is_empty() {
                return match self.elements {
                    Some(Elements { in_array: true, .. }) => Err(io::Error::other("the JSON array is cut short")),
                    _ => Ok(Some(text).filter(|text| !text.is_empty())),
                };
            }
            let (start, len) = match &mut self.elements {
                None => (0, ahead.iter().position(|&byte| byte == b'\n').map(|end| end + 1)),
                Some(elements) => {
                    let start = if text.is_empty() { elements.skip_between(ahead) } else { 0 };
                    (start, elements.find_end(&ahead[start..]))
                }
            };
            let end = len.map_or(ahead.len(), |len| start + len);
            if text.len() <= MAX_ENTRY_BYTES + 1 {
                headroom.reserve(&mut text, end - start).map_err(|_| io::ErrorKind::OutOfMemory)?;
                text.extend_from_slice(&ahead[start..end]);
            }
            self.source.consume(end);
            if len.is_some() {
                return Ok(Some(text));
            }
            passed += end;
        }
        Err(io::Error::other(format!("line {} has no end; give one request a line", self.number + 1)))
    }
}

/// Whether the input is an array of requests or rows, or requests laid out over several lines.
/// What had to be read to tell is left in `start`.
fn starts_document(source: &mut impl BufRead, start: &mut Vec<u8>, has_rows: bool) -> io::Result<bool> {
    let mut opener = None;
    for byte in source.bytes().take(BUFFER_BYTES) {
        let byte = byte?;
        start.push(byte);
        match (opener, byte) {
            (Some(b'{'), b'\n') | (Some(b'['), b'{' | b'[') => return Ok(true),
            (Some(b'['), b']') => return Ok(!has_rows),
            (None, b'[' | b'{') => opener = Some(byte),
            _ if byte.is_ascii_whitespace() => {}
            _ => break,
        }
    }
    Ok(false)
}

/// Follows just enough of JSON to find where an element ends. Reading it finds its faults.
#[derive(Clone, Copy, Default)]
struct Elements {
    in_array: bool,
    depth: usize,
    /// Whether the element is neither an object nor a list. It may be no JSON at all, so it ends with its line.
    is_bare: bool,
    in_string: bool,
    is_escaped: bool,
}

impl Elements {
    /// The length of the blanks, commas, byte-order marks and outer brackets that come before an element.
    fn skip_between(&mut self, text: &[u8]) -> usize {
        let mut is_between = |byte: u8| {
            let is_outer = byte == if self.in_array { b']' } else { b'[' };
            self.in_array ^= is_outer;
            is_outer || byte == b',' || byte.is_ascii_whitespace() || BYTE_ORDER_MARK.contains(&byte)
        };
        text.iter().take_while(|&&byte| is_between(byte)).count()
    }

    /// The length of what remains of the element, if it ends in `text`.
    fn find_end(&mut self, text: &[u8]) -> Option<usize> {
        for (at, &byte) in text.iter().enumerate() {
            self.is_bare |= self.depth == 0 && !matches!(byte, b'{' | b'[');
            match byte {
                b'\n' if self.is_bare => return self.end_at(at),
                // No string holds a line break, so a missing quote spoils only its own element.
                b'\n' => (self.in_string, self.is_escaped) = (false, false),
                _ if self.is_escaped => self.is_escaped = false,
                b'\\' if self.in_string => self.is_escaped = true,
                b'"' => self.in_string = !self.in_string,
                _ if self.in_string => {}
                b',' | b']' if self.is_bare && self.in_array => return self.end_at(at),
                _ if self.is_bare => {}
                b'{' | b'[' => self.depth += 1,
                b'}' | b']' if self.depth == 1 => return self.end_at(at + 1),
                b'}' | b']' => self.depth -= 1,
                _ => {}
            }
        }
        None
    }

    fn end_at(&mut self, len: usize) -> Option<usize> {
        *self = Self { in_array: self.in_array, ..Self::default() };
        Some(len)
    }
}
