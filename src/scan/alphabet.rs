//! Which characters are cells, and what each stands for.

/// What [`Alphabet::decode`] gives for a character that is no cell. No cell has its top bit.
pub const UNKNOWN: u8 = 0x80;

pub trait Alphabet {
    /// A cell, as a message calls it.
    const NAME: &'static str;
    /// The digits up to this one stand for themselves.
    const LAST_DIGIT: u8;
    /// Other characters, and their values.
    const SYMBOLS: &'static [(u8, u8)] = &[];
    /// The largest value, if a cell may be a number of several digits.
    const LARGEST: Option<u32> = None;

    /// Has no branch, so that a loop over it becomes vector code.
    #[inline(always)]
    fn decode(byte: u8) -> u8 {
        let digit = byte.wrapping_sub(b'0');
        let mut value = if digit <= Self::LAST_DIGIT { digit } else { UNKNOWN };
        for &(symbol, meaning) in Self::SYMBOLS {
            value ^= u8::from(byte == symbol).wrapping_neg() & (UNKNOWN ^ meaning);
        }
        value
    }
}
