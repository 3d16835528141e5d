//! The vector path for numbers of several digits.
//!
//! Masks of 64 bytes at a time tell where the numbers end. All are then converted side by side, four
//! digits a round from the last, so nothing branches on a number's length. The path stops at the end
//! of the line, and before anything but plain numbers and the grid's separator, which it leaves to
//! the general reader.

use super::alphabet::{Alphabet, Separator, is_line_end};
use super::buffer::Buffer;
use crate::grid::BLOCKED;
use crate::vector::{Isa, Pair, Simd, Vector, dispatch};

const BLOCK: usize = 64;

/// Numbers that are converted at a time. With their ends, they fill a fifth of the first cache.
const BATCH: usize = 512;

/// Ends that are listed before a look at whether there are more, and numbers in a vector.
const UNROLLED: usize = 8;

/// Room for a batch of numbers. A block may add half its bytes' worth beyond.
pub struct Numbers {
    ends: [u32; BATCH + BLOCK],
    /// For each number, the four bytes of this round.
    words: [u32; BATCH],
    /// All ones for each number that has more digits.
    goes_on: [u32; BATCH],
    values: [u32; BATCH],
    /// How many rounds the longest listed number may take.
    rounds: usize,
    /// Whether any listed word may have a letter.
    has_letters: bool,
}

impl Default for Numbers {
    fn default() -> Self {
        Self {
            ends: [0; BATCH + BLOCK],
            words: [0; BATCH],
            goes_on: [0; BATCH],
            values: [0; BATCH],
            rounds: 0,
            has_letters: false,
        }
    }
}

impl Numbers {
    /// Takes up to `most` numbers from the text at hand, which starts a word.
    /// Leaves the buffer just after the last one.
    #[inline]
    pub fn take(
        &mut self,
        isa: Isa,
        buffer: &mut Buffer,
        separator: Separator,
        most: usize,
        alphabet: &Alphabet,
    ) -> &[u32] {
        let count = dispatch!(isa, |simd| {
            let listed =
                self.list_ends(simd, buffer, separator, most.min(BATCH), alphabet.has_blocked());
            self.convert(buffer, listed, alphabet.highest_number.unwrap_or(0))
        });
        buffer.advance(self.ends[..count].last().map_or(0, |&end| end as usize));
        &self.values[..count]
    }

    /// Lists up to `most` numbers that are known to end in a separator or a line end.
    #[inline(always)]
    fn list_ends<S: Simd>(
        &mut self,
        simd: S,
        buffer: &Buffer,
        separator: Separator,
        most: usize,
        takes_letters: bool,
    ) -> usize {
        let text = buffer.text();
        let delimiter = separator.delimiter();
        let [tab, comma, semicolon] = match separator {
            Separator::Any => *b"\t,;",
            _ => [b' ', delimiter.unwrap_or(b' '), delimiter.unwrap_or(b' ')],
        };
        let splat = |byte: u8| Pair::<S::Full>::splat(simd, byte);
        let mut count = 0;
        let mut previous = 0;
        let mut last_was_letter = 0;
        let mut may_delimit = false;
        self.rounds = 1;
        self.has_letters = false;
        for base in (0..=text.len()).step_by(BLOCK) {
            let block = Pair::<S::Full>::load(simd, &buffer.padded()[base..]);
            let offsets = block.xor(splat(b'0'));
            let mut digits = offsets.min::<u8>(splat(9)).equal_bytes(offsets);
            if takes_letters {
                // They count as digits, but no digit may follow one: only a word's end is looked at.
                let letters = block.or(splat(b' ')).xor(splat(b'`'));
                let letters = letters.min::<u8>(splat(26)).equal_bytes(letters);
                digits = digits & !(letters << 1 | last_was_letter) | letters;
                last_was_letter = letters >> 63;
                self.has_letters |= letters != 0;
            }
            let blanks = block.equal_bytes(splat(b' ')) | block.equal_bytes(splat(tab));
            let delimiters = block.equal_bytes(splat(comma)) | block.equal_bytes(splat(semicolon));
            let after_digit = digits << 1 | previous >> 63;
            self.rounds = self.rounds.max(rounds_for(previous, digits));
            previous = digits;
            // A carry runs from each number's end through the blanks, to where a delimiter may be.
            let first_non_blank;
            (first_non_blank, may_delimit) =
                blanks.overflowing_add(after_digit & !digits | u64::from(may_delimit));
            let beyond = u64::MAX.checked_shl((text.len() - base).min(BLOCK) as u32).unwrap_or(0);
            let undelimited = if delimiter.is_some() { digits & first_non_blank } else { 0 };
            let stops = !(digits | blanks | delimiters & first_non_blank) | undelimited | beyond;
            let stop = stops.trailing_zeros() as usize;
            let ends_line =
                stops != 0 && text.get(base + stop).is_some_and(|&byte| is_line_end(byte));
            let passed =
                (stops ^ stops.wrapping_sub(1)) & if ends_line { u64::MAX } else { !stops };
            count = self.list_bits(count, base as u32, after_digit & !digits & passed);
            if count >= most || stops != 0 {
                return count.min(most);
            }
        }
        unreachable!("the end of the text is a stop")
    }

    /// Lists the places of the set bits after the first `count`, and returns the new count.
    #[inline(always)]
    fn list_bits(&mut self, count: usize, base: u32, mut bits: u64) -> usize {
        let new_count = count + bits.count_ones() as usize;
        for slots in self.ends[count..].chunks_exact_mut(UNROLLED) {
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
    fn convert(&mut self, buffer: &Buffer, listed: usize, highest: u32) -> usize {
        // Whole vectors leave no remainder to loop over. Their spare lanes hold the number 0.
        let lanes = listed.next_multiple_of(4 * UNROLLED).min(BATCH);
        self.words[listed..lanes].fill(0);
        for (round, scale) in [1, 10_000, 100_000_000].into_iter().enumerate() {
            let text = buffer.with_lead(4 * round + 4);
            for (word, &end) in self.words.iter_mut().zip(&self.ends[..listed]) {
                *word =
                    u32::from_le_bytes(text[end as usize..][..4].try_into().expect("it has four"));
            }
            for lane in 0..lanes {
                let (part, is_full) = last_digits(self.words[lane]);
                let (so_far, goes_on) = if round == 0 {
                    (0, u32::MAX)
                } else {
                    (self.values[lane], self.goes_on[lane])
                };
                // Past ten digits a number is too high, and has to stay so without wrapping round.
                let part = if round == 2 { (part | is_full).min(40) } else { part };
                self.values[lane] = so_far + (part & goes_on) * scale;
                self.goes_on[lane] = goes_on & is_full;
            }
            if round + 1 == self.rounds {
                break;
            }
        }
        if self.has_letters {
            self.read_blocked(buffer.with_lead(4), listed);
        }
        // Adding one wraps a blocked cell round to 0.
        let raised = self.values[..listed].iter().map(|value| value.wrapping_add(1));
        match raised.clone().fold(0, u32::max) <= highest + 1 {
            true => listed,
            false => raised.take_while(|&value| value <= highest + 1).count(),
        }
    }

    /// Gives `X` and `inf` their value, and any other word that ends in a letter one that is too high.
    #[inline(always)]
    fn read_blocked(&mut self, text: &[u8], listed: usize) {
        for (value, &end) in self.values.iter_mut().zip(&self.ends[..listed]) {
            let word =
                u32::from_le_bytes(text[end as usize..][..4].try_into().expect("it has four"));
            *value = match (word | 0x2020_2020).to_le_bytes() {
                [.., 0..=b'/' | b';', b'x'] | [0..=b'/' | b';', b'i', b'n', b'f'] => BLOCKED,
                [.., b'`'..=255] => BLOCKED - 1,
                _ => *value,
            };
        }
    }
}

/// The rounds that the longest run of digits in two neighbouring blocks takes.
#[inline(always)]
fn rounds_for(first: u64, second: u64) -> usize {
    let ones = u128::from(second) << 64 | u128::from(first);
    let threes = ones & ones << 1 & ones << 2;
    let fives = threes & threes << 2;
    1 + usize::from(fives != 0) + usize::from(fives & fives << 4 != 0)
}

/// The value of the digits that four bytes end with, and all ones if all four are digits.
#[inline(always)]
fn last_digits(word: u32) -> (u32, u32) {
    const EACH_BYTE: u32 = 0x0101_0101;
    let digits = word ^ (EACH_BYTE * u32::from(b'0'));
    // Adding 118 sets the top bit of a byte that is over 9. Those before such a byte go with it.
    let raised = (digits & (EACH_BYTE * 127)) + EACH_BYTE * 118;
    let mut others = (raised | digits) & (EACH_BYTE * 128);
    others |= others >> 8;
    others |= others >> 16;
    let ones = digits & !((others - (others >> 7)) | others);
    let twos = (ones * 10 + (ones >> 8)) & 0x00FF_00FF;
    ((twos & 0xFF) * 100 + (twos >> 16), if others == 0 { u32::MAX } else { 0 })
}
