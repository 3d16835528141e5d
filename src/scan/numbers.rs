//! The vector path for numbers of several digits.
//!
//! Masks of 64 bytes at a time tell where the numbers start. Each is then converted from one load of
//! eight bytes, so nothing branches on a number's length. The path stops at the end of the line, and
//! before anything but plain numbers and the grid's separator, which it leaves to the general reader.

use super::alphabet::is_line_end;
use super::buffer::Buffer;
use super::gap::Separator;
use crate::vector::{dispatch, Isa, Pair, Simd, Vector};

const BLOCK: usize = 64;

/// Numbers that are converted at a time. With their starts, they fill a tenth of the first cache.
const BATCH: usize = 512;

/// Starts that are listed before a look at whether there are more.
const UNROLLED: usize = 8;

/// Room for a batch of numbers. A block may add half its bytes' worth beyond.
pub struct Numbers {
    starts: [u32; BATCH + BLOCK],
    values: [u32; BATCH],
}

impl Default for Numbers {
    fn default() -> Self {
        Self { starts: [0; BATCH + BLOCK], values: [0; BATCH] }
    }
}

impl Numbers {
    /// Takes up to `most` numbers of at most `highest` from the text at hand, which starts a word.
    /// Leaves the buffer just after the last one.
    #[inline]
    pub fn take(
        &mut self,
        isa: Isa,
        buffer: &mut Buffer,
        separator: Separator,
        most: usize,
        highest: u32,
    ) -> &[u32] {
        let count = dispatch!(isa, |simd| {
            let listed = self.list_starts(simd, buffer, separator, most.min(BATCH));
            self.convert(buffer.padded(), listed, highest)
        });
        if let Some(&start) = self.starts[..count].last() {
            buffer.advance(start as usize);
            buffer.advance(buffer.text().iter().take_while(|byte| byte.is_ascii_digit()).count());
        }
        &self.values[..count]
    }

    /// Lists up to `most` numbers that are known to end in a separator or a line end.
    #[inline(always)]
    fn list_starts<S: Simd>(
        &mut self,
        simd: S,
        buffer: &Buffer,
        separator: Separator,
        most: usize,
    ) -> usize {
        let text = buffer.text();
        let delimiter = separator.delimiter();
        let [tab, comma, semicolon] = match separator {
            Separator::Any => *b"\t,;",
            _ => [b' ', delimiter.unwrap_or(b' '), delimiter.unwrap_or(b' ')],
        };
        let splat = |byte: u8| Pair::<S::Full>::splat(simd, byte);
        let mut count = 0;
        let mut last_was_digit = 0;
        let mut may_delimit = false;
        for base in (0..=text.len()).step_by(BLOCK) {
            let block = Pair::<S::Full>::load(simd, &buffer.padded()[base..]);
            let offsets = block.xor(splat(b'0'));
            let digits = offsets.min::<u8>(splat(9)).equal_bytes(offsets);
            let blanks = block.equal_bytes(splat(b' ')) | block.equal_bytes(splat(tab));
            let delimiters = block.equal_bytes(splat(comma)) | block.equal_bytes(splat(semicolon));
            let after_digit = digits << 1 | last_was_digit;
            last_was_digit = digits >> 63;
            // A carry runs from each number's end through the blanks, to where a delimiter may be.
            let first_non_blank;
            (first_non_blank, may_delimit) =
                blanks.overflowing_add(after_digit & !digits | u64::from(may_delimit));
            let beyond = u64::MAX.checked_shl((text.len() - base).min(BLOCK) as u32).unwrap_or(0);
            let undelimited = if delimiter.is_some() { digits & first_non_blank } else { 0 };
            let stops = !(digits | blanks | delimiters & first_non_blank) | undelimited | beyond;
            let starts = digits & !after_digit & !stops & stops.wrapping_sub(1);
            count = self.list_bits(count, base as u32, starts);
            if count > most {
                return most;
            } else if stops != 0 {
                let stop = stops.trailing_zeros() as usize;
                let ends_line = text.get(base + stop).is_some_and(|&byte| is_line_end(byte));
                return count - usize::from(after_digit >> stop & 1 == 1 && !ends_line);
            }
        }
        unreachable!("the end of the text is a stop")
    }

    /// Lists the places of the set bits after the first `count`, and returns the new count.
    #[inline(always)]
    fn list_bits(&mut self, count: usize, base: u32, mut bits: u64) -> usize {
        let new_count = count + bits.count_ones() as usize;
        for slots in self.starts[count..].chunks_exact_mut(UNROLLED) {
            for slot in slots {
                *slot = base + bits.trailing_zeros();
                bits &= bits.wrapping_sub(1);
            }
            if bits == 0 {
                break;
            }
        }
        new_count
    }

    /// Converts the listed numbers up to the first that is too high, and returns how many.
    #[inline(always)]
    fn convert(&mut self, text: &[u8], listed: usize, highest: u32) -> usize {
        for (count, (value, &start)) in
            self.values.iter_mut().zip(&self.starts[..listed]).enumerate()
        {
            let text = &text[start as usize..][..16];
            let Digits { mut number, len } = Digits::at(text);
            if len == 8 {
                let rest = Digits::at(&text[8..]);
                let scale = [1, 10, 100].get(rest.len).copied().unwrap_or(0);
                number = if scale == 0 { u64::MAX } else { number * scale + rest.number };
            }
            if number > highest.into() {
                return count;
            }
            *value = number as u32;
        }
        listed
    }
}

/// Up to eight digits.
struct Digits {
    number: u64,
    len: usize,
}

impl Digits {
    #[inline(always)]
    fn at(text: &[u8]) -> Self {
        const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
        let word = u64::from_le_bytes(text[..8].try_into().expect("it has eight"));
        let digits = word ^ (EACH_BYTE * u64::from(b'0'));
        // Adding 118 sets the top bit of the first byte that is over 9.
        let others = digits.wrapping_add(EACH_BYTE * 118) & (EACH_BYTE * 128);
        let len = others.trailing_zeros() / 8;
        // Shift out what follows the number. Then join neighbours: in twos, in fours, and all eight.
        let ones = digits.checked_shl(64 - 8 * len).unwrap_or(0);
        let twos = (ones.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
        let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
        Self { number: fours.wrapping_mul(10_000 << 32 | 1) >> 32, len: len as usize }
    }
}
