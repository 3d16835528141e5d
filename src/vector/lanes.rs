//! The integers that fill a vector, and memory for them.

use std::ops::{BitOr, Sub};

use super::VECTOR;

/// `u8`, `u16` or `u32`. The cast in [`Store::view`] relies on there being no other.
pub trait Lane:
    'static + Copy + Default + Ord + Into<u32> + BitOr<Output = Self> + Sub<Output = Self>
{
    const MAX: Self;
    /// Lanes in a vector.
    const COUNT: usize = VECTOR / std::mem::size_of::<Self>();
    type Vector: Copy + Default + PartialEq + AsRef<[Self]> + AsMut<[Self]>;

    /// The low bits of `value`.
    fn truncate(value: u32) -> Self;
    /// Saturating addition.
    fn plus(self, other: Self) -> Self;
}

macro_rules! lanes {
    ($($lane:ty),*) => {$(
        impl Lane for $lane {
            const MAX: Self = <$lane>::MAX;
            type Vector = [Self; Self::COUNT];

            fn truncate(value: u32) -> Self {
                value as Self
            }

            fn plus(self, other: Self) -> Self {
                self.saturating_add(other)
            }
        }
    )*};
}
lanes!(u8, u16, u32);

/// One strip's share of one diagonal: see [`super::layout`].
#[repr(C)]
pub struct Slice<T, const HEIGHT: usize> {
    pub labels: [T; HEIGHT],
    pub costs: [T; HEIGHT],
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct CacheLine(#[allow(dead_code)] [u8; 64]);

/// Aligned memory that serves slices of every lane and height, and keeps their labels afterwards.
#[derive(Default)]
pub struct Store(Vec<CacheLine>);

impl Store {
    /// The first `len` slices. They keep their contents unless the store has to grow.
    #[inline(always)]
    pub fn view<T: Lane, const HEIGHT: usize>(&mut self, len: usize) -> &mut [Slice<T, HEIGHT>] {
        let lines = (len * std::mem::size_of::<Slice<T, HEIGHT>>()).div_ceil(64);
        if self.0.len() < lines {
            self.release();
            self.0.resize(lines, CacheLine([0; 64]));
        }
        // SAFETY: the lines are initialised, large enough and aligned for any lane, and a slice is
        // nothing but integers, for which any bits are valid.
        unsafe { std::slice::from_raw_parts_mut(self.0.as_mut_ptr().cast(), len) }
    }

    /// Frees the memory if there is much of it.
    pub fn release(&mut self) {
        if self.0.len() > 1 << 16 {
            self.0 = Vec::new();
        }
    }
}
