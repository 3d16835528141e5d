//! Which characters are cells, and what each stands for.

use super::sink::Sink;
use super::{Scanned, Scanner};

/// What [`Alphabet::decode`] gives for a character that is no cell. No cell has its top bit.
pub const UNKNOWN: u8 = 0x80;

pub trait Alphabet: Sized {
    /// A cell, as a message calls it.
    const NAME: &'static str;
    /// The digits up to this one stand for themselves.
    const LAST_DIGIT: u8;
    /// Other characters, and their values.
    const SYMBOLS: &'static [(u8, u8)] = &[];

    /// Takes one word: a cell, or a packed row if it is as long as `row`. Returns its cells.
    #[inline(always)]
    fn take_word(
        scanner: &mut Scanner,
        sink: &mut impl Sink,
        row: Option<usize>,
    ) -> Scanned<usize> {
        scanner.characters::<Self>(sink, row)
    }

    /// Whether the word that starts a row may be all of it. `is_tidy` if each line has been a row.
    fn may_be_packed(_scanner: &mut Scanner, _cols: usize, _is_tidy: bool) -> bool {
        true
    }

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
