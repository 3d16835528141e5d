//! The value of one word, as a person types it or a program exports it.

use super::alphabet::Alphabet;

/// The value of plain digits, or of a whole number as an export may spell it. One that is too large
/// for 64 bits counts as `u64::MAX`.
#[inline(always)]
pub fn whole_number(word: &[u8]) -> Option<u64> {
    let plain = word.iter().try_fold(0_u64, |value, &byte| {
        let digit = u64::from(byte.wrapping_sub(b'0'));
        (digit < 10).then(|| value.saturating_mul(10).saturating_add(digit))
    });
    plain.or_else(|| exported_number(word))
}

/// `"210"`, `210.0` or `2.1e+02`.
#[cold]
pub fn exported_number(word: &[u8]) -> Option<u64> {
    let text = std::str::from_utf8(unquoted(word)).ok()?;
    // Most exports only add quotes or `.0`, and need no floating point.
    if let Ok(value) = text.strip_suffix(".0").unwrap_or(text).parse::<u32>() {
        return Some(value.into());
    }
    let value: f64 = text.parse().ok().filter(|value: &f64| value.is_sign_positive())?;
    // The digits say whether it is whole. The value cannot: it rounds 0.99999999999999999999 to 1.
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (integer, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let point = (integer.len() as i64).saturating_add(exponent.parse().ok()?);
    let mut decimals = integer.bytes().chain(fraction.bytes()).skip(point.max(0) as usize);
    // In much of the world, 12.000 is twelve thousand.
    let is_ambiguous = text.ends_with(".000") && !text.starts_with('0');
    let is_whole = value.is_finite() && decimals.all(|digit| digit == b'0');
    (is_whole && !is_ambiguous).then_some(value as u64)
}

pub fn unquoted(word: &[u8]) -> &[u8] {
    match word {
        [b'"', inner @ .., b'"'] | [b'\'', inner @ .., b'\''] => inner,
        _ => word,
    }
}

/// The value of a word that is one cell of one character.
pub fn symbol_value(word: &[u8], alphabet: &Alphabet) -> Option<u8> {
    match *unquoted(word) {
        [byte] => alphabet.decode(byte),
        // `01` is more likely two packed cells than an export of one.
        ref digits if digits.iter().all(u8::is_ascii_digit) => None,
        _ => alphabet.decode(b'0' + exported_number(word).filter(|&digit| digit <= 9)? as u8),
    }
}

/// Whether a word is a cost that no route pays: `X`, or infinity as a program prints it.
pub fn is_blocked(word: &[u8], alphabet: &Alphabet) -> bool {
    let mut spellings = [&b"x"[..], b"inf", b"infinity"].into_iter();
    alphabet.has_blocked() && spellings.any(|own| own.eq_ignore_ascii_case(unquoted(word)))
}
