//! The integers that fill a vector, and aligned memory for them.

use std::mem::size_of;

use super::simd::VECTOR;

mod sealed {
    /// Plain old data: an integer, or an array or `repr(C)` struct of one kind of them.
    /// Any bits are valid.
    pub trait Pod {}
}
use sealed::Pod;

/// `u8`, `u16`, `u32` or `u64`.
pub trait Lane: Pod + 'static + Copy + Default + Ord + Into<u64> {
    /// Where addition saturates. A `u64` has no instruction for that, and needs none: two labels of
    /// at most this cannot overflow, and the lesser of their sum and a label is at most this again.
    const MAX: Self;
    const BYTES: usize = size_of::<Self>();
    /// Lanes in a full vector.
    const COUNT: usize = VECTOR / Self::BYTES;

    /// The low bits of `value`.
    fn truncate(value: u32) -> Self;
    fn as_u32(self) -> u32;
    fn saturating_add(self, other: Self) -> Self;

    /// The value in a lane that is no narrower. What is saturated stays so.
    #[inline(always)]
    fn to_lane<T: Lane>(self) -> T {
        T::truncate(self.as_u32()).max(if self == Self::MAX { T::MAX } else { T::default() })
    }
}

macro_rules! lanes {
    ($($lane:ty = $max:expr),*) => {$(
        impl Pod for $lane {}

        impl Lane for $lane {
            const MAX: Self = $max;

            #[inline(always)]
            fn truncate(value: u32) -> Self {
                value as Self
            }

            #[inline(always)]
            fn as_u32(self) -> u32 {
                self as u32
            }

            #[inline(always)]
            fn saturating_add(self, other: Self) -> Self {
                <$lane>::saturating_add(self, other)
            }
        }
    )*};
}
lanes!(u8 = u8::MAX, u16 = u16::MAX, u32 = u32::MAX, u64 = 1 << 61);

/// One strip's share of one diagonal: see [`super::layout`].
#[repr(C)]
pub struct Slice<T, const HEIGHT: usize> {
    pub labels: [T; HEIGHT],
    pub costs: [T; HEIGHT],
}

impl<T: Lane, const HEIGHT: usize> Pod for Slice<T, HEIGHT> {}
impl<T: Lane, const LEN: usize> Pod for [T; LEN] {}

const CACHE_LINE: usize = 64;

/// What a store keeps when it is released: too little to matter beside a large grid.
const KEPT_BYTES: usize = 4 << 20;

/// Memory that starts on a cache line, and serves lanes of every width in turn.
#[derive(Default)]
pub struct Store(Vec<u8>);

impl Store {
    /// The first `len` values, with whatever contents were left there.
    pub fn view<P: Pod>(&mut self, len: usize) -> &mut [P] {
        let bytes = len * size_of::<P>();
        if self.0.len() < bytes + CACHE_LINE {
            self.release();
            // Fresh zeros cost nothing until they are touched.
            self.0 = vec![0; (bytes + CACHE_LINE).max(2 * self.0.len())];
        }
        let skip = (self.0.as_ptr() as usize).wrapping_neg() % CACHE_LINE;
        let aligned = &mut self.0[skip..][..bytes];
        // SAFETY: the bytes are initialised, enough, and aligned for any lane, and any bits are a `P`.
        unsafe { std::slice::from_raw_parts_mut(aligned.as_mut_ptr().cast::<P>(), len) }
    }

    /// Frees the memory if there is much of it.
    pub fn release(&mut self) {
        if self.0.len() > KEPT_BYTES {
            self.0 = Vec::new();
        }
    }
}
