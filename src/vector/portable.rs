//! Vectors as plain arrays, for any processor. This is also what each operation means.

use std::array::from_fn;

use super::lanes::Lane;
use super::simd::{Pair, Simd, Vector};

const BYTES: usize = 16;

#[derive(Clone, Copy)]
pub struct Portable;

impl Simd for Portable {
    type Half = Array;
    type Full = Pair<Array>;

    #[inline(never)]
    fn enable<R>(self, kernel: impl FnOnce(Self) -> R) -> R {
        kernel(self)
    }
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Array([u8; BYTES]);

impl Array {
    #[inline]
    fn lane_wise<T: Lane>(self, other: Self, combine: impl Fn(T, T) -> T) -> Self {
        let mut lanes = [T::default(); BYTES];
        let mut others = lanes;
        self.store(&mut lanes);
        other.store(&mut others);
        for index in 0..BYTES / T::BYTES {
            lanes[index] = combine(lanes[index], others[index]);
        }
        Self::load(Portable, &lanes)
    }

    /// A byte of this vector with `next` after it.
    #[inline]
    fn joined(self, next: Self, index: usize) -> u8 {
        [self, next][index / BYTES].0[index % BYTES]
    }
}

// SAFETY: an array of bytes is nothing but bits.
unsafe impl Vector for Array {
    type Simd = Portable;

    #[inline]
    fn min<T: Lane>(self, other: Self) -> Self {
        self.lane_wise(other, T::min)
    }

    #[inline]
    fn add<T: Lane>(self, other: Self) -> Self {
        self.lane_wise(other, T::saturating_add)
    }

    #[inline]
    fn or(self, other: Self) -> Self {
        self.lane_wise(other, |a: u8, b| a | b)
    }

    #[inline]
    fn xor(self, other: Self) -> Self {
        self.lane_wise(other, |a: u8, b| a ^ b)
    }

    #[inline]
    fn is_zero(self) -> bool {
        self.0 == [0; BYTES]
    }

    #[inline]
    fn look_up(self, table: Self) -> Self {
        Self(self.0.map(|index| table.0[usize::from(index) % BYTES]))
    }

    #[inline]
    fn equal_bytes(self, other: Self) -> u64 {
        (0..BYTES).map(|index| u64::from(self.0[index] == other.0[index]) << index).sum()
    }

    #[inline(always)]
    fn straddle(self, next: Self, bytes: usize) -> Self {
        Self(from_fn(|index| self.joined(next, bytes + index)))
    }

    #[inline]
    fn unzip(self, next: Self) -> [Self; 2] {
        from_fn(|parity| Self(from_fn(|index| self.joined(next, 2 * index + parity))))
    }
}
