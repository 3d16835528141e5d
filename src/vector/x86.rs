//! AVX2 and SSE4.1.

use std::arch::x86_64::*;
use std::marker::PhantomData;

use super::lanes::Lane;
use super::simd::{Pair, Simd, Vector};

/// Defines a [`Simd`] that only a successful detection of the features can make.
macro_rules! instruction_set {
    ($name:ident, $full:ty, $($feature:tt),*) => {
        #[derive(Clone, Copy)]
        pub struct $name(());

        impl $name {
            pub fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&*).then_some(Self(()))
            }
        }

        impl Simd for $name {
            type Half = Xmm<Self>;
            type Full = $full;

            #[inline(always)]
            fn enable<R>(self, kernel: impl FnOnce(Self) -> R) -> R {
                $(#[target_feature(enable = $feature)])*
                unsafe fn enabled<R>(simd: $name, kernel: impl FnOnce($name) -> R) -> R {
                    kernel(simd)
                }
                // SAFETY: `self` was made by `detect`.
                unsafe { enabled(self, kernel) }
            }
        }
    };
}
instruction_set!(Avx2, Ymm, "avx2", "bmi1", "bmi2", "lzcnt", "popcnt");
instruction_set!(Sse41, Pair<Xmm<Self>>, "sse4.1", "popcnt");

/// Runs intrinsics within a method of a vector.
macro_rules! intrinsics {
    ($code:expr) => {
        // SAFETY: the vector proves that the processor has them, and they touch no memory.
        unsafe { $code }
    };
}

/// The methods that differ between the two widths only in the names of their intrinsics.
macro_rules! lane_wise {
    (
        min: $min8:ident $min16:ident $min32:ident $min64:ident,
        add: $add8:ident $add16:ident $add32:ident $add64:ident,
        bits: $or:ident $xor:ident $to_floats:ident $to_bits:ident,
        bytes: $fill:ident $shuffle:ident $equal:ident $top_bits:ident
    ) => {
        #[inline(always)]
        fn min<T: Lane>(mut self, other: Self) -> Self {
            self.0 = intrinsics!(match T::BYTES {
                1 => $min8(self.0, other.0),
                2 => $min16(self.0, other.0),
                4 => $min32(self.0, other.0),
                // Below 2^62, integers are in the same order as the floats that have their bits.
                _ => $to_bits($min64($to_floats(self.0), $to_floats(other.0))),
            });
            self
        }

        #[inline(always)]
        fn add<T: Lane>(mut self, other: Self) -> Self {
            self.0 = intrinsics!(match T::BYTES {
                1 => $add8(self.0, other.0),
                2 => $add16(self.0, other.0),
                // No instruction saturates 32 bits, so first cap at what `other` leaves room for.
                4 => $add32($min32(self.0, $xor(other.0, $fill(-1))), other.0),
                _ => $add64(self.0, other.0),
            });
            self
        }

        #[inline(always)]
        fn or(mut self, other: Self) -> Self {
            self.0 = intrinsics!($or(self.0, other.0));
            self
        }

        #[inline(always)]
        fn xor(mut self, other: Self) -> Self {
            self.0 = intrinsics!($xor(self.0, other.0));
            self
        }

        #[inline(always)]
        fn is_zero(self) -> bool {
            // The compiler turns `ptest` into a slow chain of shuffles, but keeps a mask as it is.
            self.equal_bytes(self.xor(self)) == (1 << Self::BYTES) - 1
        }

        #[inline(always)]
        fn look_up(mut self, table: Self) -> Self {
            self.0 = intrinsics!($shuffle(table.0, self.0));
            self
        }

        #[inline(always)]
        fn equal_bytes(self, other: Self) -> u64 {
            u64::from(intrinsics!($top_bits($equal(self.0, other.0))) as u32)
        }
    };
}

/// A register of 128 bits. `S` is one of the two sets above, and both include SSE4.1.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Xmm<S>(__m128i, PhantomData<S>);

// SAFETY: a register is nothing but bits.
unsafe impl<S: Simd<Half = Self>> Vector for Xmm<S> {
    type Simd = S;

    lane_wise! {
        min: _mm_min_epu8 _mm_min_epu16 _mm_min_epu32 _mm_min_pd,
        add: _mm_adds_epu8 _mm_adds_epu16 _mm_add_epi32 _mm_add_epi64,
        bits: _mm_or_si128 _mm_xor_si128 _mm_castsi128_pd _mm_castpd_si128,
        bytes: _mm_set1_epi8 _mm_shuffle_epi8 _mm_cmpeq_epi8 _mm_movemask_epi8
    }

    #[inline(always)]
    fn straddle(self, next: Self, bytes: usize) -> Self {
        let joined = intrinsics!(match bytes {
            1 => _mm_alignr_epi8::<1>(next.0, self.0),
            2 => _mm_alignr_epi8::<2>(next.0, self.0),
            4 => _mm_alignr_epi8::<4>(next.0, self.0),
            8 => _mm_alignr_epi8::<8>(next.0, self.0),
            12 => _mm_alignr_epi8::<12>(next.0, self.0),
            14 => _mm_alignr_epi8::<14>(next.0, self.0),
            _ => _mm_alignr_epi8::<15>(next.0, self.0),
        });
        Self(joined, PhantomData)
    }

    #[inline(always)]
    fn unzip(self, next: Self) -> [Self; 2] {
        intrinsics!({
            let low = _mm_set1_epi16(0xFF);
            let even = _mm_packus_epi16(_mm_and_si128(self.0, low), _mm_and_si128(next.0, low));
            let odd = _mm_packus_epi16(_mm_srli_epi16::<8>(self.0), _mm_srli_epi16::<8>(next.0));
            [Self(even, PhantomData), Self(odd, PhantomData)]
        })
    }
}

/// A register of 256 bits. Most shuffles treat its halves apart, which a permutation makes up for.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Ymm(__m256i);

// SAFETY: a register is nothing but bits.
unsafe impl Vector for Ymm {
    type Simd = Avx2;

    lane_wise! {
        min: _mm256_min_epu8 _mm256_min_epu16 _mm256_min_epu32 _mm256_min_pd,
        add: _mm256_adds_epu8 _mm256_adds_epu16 _mm256_add_epi32 _mm256_add_epi64,
        bits: _mm256_or_si256 _mm256_xor_si256 _mm256_castsi256_pd _mm256_castpd_si256,
        bytes: _mm256_set1_epi8 _mm256_shuffle_epi8 _mm256_cmpeq_epi8 _mm256_movemask_epi8
    }

    #[inline(always)]
    fn straddle(self, next: Self, bytes: usize) -> Self {
        Self(intrinsics!({
            let middle = _mm256_permute2x128_si256::<0x21>(self.0, next.0);
            match bytes {
                1 => _mm256_alignr_epi8::<1>(middle, self.0),
                2 => _mm256_alignr_epi8::<2>(middle, self.0),
                4 => _mm256_alignr_epi8::<4>(middle, self.0),
                8 => _mm256_alignr_epi8::<8>(middle, self.0),
                24 => _mm256_alignr_epi8::<8>(next.0, middle),
                28 => _mm256_alignr_epi8::<12>(next.0, middle),
                30 => _mm256_alignr_epi8::<14>(next.0, middle),
                _ => _mm256_alignr_epi8::<15>(next.0, middle),
            }
        }))
    }

    #[inline(always)]
    fn unzip(self, next: Self) -> [Self; 2] {
        intrinsics!({
            let low = _mm256_set1_epi16(0xFF);
            let even =
                _mm256_packus_epi16(_mm256_and_si256(self.0, low), _mm256_and_si256(next.0, low));
            let odd =
                _mm256_packus_epi16(_mm256_srli_epi16::<8>(self.0), _mm256_srli_epi16::<8>(next.0));
            [
                Self(_mm256_permute4x64_epi64::<0b11_01_10_00>(even)),
                Self(_mm256_permute4x64_epi64::<0b11_01_10_00>(odd)),
            ]
        })
    }
}
