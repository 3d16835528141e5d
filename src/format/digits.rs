//! Numbers as text.

/// On a batch of tiny cases, `write!` would take as long as solving them.
#[inline]
pub fn write_number(mut number: u64, text: &mut Vec<u8>) {
    let start = text.len();
    // A copy of fixed length is quicker than one of the right length.
    text.extend_from_slice(&[0; 20]);
    text.truncate(start + number.max(1).ilog10() as usize + 1);
    for digit in text[start..].iter_mut().rev() {
        *digit = b'0' + (number % 10) as u8;
        number /= 10;
    }
}
