//! The few operations whose exact instructions matter: each in AVX2, and as a loop over lanes.

#[cfg(target_arch = "x86")]
use std::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
use std::mem::transmute_copy as cast;

use super::{Lane, Simd};

/// With AVX2, returns what the instructions for the width of lane `T` make of two vectors.
macro_rules! avx2 {
    ($simd:ident, $a:ident, $b:ident => $u8:expr, $u16:expr, $u32:expr) => {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if $simd.has_avx2 {
            // SAFETY: the processor has AVX2, and these instructions touch no memory. A vector and
            // a register are both 32 bytes with no invalid values.
            return unsafe {
                let ($a, $b): (__m256i, __m256i) = (cast(&$a), cast(&$b));
                cast::<__m256i, _>(&match T::COUNT {
                    32 => $u8,
                    16 => $u16,
                    _ => $u32,
                })
            };
        }
    };
}

#[inline(always)]
fn lane_wise<T: Lane>(mut a: T::Vector, b: T::Vector, combine: impl Fn(T, T) -> T) -> T::Vector {
    for (a, &b) in a.as_mut().iter_mut().zip(b.as_ref()) {
        *a = combine(*a, b);
    }
    a
}

impl Simd {
    #[inline(always)]
    pub fn min<T: Lane>(self, a: T::Vector, b: T::Vector) -> T::Vector {
        avx2!(self, a, b => _mm256_min_epu8(a, b), _mm256_min_epu16(a, b), _mm256_min_epu32(a, b));
        lane_wise(a, b, T::min)
    }

    /// Saturating addition.
    #[inline(always)]
    pub fn add<T: Lane>(self, a: T::Vector, b: T::Vector) -> T::Vector {
        avx2!(self, a, b => _mm256_adds_epu8(a, b), _mm256_adds_epu16(a, b), {
            _mm256_add_epi32(_mm256_min_epu32(a, _mm256_xor_si256(b, _mm256_set1_epi8(-1))), b)
        });
        lane_wise(a, b, T::plus)
    }

    /// The lanes of `a` less those of `b`, which are no greater.
    #[inline(always)]
    pub fn excess<T: Lane>(self, a: T::Vector, b: T::Vector) -> T::Vector {
        avx2!(self, a, b => _mm256_sub_epi8(a, b), _mm256_sub_epi16(a, b), _mm256_sub_epi32(a, b));
        lane_wise(a, b, |a: T, b| a - b)
    }

    #[inline(always)]
    pub fn or<T: Lane>(self, a: T::Vector, b: T::Vector) -> T::Vector {
        avx2!(self, a, b => _mm256_or_si256(a, b), _mm256_or_si256(a, b), _mm256_or_si256(a, b));
        lane_wise(a, b, |a: T, b| a | b)
    }

    #[inline(always)]
    pub fn is_zero<T: Lane>(self, a: T::Vector) -> bool {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if self.has_avx2 {
            // SAFETY: as in `avx2!`.
            return unsafe { _mm256_testz_si256(cast(&a), cast(&a)) == 1 };
        }
        a == T::Vector::default()
    }

    /// The lanes of `a` and then `b`, from the second on or else from the last of `a` on.
    #[inline(always)]
    pub fn straddle<T: Lane>(self, a: T::Vector, b: T::Vector, from_second: bool) -> T::Vector {
        macro_rules! join {
            ($bytes:literal, $a:ident, $b:ident) => {{
                let middle = _mm256_permute2x128_si256::<0x21>($a, $b);
                match from_second {
                    true => _mm256_alignr_epi8::<$bytes>(middle, $a),
                    false => _mm256_alignr_epi8::<{ 16 - $bytes }>($b, middle),
                }
            }};
        }
        avx2!(self, a, b => join!(1, a, b), join!(2, a, b), join!(4, a, b));
        let (mut joined, skip) = (a, if from_second { 1 } else { T::COUNT - 1 });
        joined.as_mut()[..T::COUNT - skip].copy_from_slice(&a.as_ref()[skip..]);
        joined.as_mut()[T::COUNT - skip..].copy_from_slice(&b.as_ref()[..skip]);
        joined
    }
}
