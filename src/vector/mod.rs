//! Vector code: its lanes, and the choice of instructions for it at run time.
//!
//! An algorithm is written once, as plain loops over arrays of lanes, in a shape that the compiler
//! turns into vector instructions. [`Cpu::run`] has it compiled twice: for AVX2, and for any
//! processor. That works only for what is inlined into the call, hence `#[inline(always)]`.
//!
//! All of the crate's `unsafe` is in this file.
#![allow(unsafe_code)]

pub mod diagonals;
pub mod layout;
mod simd;

use std::ops::{BitOr, Sub};

/// Bytes in a vector.
pub const VECTOR: usize = 32;

/// `u8`, `u16` or `u32`. The cast in [`Store::view`] relies on there being no other.
pub trait Lane: 'static + Copy + Default + Ord + Into<u32> + BitOr<Output = Self> + Sub<Output = Self> {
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

/// The instructions that vector code may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cpu {
    /// AVX2 where the processor has it, and otherwise `Portable`.
    #[default]
    Best,
    /// Only what every processor of the target has.
    Portable,
}

/// The instructions that a kernel is running with. Inlining makes them a constant.
#[derive(Clone, Copy)]
pub struct Simd {
    has_avx2: bool,
}

impl Cpu {
    /// Calls a kernel, which must be an `#[inline(always)]` closure.
    #[inline]
    pub(crate) fn run<R>(self, kernel: impl FnOnce(Simd) -> R) -> R {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if self == Self::Best && is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") {
            #[target_feature(enable = "avx2,bmi2")]
            unsafe fn with_avx2<R>(kernel: impl FnOnce(Simd) -> R) -> R {
                kernel(Simd { has_avx2: true })
            }
            // SAFETY: the processor has just been seen to have these features.
            return unsafe { with_avx2(kernel) };
        }
        #[inline(never)]
        fn portably<R>(kernel: impl FnOnce(Simd) -> R) -> R {
            kernel(Simd { has_avx2: false })
        }
        portably(kernel)
    }
}

/// One strip's share of one diagonal: see [`layout`].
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
