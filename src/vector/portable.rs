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
    const IS_PORTABLE: bool = true;

    #[inline(never)]
    fn enable<R>(self, kernel: impl FnOnce(Self) -> R) -> R {
        kernel(self)
    }
}

#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Array([u8; BYTES]);

impl Array {
    #[inline(always)]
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
}

// SAFETY: an array of bytes is nothing but bits.
unsafe impl Vector for Array {
    type Simd = Portable;

    #[inline(always)]
    fn min<T: Lane>(self, other: Self) -> Self {
        self.lane_wise(other, T::min)
    }

    #[inline(always)]
    fn add<T: Lane>(self, other: Self) -> Self {
        self.lane_wise(other, T::saturating_add)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.lane_wise(other, |a: u8, b| a | b)
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        self.lane_wise(other, |a: u8, b| a ^ b)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        u128::from_ne_bytes(self.0) == 0
    }

    #[inline(always)]
    fn look_up(self, table: Self) -> Self {
        Self(self.0.map(|index| table.0[usize::from(index) % BYTES]))
    }

    #[inline(always)]
    fn equal_bytes(self, other: Self) -> u64 {
        let flags = u128::from_le_bytes(self.lane_wise(other, |a: u8, b| u8::from(a == b)).0);
        // The product gathers the lowest bits of eight bytes in its top byte.
        let gather = |eight: u128| (eight as u64).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        gather(flags) | gather(flags >> 64) << 8
    }

    #[inline(always)]
    fn straddle(self, next: Self, bytes: usize) -> Self {
        let mut joined = [0; BYTES];
        joined[..BYTES - bytes].copy_from_slice(&self.0[bytes..]);
        joined[BYTES - bytes..].copy_from_slice(&next.0[..bytes]);
        Self(joined)
    }

    #[inline(always)]
    fn unzip(self, next: Self) -> [Self; 2] {
        let joined: [u8; 2 * BYTES] = from_fn(|index| [self, next][index / BYTES].0[index % BYTES]);
        [Self(from_fn(|index| joined[2 * index])), Self(from_fn(|index| joined[2 * index + 1]))]
    }
}
