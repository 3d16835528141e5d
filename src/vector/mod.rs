//! Vectors of 32 bytes, and the choice of instructions for them at run time.
//!
//! An algorithm is written once, as a [`Kernel`] over the few operations of [`Simd`]. [`Cpu::run`]
//! compiles it twice, for AVX2 and for any processor. That works only if all of it is inlined into
//! the entry point, hence `#[inline(always)]` and plain loops in place of closures in kernels.
//!
//! All of the crate's `unsafe` is in this module.
#![allow(unsafe_code)]

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod avx2;
pub(crate) mod diagonals;
pub(crate) mod layout;
mod portable;

/// Bytes in a [`Vector`].
pub(crate) const WIDTH: usize = 32;

/// Bytes that each operation reads as lanes of its own choice of width.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub(crate) struct Vector(pub [u8; WIDTH]);

impl Vector {
    #[inline(always)]
    pub fn load(bytes: &[u8]) -> Self {
        let mut vector = Self::default();
        vector.0.copy_from_slice(&bytes[..WIDTH]);
        vector
    }

    #[inline(always)]
    pub fn lanes<T: Lane>(&self) -> &[T] {
        // SAFETY: a lane is `u8`, `u16` or `u32`. Any bits are valid for those, `COUNT` of them
        // fill the vector exactly, and the vector is aligned for all three.
        unsafe { std::slice::from_raw_parts(self.0.as_ptr().cast(), T::COUNT) }
    }

    #[inline(always)]
    pub fn lanes_mut<T: Lane>(&mut self) -> &mut [T] {
        // SAFETY: as in `lanes`, and the borrow is exclusive.
        unsafe { std::slice::from_raw_parts_mut(self.0.as_mut_ptr().cast(), T::COUNT) }
    }
}

/// One strip's share of one diagonal: see [`layout`].
#[repr(C)]
pub(crate) struct Slice<const DEPTH: usize> {
    pub labels: [Vector; DEPTH],
    pub costs: [Vector; DEPTH],
}

impl<const DEPTH: usize> Slice<DEPTH> {
    /// Views vectors as slices, so that one store serves every depth.
    #[inline(always)]
    pub fn group(vectors: &mut [Vector]) -> &mut [Self] {
        let len = vectors.len() / (2 * DEPTH);
        // SAFETY: `repr(C)` makes a slice exactly `2 * DEPTH` vectors, with their alignment.
        unsafe { std::slice::from_raw_parts_mut(vectors.as_mut_ptr().cast(), len) }
    }
}

/// `u8`, `u16` or `u32`. The casts in [`Vector`] rely on there being no other.
pub(crate) trait Lane: Copy + Default + Ord + Into<u32> {
    const BYTES: usize = std::mem::size_of::<Self>();
    const COUNT: usize = WIDTH / Self::BYTES;
    const MAX: Self;

    /// The low bits of `value`.
    fn truncate(value: u32) -> Self;
    fn plus(self, other: Self) -> Self;
}

macro_rules! lanes {
    ($($lane:ty),*) => {$(
        impl Lane for $lane {
            const MAX: Self = <$lane>::MAX;

            #[inline(always)]
            fn truncate(value: u32) -> Self {
                value as Self
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.saturating_add(other)
            }
        }
    )*};
}
lanes!(u8, u16, u32);

/// An instruction set. Having a value of the type proves that the processor supports it.
pub(crate) trait Simd: Copy {
    fn splat<T: Lane>(self, value: T) -> Vector;
    /// Fills each half of a vector from the start of a slice, widening its values.
    fn load_halves<S: Lane, T: Lane>(self, low: &[S], high: &[S]) -> Vector;
    fn and(self, a: Vector, b: Vector) -> Vector;
    fn or(self, a: Vector, b: Vector) -> Vector;
    fn min<T: Lane>(self, a: Vector, b: Vector) -> Vector;
    /// Saturating addition.
    fn add<T: Lane>(self, a: Vector, b: Vector) -> Vector;
    /// Wrapping subtraction.
    fn sub<T: Lane>(self, a: Vector, b: Vector) -> Vector;
    /// All ones in the lanes that are equal.
    fn eq<T: Lane>(self, a: Vector, b: Vector) -> Vector;
    /// The top bit of each byte.
    fn mask(self, a: Vector) -> u32;
    /// Moves each lane up by one. The last lane of `before` enters at the bottom.
    fn shift_up<T: Lane>(self, a: Vector, before: Vector) -> Vector;
    /// Moves each lane down by one. The first lane of `after` enters at the top.
    fn shift_down<T: Lane>(self, a: Vector, after: Vector) -> Vector;
    /// Interleaves lanes within each half: first the lower quarters, then the upper ones.
    fn zip<T: Lane>(self, a: Vector, b: Vector) -> [Vector; 2];
    /// The even bytes of `a` and `b`, then the odd ones.
    fn unzip(self, a: Vector, b: Vector) -> [Vector; 2];
}

/// Work that is generic over the instruction set.
pub(crate) trait Kernel {
    type Output;

    fn run<S: Simd>(self, simd: S) -> Self::Output;
}

/// The instructions that vector code may use. The default is the best that this processor has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cpu {
    /// AVX2 where the processor has it, and otherwise `Portable`.
    #[default]
    Best,
    /// Only what every processor of the target has.
    Portable,
}

impl Cpu {
    #[inline]
    pub(crate) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if let (Self::Best, Some(avx2)) = (self, avx2::Avx2::detect()) {
            return avx2.run(kernel);
        }
        portable::run(kernel)
    }
}
