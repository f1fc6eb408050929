//! Decimal numbers read exactly, without passing through floating point.

/// No integer of 64 bits has more.
const MAX_DIGITS: i64 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NotInteger {
    NoNumber,
    Fraction,
    TooLarge,
}

/// The integer that `text` equals, however it is written: `7`, `7.0`, `0.7e1` or `700e-2`.
pub(super) fn integer(text: &str) -> Result<i128, NotInteger> {
    let (is_negative, unsigned) = signed(text);
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
    let (is_exponent_negative, exponent) = signed(exponent);
    if [whole, fraction, exponent].iter().any(|part| part.is_empty() || !part.bytes().all(|byte| byte.is_ascii_digit()))
    {
        return Err(NotInteger::NoNumber);
    }

    let digits = || whole.bytes().chain(fraction.bytes());
    let Some(leading_zeros) = digits().position(|digit| digit != b'0') else { return Ok(0) };
    let trailing_zeros = digits().rev().take_while(|&digit| digit == b'0').count();
    let significant = whole.len() + fraction.len() - leading_zeros - trailing_zeros;
    // An exponent that does not parse is far larger than any text is long.
    let exponent = i64::from(exponent.parse().unwrap_or(u32::MAX)) * if is_exponent_negative { -1 } else { 1 };
    let scale = exponent + trailing_zeros as i64 - fraction.len() as i64;
    if scale < 0 {
        return Err(NotInteger::Fraction);
    }
    if significant as i64 + scale > MAX_DIGITS {
        return Err(NotInteger::TooLarge);
    }
    let unscaled =
        digits().skip(leading_zeros).take(significant).fold(0, |sum, digit| sum * 10 + i128::from(digit - b'0'));
    Ok(unscaled * 10i128.pow(scale as u32) * if is_negative { -1 } else { 1 })
}

/// Whether `text` is negative, and what follows its sign.
fn signed(text: &str) -> (bool, &str) {
    (text.starts_with('-'), text.strip_prefix(['-', '+']).unwrap_or(text))
}
