//! The vector operations as AVX2 instructions.

#[cfg(target_arch = "x86")]
use std::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

use super::{Kernel, Lane, Simd, Vector};

/// Proof that the processor has AVX2, and the bit instructions that came with it.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    #[inline]
    pub fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx2")
            & is_x86_feature_detected!("bmi1")
            & is_x86_feature_detected!("bmi2")
            & is_x86_feature_detected!("popcnt");
        found.then_some(Self(()))
    }

    #[inline]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        unsafe fn enter<K: Kernel>(avx2: Avx2, kernel: K) -> K::Output {
            kernel.run(avx2)
        }
        // SAFETY: `self` proves that the features are there.
        unsafe { enter(self, kernel) }
    }
}

/// Names each vector's register, and gives back what the instructions make of them.
macro_rules! avx2 {
    ([$($input:ident),*] => $result:expr) => {
        // SAFETY: only methods of `Avx2` use this, so the instructions exist, and none of them
        // touches memory. Vectors and registers are both 32 bytes with no invalid values.
        unsafe {
            $(let $input = std::mem::transmute::<Vector, __m256i>($input);)*
            std::mem::transmute::<__m256i, Vector>($result)
        }
    };
}

/// Picks the instruction or the expression for the width of lane `T`.
macro_rules! by_lane {
    ([$u8:path, $u16:path, $u32:path]($a:ident, $b:ident)) => {
        by_lane!($u8($a, $b), $u16($a, $b), $u32($a, $b))
    };
    ($u8:expr, $u16:expr, $u32:expr) => {
        match T::BYTES {
            1 => $u8,
            2 => $u16,
            _ => $u32,
        }
    };
}

impl Simd for Avx2 {
    #[inline(always)]
    fn splat<T: Lane>(self, value: T) -> Vector {
        let value: u32 = value.into();
        avx2!([] => by_lane!(
            _mm256_set1_epi8(value as i8),
            _mm256_set1_epi16(value as i16),
            _mm256_set1_epi32(value as i32)
        ))
    }

    #[inline(always)]
    fn load_halves<S: Lane, T: Lane>(self, low: &[S], high: &[S]) -> Vector {
        let (mut a, mut b) = (Vector::default(), Vector::default());
        a.lanes_mut()[..16 / S::BYTES].copy_from_slice(&low[..16 / S::BYTES]);
        b.lanes_mut()[..16 / S::BYTES].copy_from_slice(&high[..16 / S::BYTES]);
        avx2!([a, b] => match (S::BYTES, T::BYTES) {
            (1, 2) => _mm256_cvtepu8_epi16(_mm256_castsi256_si128(_mm256_unpacklo_epi64(a, b))),
            (1, 4) => _mm256_cvtepu8_epi32(_mm256_castsi256_si128(_mm256_unpacklo_epi32(a, b))),
            (from, to) if from == to => _mm256_permute2x128_si256::<0x20>(a, b),
            _ => unreachable!("only bytes are widened"),
        })
    }

    #[inline(always)]
    fn and(self, a: Vector, b: Vector) -> Vector {
        avx2!([a, b] => _mm256_and_si256(a, b))
    }

    #[inline(always)]
    fn or(self, a: Vector, b: Vector) -> Vector {
        avx2!([a, b] => _mm256_or_si256(a, b))
    }

    #[inline(always)]
    fn min<T: Lane>(self, a: Vector, b: Vector) -> Vector {
        avx2!([a, b] => by_lane!([_mm256_min_epu8, _mm256_min_epu16, _mm256_min_epu32](a, b)))
    }

    #[inline(always)]
    fn add<T: Lane>(self, a: Vector, b: Vector) -> Vector {
        avx2!([a, b] => by_lane!(_mm256_adds_epu8(a, b), _mm256_adds_epu16(a, b), {
            let headroom = _mm256_xor_si256(b, _mm256_set1_epi32(-1));
            _mm256_add_epi32(_mm256_min_epu32(a, headroom), b)
        }))
    }

    #[inline(always)]
    fn sub<T: Lane>(self, a: Vector, b: Vector) -> Vector {
        avx2!([a, b] => by_lane!([_mm256_sub_epi8, _mm256_sub_epi16, _mm256_sub_epi32](a, b)))
    }

    #[inline(always)]
    fn eq<T: Lane>(self, a: Vector, b: Vector) -> Vector {
        avx2!([a, b] => by_lane!([_mm256_cmpeq_epi8, _mm256_cmpeq_epi16, _mm256_cmpeq_epi32](a, b)))
    }

    #[inline(always)]
    fn mask(self, a: Vector) -> u32 {
        // SAFETY: as in `avx2!`.
        unsafe { _mm256_movemask_epi8(std::mem::transmute::<Vector, __m256i>(a)) as u32 }
    }

    #[inline(always)]
    fn shift_up<T: Lane>(self, a: Vector, before: Vector) -> Vector {
        avx2!([a, before] => {
            let across = _mm256_permute2x128_si256::<0x21>(before, a);
            by_lane!(
                [_mm256_alignr_epi8::<15>, _mm256_alignr_epi8::<14>, _mm256_alignr_epi8::<12>](
                    a, across
                )
            )
        })
    }

    #[inline(always)]
    fn shift_down<T: Lane>(self, a: Vector, after: Vector) -> Vector {
        avx2!([a, after] => {
            let across = _mm256_permute2x128_si256::<0x21>(a, after);
            by_lane!([_mm256_alignr_epi8::<1>, _mm256_alignr_epi8::<2>, _mm256_alignr_epi8::<4>](
                across, a
            ))
        })
    }

    #[inline(always)]
    fn zip<T: Lane>(self, a: Vector, b: Vector) -> [Vector; 2] {
        let low = avx2!([a, b] => by_lane!([
            _mm256_unpacklo_epi8,
            _mm256_unpacklo_epi16,
            _mm256_unpacklo_epi32
        ](a, b)));
        let high = avx2!([a, b] => by_lane!([
            _mm256_unpackhi_epi8,
            _mm256_unpackhi_epi16,
            _mm256_unpackhi_epi32
        ](a, b)));
        [low, high]
    }

    #[inline(always)]
    fn unzip(self, a: Vector, b: Vector) -> [Vector; 2] {
        let low_bytes = self.splat(0x00FF_u16);
        let even = [self.and(a, low_bytes), self.and(b, low_bytes)];
        let odd =
            [avx2!([a] => _mm256_srli_epi16::<8>(a)), avx2!([b] => _mm256_srli_epi16::<8>(b))];
        [self.narrow(even), self.narrow(odd)]
    }
}

impl Avx2 {
    /// Packs 16-bit lanes that each hold a byte.
    #[inline(always)]
    fn narrow(self, [a, b]: [Vector; 2]) -> Vector {
        avx2!([a, b] => _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packus_epi16(a, b)))
    }
}
