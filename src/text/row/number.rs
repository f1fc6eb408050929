//! One whole number, in any spelling.

use crate::text::decimal::{self, NotInteger};

/// Far above any number.
pub(super) const MAX_BYTES: usize = 200;
/// What spreadsheets and data tools write for a missing value. It must not pass for a heading.
const MISSING: &[&str] = &["-", "?", "na", "n/a", "#n/a", "nan", "nil", "none", "null", "inf", "-inf"];

/// Why an item is not plainly a whole number, and the way out.
pub(super) struct Unsure {
    pub why: &'static str,
    /// What a program means by it, if that is a whole number.
    pub literal: Option<i64>,
}

pub(super) fn parse(item: &str) -> Result<i64, Unsure> {
    item.parse().ok().filter(|_| item.len() <= MAX_BYTES).map_or_else(|| parse_unusual(item), Ok)
}

pub(super) fn is_whole(item: &str) -> bool {
    parse(item).is_ok()
}

#[cold]
fn parse_unusual(item: &str) -> Result<i64, Unsure> {
    let refuse = |why| Err(Unsure { why, literal: None });
    if item.len() > MAX_BYTES {
        return refuse("is too long for a number; separate values with spaces");
    }
    let (sign, unsigned) = item.split_at(usize::from(item.starts_with(['-', '+'])));
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let has_digits = !(whole.starts_with('_') || whole.is_empty() && fraction.is_empty());
    let exact = decimal::integer(&format!("{sign}0{}.{fraction}0e{exponent}", whole.replace('_', "")));
    let literal = exact.ok().and_then(|exact| i64::try_from(exact).ok());
    match (exact, literal) {
        _ if item.contains(',') && is_wordless(item) => {
            refuse("may have a decimal comma or a thousands separator; write a whole number in plain digits")
        }
        _ if !has_digits || exact == Err(NotInteger::NoNumber) => {
            refuse("is not a number; keep only one row or column of whole numbers, such as 7 or -3")
        }
        _ if mantissa == unsigned && fraction.len() == 3 && can_lead_thousands(whole) => Err(Unsure {
            why: "may have decimals or a thousands separator; write a whole number without the point",
            literal,
        }),
        (Err(NotInteger::Fraction), _) => {
            refuse("is not a whole number; round it, or multiply every value by the same power of 10")
        }
        (_, None) => refuse("is too large; the absolute values may sum to at most 10^18"),
        _ if exponent.parse().is_ok_and(|exponent: usize| exponent > fraction.len()) => {
            Err(Unsure { why: "may have been rounded, as spreadsheets do; write all of its digits", literal })
        }
        (_, Some(value)) => Ok(value),
    }
}

/// The value and the length of the plain digits that start `text`, unless they also end it.
#[inline]
pub(super) fn leading(text: &[u8]) -> Option<(i64, usize)> {
    let start = usize::from(*text.first()? == b'-');
    let (mut size, mut end) = (0i64, start);
    while let digit @ 0..=9 = text.get(end)?.wrapping_sub(b'0') {
        (size, end) = (size.wrapping_mul(10).wrapping_add(digit.into()), end + 1);
    }
    let is_plain = (1..=18).contains(&(end - start)) && (text[start] != b'0' || end == start + 1);
    is_plain.then(|| (if start == 1 { -size } else { size }, end))
}

/// Whether `item` was meant as a number, good or bad.
pub(super) fn is_attempt(item: &str) -> bool {
    item.trim_start_matches(['-', '+', '.', '€', '£', '¥', '~', '<', '>']).starts_with(char::is_numeric)
}

/// Whether `text` has a digit and no word, as a damaged number does. The accented letters and marks below
/// U+0370 make no word alone, since a sign that was saved in another encoding turns into them.
pub(super) fn is_wordless(text: &str) -> bool {
    let is_letter = |character: char| character.is_alphabetic() && !('\u{80}'..'\u{370}').contains(&character);
    text.contains(char::is_numeric) && !text.contains(is_letter)
}

/// Whether `item` stands in a value's place, and so is no heading.
pub(super) fn is_value(item: &str) -> bool {
    let is_formula_error = item.starts_with('#') && item.ends_with(['!', '?']);
    is_attempt(item)
        || is_wordless(item)
        || is_formula_error
        || MISSING.iter().any(|word| word.eq_ignore_ascii_case(item))
}

/// Whether `item` could stand before a thousands separator, as 12 does in 12,500.
pub(super) fn can_lead_thousands(item: &str) -> bool {
    let ([b'-' | b'+', digits @ ..] | digits) = item.as_bytes();
    matches!(digits, [b'1'..=b'9', rest @ ..] if rest.len() <= 2 && rest.iter().all(u8::is_ascii_digit))
}

/// Whether `item` could stand after one, as 500 does in 12,500 and 12,500.00.
pub(super) fn can_follow_thousands(item: &str) -> bool {
    item.bytes().take_while(u8::is_ascii_digit).count() == 3
}
