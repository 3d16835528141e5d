//! The few operations whose exact instructions matter: each in AVX2, and as a loop over lanes.

use super::lanes::Lane;
use super::{Features, VECTOR};

/// The operations are methods of what a kernel is told about the processor.
pub type Simd = Features;

/// With AVX2, returns what some instructions make of two vectors: the same for every width of lane
/// `T`, or one for each.
macro_rules! avx2 {
    ($simd:ident, $a:ident, $b:ident => $u8:expr, $u16:expr, $u32:expr) => {
        avx2!($simd, $a, $b => match T::COUNT { 32 => $u8, 16 => $u16, _ => $u32 });
    };
    ($simd:ident, $a:ident, $b:ident => $result:expr) => {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if $simd.has_avx2 {
            use std::mem::transmute_copy as cast;
            #[cfg(target_arch = "x86")]
            use std::arch::x86::*;
            #[cfg(target_arch = "x86_64")]
            use std::arch::x86_64::*;
            // SAFETY: the processor has AVX2, and these instructions touch no memory. A vector and
            // a register are both 32 bytes with no invalid values, and a `bool` stays a `bool`.
            return unsafe {
                let ($a, $b): (__m256i, __m256i) = (cast(&$a), cast(&$b));
                cast(&$result)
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
        avx2!(self, a, b => _mm256_or_si256(a, b));
        lane_wise(a, b, |a: T, b| a | b)
    }

    #[inline(always)]
    pub fn is_zero<T: Lane>(self, a: T::Vector) -> bool {
        let zero = T::Vector::default();
        avx2!(self, a, zero => _mm256_movemask_epi8(_mm256_cmpeq_epi8(a, zero)) == -1);
        a == zero
    }

    /// The vector that starts `bytes` into `a` and runs on into `b`; or if `bytes` is negative,
    /// that far before `b`. It is a whole number of lanes, and 1, 2, 4 or 8 either way.
    #[inline(always)]
    pub fn straddle<T: Lane>(self, a: T::Vector, b: T::Vector, bytes: isize) -> T::Vector {
        avx2!(self, a, b => {
            let middle = _mm256_permute2x128_si256::<0x21>(a, b);
            match bytes {
                1 => _mm256_alignr_epi8::<1>(middle, a),
                2 => _mm256_alignr_epi8::<2>(middle, a),
                4 => _mm256_alignr_epi8::<4>(middle, a),
                8 => _mm256_alignr_epi8::<8>(middle, a),
                -8 => _mm256_alignr_epi8::<8>(b, middle),
                -4 => _mm256_alignr_epi8::<12>(b, middle),
                -2 => _mm256_alignr_epi8::<14>(b, middle),
                _ => _mm256_alignr_epi8::<15>(b, middle),
            }
        });
        let (mut joined, skip) = (a, bytes as usize % VECTOR * T::COUNT / VECTOR);
        joined.as_mut()[..T::COUNT - skip].copy_from_slice(&a.as_ref()[skip..]);
        joined.as_mut()[T::COUNT - skip..].copy_from_slice(&b.as_ref()[..skip]);
        joined
    }
}
