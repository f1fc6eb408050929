//! The tokens of JSON, read from a text that is held whole.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use crate::solver::{Error, Reason, Result, check_allocatable, phrase};
use crate::text::decimal::{self, NotInteger};
use crate::text::encoding;

/// Far above any name or number. It keeps the work between two polls of the budget small.
const MAX_WORD_BYTES: usize = 4 << 10;
/// So many digits cannot overflow an `i64`.
const SAFE_DIGITS: usize = 18;

#[derive(Clone, Copy)]
pub(crate) struct Scanner<'a> {
    text: &'a [u8],
    /// The next byte to read.
    at: usize,
    /// Where the latest token starts, which is the place that an error names.
    token: usize,
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(text: &'a [u8]) -> Self {
        Self { text: encoding::without_byte_order_marks(text), at: 0, token: 0 }
    }

    pub(super) fn bytes_read(&self) -> usize {
        self.at
    }

    /// The first byte of the next token.
    #[inline]
    pub(crate) fn peek(&mut self) -> Option<u8> {
        while let Some(b' ' | b'\n' | b'\r' | b'\t') = self.text.get(self.at) {
            self.at += 1;
        }
        self.token = self.at;
        self.text.get(self.at).copied()
    }

    /// Reads `token` if it comes next.
    #[inline]
    pub(crate) fn eat(&mut self, token: &str) -> bool {
        let is_next = self.peek() == token.bytes().next() && self.text[self.at..].starts_with(token.as_bytes());
        self.at += if is_next { token.len() } else { 0 };
        is_next
    }

    pub(crate) fn expect(&mut self, token: &str, wanted: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { Err(self.unexpected(wanted)) }
    }

    /// Whether a list or an object goes on after `count` elements. Reads the comma, or `close`.
    #[inline]
    pub(crate) fn has_more(&mut self, count: usize, close: &str) -> Result<bool> {
        if count > 0 && self.eat(",") {
            return Ok(true);
        }
        match self.eat(close) {
            false if count > 0 => Err(self.unexpected(&format!("a comma or {close}"))),
            is_closed => Ok(!is_closed),
        }
    }

    /// A string that is a name or a number, and so is short.
    pub(crate) fn word(&mut self, wanted: &str) -> Result<Cow<'a, str>> {
        self.string(wanted, MAX_WORD_BYTES)
    }

    pub(crate) fn string(&mut self, wanted: &str, max_bytes: usize) -> Result<Cow<'a, str>> {
        self.expect("\"", wanted)?;
        let mut is_plain = true;
        while self.text.get(self.at) != Some(&b'"') {
            let Some(&byte) = self.text.get(self.at) else {
                return Err(self.fault("this string never ends; close it with a double quote"));
            };
            if self.at - self.token > max_bytes {
                return Err(self.fault(format!("this string is too long; expected {wanted}")));
            }
            is_plain &= byte >= b' ' && byte != b'\\';
            self.at += 1 + usize::from(byte == b'\\');
        }
        self.at += 1;
        let string = match is_plain {
            true => str::from_utf8(&self.text[self.token + 1..self.at - 1]).ok().map(Cow::Borrowed),
            false => {
                // serde builds it in a buffer that grows by doubling, and then copies it.
                check_allocatable(3 * (self.at - self.token) as u64)?;
                serde_json::from_slice(&self.text[self.token..self.at]).ok().map(Cow::Owned)
            }
        };
        string
            .ok_or_else(|| self.fault("this string is not valid; write UTF-8, with JSON's escapes for \\ and controls"))
    }

    /// Any short value, as it is written.
    #[cfg(feature = "cli")]
    pub(crate) fn raw_value(&mut self) -> Result<&'a str> {
        self.peek();
        let window = &self.text[self.at..self.text.len().min(self.at + MAX_WORD_BYTES)];
        match serde_json::Deserializer::from_slice(window).into_iter::<&serde_json::value::RawValue>().next() {
            Some(Ok(value)) if value.get().len() < MAX_WORD_BYTES => {
                self.at += value.get().len();
                Ok(value.get())
            }
            _ => Err(self.unexpected(&format!("a JSON value of under {MAX_WORD_BYTES} bytes"))),
        }
    }

    /// A number, in quotes or not, that is exactly an integer within `range`.
    #[inline]
    pub(crate) fn integer(&mut self, range: &RangeInclusive<i128>) -> Result<i128> {
        match self.plain_integer() {
            Some((value, end)) if range.contains(&value.into()) => {
                self.at = end;
                Ok(value.into())
            }
            _ => self.any_integer(range),
        }
    }

    /// The next number and its end, if it is written as nearly all are.
    #[inline]
    fn plain_integer(&mut self) -> Option<(i64, usize)> {
        let is_quoted = self.peek()? == b'"';
        let sign = self.at + usize::from(is_quoted);
        let is_negative = *self.text.get(sign)? == b'-';
        let start = sign + usize::from(is_negative);
        let (mut end, mut size) = (start, 0i64);
        while let digit @ b'0'..=b'9' = *self.text.get(end)?
            && end - start < SAFE_DIGITS
        {
            size = size * 10 + i64::from(digit - b'0');
            end += 1;
        }
        let is_whole = if is_quoted { self.text[end] == b'"' } else { !is_in_number(self.text[end]) };
        let is_plain = is_whole && (end == start + 1 || end > start && self.text[start] != b'0');
        is_plain.then_some((if is_negative { -size } else { size }, end + usize::from(is_quoted)))
    }

    #[cold]
    fn any_integer(&mut self, range: &RangeInclusive<i128>) -> Result<i128> {
        const WANTED: &str = "a whole number";
        let text = if self.peek() == Some(b'"') { self.word(WANTED)? } else { self.bare_number(WANTED)?.into() };
        let shown = || phrase::quoted(&text);
        match decimal::integer(&text) {
            Ok(value) if range.contains(&value) => Ok(value),
            Ok(_) | Err(NotInteger::TooLarge) => {
                Err(self.fault(format!("{} is out of range; use {} to {}", shown(), range.start(), range.end())))
            }
            Err(NotInteger::Fraction) => Err(self.fault(format!("{} has a fraction; expected {WANTED}", shown()))),
            Err(NotInteger::NoNumber) => Err(self.unexpected(WANTED)),
        }
    }

    /// Outside quotes, JSON allows no plus sign and no leading zero.
    fn bare_number(&mut self, wanted: &str) -> Result<&'a str> {
        let rest = &self.text[self.at..];
        let number = &rest[..rest.iter().take(MAX_WORD_BYTES).take_while(|&&byte| is_in_number(byte)).count()];
        match number.strip_prefix(b"-").unwrap_or(number) {
            [b'0', b'0'..=b'9', ..] => Err(self.fault("JSON allows no leading zero; remove it")),
            _ if number.len() == MAX_WORD_BYTES => {
                Err(self.fault(format!("this number is too long; expected {wanted}")))
            }
            [b'0'..=b'9', ..] => {
                self.at += number.len();
                Ok(str::from_utf8(number).unwrap_or_default())
            }
            _ => Err(self.unexpected(wanted)),
        }
    }

    /// An error about the latest token, which is not what was `wanted`.
    #[cold]
    pub(super) fn unexpected(&self, wanted: &str) -> Error {
        let rest = &self.text[self.token..];
        let found = match rest.first() {
            None => "the end".into(),
            Some(b'{') => "an object".into(),
            Some(b'[') => "a list".into(),
            Some(_) => {
                let len = 1 + rest[1..].iter().take(200).take_while(|byte| !b",:]}\r\n".contains(byte)).count();
                let token = String::from_utf8_lossy(&rest[..len]);
                match token.trim_end().strip_prefix('"') {
                    Some(string) => format!("the string {}", phrase::quoted(string.trim_end_matches('"'))),
                    None => phrase::quoted(&token),
                }
            }
        };
        self.fault(format!("expected {wanted}, and found {found}"))
    }

    pub(crate) fn given_twice(&self, name: &str) -> Error {
        self.fault(format!("{name} is given twice; give it once"))
    }

    /// An error at the latest token.
    #[cold]
    pub(super) fn fault(&self, why: impl AsRef<str>) -> Error {
        let before = &self.text[..self.token];
        let line_start = before.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let column = 1 + before[line_start..].iter().filter(|&&byte| !matches!(byte, 0x80..0xC0)).count();
        let place = match before[..line_start].iter().filter(|&&byte| byte == b'\n').count() {
            0 => format!("column {column}"),
            lines => format!("line {}, column {column}", lines + 1),
        };
        Error::new(Reason::MalformedRequest, format!("{place}: {}", why.as_ref()))
    }
}

#[inline]
fn is_in_number(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'.' | b'e' | b'E' | b'+' | b'-')
}
