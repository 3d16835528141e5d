//! Which characters are cells, and what each stands for.

use crate::vector::{Simd, Vector};

/// Consecutive characters that stand for consecutive values.
pub struct Run {
    first: u8,
    last: u8,
    value: u8,
}

impl Run {
    /// The digits from 0 to `last`, which stand for themselves.
    pub const fn digits(last: u8) -> Self {
        Self { first: b'0', last: b'0' + last, value: 0 }
    }

    pub const fn symbol(symbol: u8, value: u8) -> Self {
        Self { first: symbol, last: symbol, value }
    }
}

/// A vector of characters as cells.
pub struct Decoded {
    pub values: Vector,
    /// All ones where the character is a cell.
    pub known: Vector,
}

pub trait Alphabet {
    const RUNS: &'static [Run];
    /// A cell, as a message calls it.
    const NAME: &'static str;
    /// The largest value, if a cell may be a number of several digits.
    const LARGEST: Option<u32> = None;

    #[inline]
    fn decode(byte: u8) -> Option<u8> {
        let run = Self::RUNS.iter().find(|run| (run.first..=run.last).contains(&byte))?;
        Some(byte - run.first + run.value)
    }

    #[inline(always)]
    fn decode_all<S: Simd>(simd: S, text: Vector) -> Decoded {
        let (mut values, mut known) = (Vector::default(), Vector::default());
        for run in Self::RUNS {
            let rank = simd.sub::<u8>(text, simd.splat(run.first));
            let inside =
                simd.eq::<u8>(rank, simd.min::<u8>(rank, simd.splat(run.last - run.first)));
            let value = simd.sub::<u8>(rank, simd.splat(run.value.wrapping_neg()));
            values = simd.or(values, simd.and(inside, value));
            known = simd.or(known, inside);
        }
        Decoded { values, known }
    }
}
