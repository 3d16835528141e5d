//! The operations that kernels are written in.

use std::mem::{size_of, size_of_val};

use super::lanes::Lane;

/// Bytes in a [`Simd::Full`] vector, on every processor, so that data has one layout.
pub const VECTOR: usize = 32;

/// Proof that the processor has an instruction set.
pub trait Simd: Copy {
    /// A vector of 16 bytes.
    type Half: Vector<Simd = Self>;
    /// A vector of [`VECTOR`] bytes: one register, or a [`Pair`].
    type Full: Vector<Simd = Self>;
    /// Whether its vectors are plain arrays.
    const IS_PORTABLE: bool = false;

    /// Calls an `#[inline(always)]` closure, compiled with these instructions.
    fn enable<R>(self, kernel: impl FnOnce(Self) -> R) -> R;
}

/// Some registers' worth of lanes. Each operation is told which lanes it is to see.
///
/// Making a vector takes a [`Simd`], so having one proves that its instructions can run.
///
/// # Safety
///
/// The type must have no padding, and be valid whatever its bits are.
pub unsafe trait Vector: Copy {
    type Simd: Copy;
    const BYTES: usize = size_of::<Self>();
    const REGISTERS: usize = 1;

    /// The first lanes of a slice.
    #[inline(always)]
    fn load<T: Lane>(_proof: Self::Simd, lanes: &[T]) -> Self {
        assert!(size_of_val(lanes) >= Self::BYTES);
        // SAFETY: the slice is long enough, and any bits are a vector.
        unsafe { lanes.as_ptr().cast::<Self>().read_unaligned() }
    }

    /// Overwrites the first lanes of a slice.
    #[inline(always)]
    fn store<T: Lane>(self, lanes: &mut [T]) {
        assert!(size_of_val(lanes) >= Self::BYTES);
        // SAFETY: the slice is long enough, a vector has no padding, and any bits are a lane.
        unsafe { lanes.as_mut_ptr().cast::<Self>().write_unaligned(self) }
    }

    /// `value` in every lane.
    #[inline(always)]
    fn splat<T: Lane>(simd: Self::Simd, value: T) -> Self {
        Self::load(simd, &[value; 2 * VECTOR])
    }

    fn min<T: Lane>(self, other: Self) -> Self;
    /// Addition that saturates, as far as [`Lane::MAX`] says.
    fn add<T: Lane>(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn is_zero(self) -> bool;
    /// For each byte, which is below 128, the entry at its lowest four bits. `table` repeats its 16
    /// entries throughout.
    fn look_up(self, table: Self) -> Self;
    /// One bit for each byte that is the same in both, the first byte lowest.
    fn equal_bytes(self, other: Self) -> u64;

    /// The vector that starts `bytes` into this one and runs on into `next`. `bytes` is a constant
    /// that is 1, 2, 4 or 8 away from either end.
    fn straddle(self, next: Self, bytes: usize) -> Self;

    /// The bytes at the even places of this vector and then `next`, and those at the odd places.
    fn unzip(self, next: Self) -> [Self; 2];
}

/// Two vectors that act as one of twice the width.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Pair<V>(V, V);

// SAFETY: two fields of one type leave no padding, and each is valid whatever its bits are.
unsafe impl<V: Vector> Vector for Pair<V> {
    type Simd = V::Simd;
    const REGISTERS: usize = 2 * V::REGISTERS;

    #[inline(always)]
    fn min<T: Lane>(self, other: Self) -> Self {
        Self(self.0.min::<T>(other.0), self.1.min::<T>(other.1))
    }

    #[inline(always)]
    fn add<T: Lane>(self, other: Self) -> Self {
        Self(self.0.add::<T>(other.0), self.1.add::<T>(other.1))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(self.0.or(other.0), self.1.or(other.1))
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(self.0.xor(other.0), self.1.xor(other.1))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0.or(self.1).is_zero()
    }

    #[inline(always)]
    fn look_up(self, table: Self) -> Self {
        Self(self.0.look_up(table.0), self.1.look_up(table.0))
    }

    #[inline(always)]
    fn equal_bytes(self, other: Self) -> u64 {
        self.0.equal_bytes(other.0) | self.1.equal_bytes(other.1) << V::BYTES
    }

    #[inline(always)]
    fn straddle(self, next: Self, bytes: usize) -> Self {
        let within = bytes % V::BYTES;
        let middle = self.1.straddle(next.0, within);
        if bytes < V::BYTES {
            Self(self.0.straddle(self.1, within), middle)
        } else {
            Self(middle, next.0.straddle(next.1, within))
        }
    }

    #[inline(always)]
    fn unzip(self, next: Self) -> [Self; 2] {
        let first = self.0.unzip(self.1);
        let second = next.0.unzip(next.1);
        [Self(first[0], second[0]), Self(first[1], second[1])]
    }
}
