//! One whole number, in any spelling that leaves no doubt.

use super::characters::is_minus;
use crate::solver::phrase::quoted;

/// Whether `item` was meant as a number, good or bad, and so cannot be a heading.
pub(super) fn is_attempt(item: &str) -> bool {
    let digits = item.trim_start_matches(|first| is_minus(first) || "+.$€£¥~<>".contains(first));
    digits.starts_with(char::is_numeric)
}

/// The error gives the cause and the way out.
pub(super) fn parse(item: &str) -> Result<i64, String> {
    item.parse().or_else(|_| parse_unusual(item).map_err(|why| format!("{} {why}", quoted(item))))
}

fn parse_unusual(item: &str) -> Result<i64, String> {
    let (sign, unsigned) = match item.strip_prefix(is_minus) {
        Some(rest) => ("-", rest),
        None => ("", item.strip_prefix('+').unwrap_or(item)),
    };
    let not_a_number = || "is not a number; keep only one row or column of whole numbers, such as 7 or -3".to_owned();
    let (mantissa, exponent) = match unsigned.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => (mantissa, Some(exponent.parse::<i16>().map_err(|_| not_a_number())?)),
        None => (unsigned, None),
    };
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = whole.replace('_', "") + fraction;
    if digits.is_empty() || whole.starts_with('_') || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(not_a_number());
    }
    if exponent.is_none() && fraction.len() == 3 && can_lead_thousands(whole) {
        return Err("may have decimals or a thousands separator; write a whole number without the point".into());
    }
    let Ok(decimals) = usize::try_from(fraction.len() as i64 - i64::from(exponent.unwrap_or(0))) else {
        return Err("may have been rounded, as spreadsheets do; write all of its digits".into());
    };
    let (whole, fraction) = digits.split_at(digits.len().saturating_sub(decimals));
    if fraction.bytes().any(|digit| digit != b'0') {
        return Err("is not a whole number; round it, or multiply every value by the same power of 10".into());
    }
    format!("{sign}0{whole}").parse().map_err(|_| "is too large; the absolute values may sum to at most 10^18".into())
}

/// Whether `item` could stand before a thousands separator, as 12 does in 12,500.
pub(super) fn can_lead_thousands(item: &str) -> bool {
    let digits = item.trim_start_matches(|first| is_minus(first) || first == '+');
    matches!(digits.as_bytes(), [b'1'..=b'9', rest @ ..] if rest.len() <= 2 && rest.iter().all(u8::is_ascii_digit))
}

/// Whether `item` could stand after one, as 500 does in 12,500 and 12,500.00.
pub(super) fn can_follow_thousands(item: &str) -> bool {
    item.bytes().take_while(u8::is_ascii_digit).count() == 3
}
