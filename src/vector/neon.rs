//! NEON, which every 64-bit ARM processor has.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::lanes::Lane;
use super::simd::{Pair, Simd, Vector};

#[derive(Clone, Copy)]
pub struct Neon;

impl Simd for Neon {
    type Half = Register;
    type Full = Pair<Register>;

    #[inline(never)]
    fn enable<R>(self, kernel: impl FnOnce(Self) -> R) -> R {
        kernel(self)
    }
}

macro_rules! intrinsics {
    ($code:expr) => {
        // SAFETY: the target has NEON, and these instructions touch no memory.
        unsafe { $code }
    };
}

/// Defines a method that has one instruction for each width of lane.
macro_rules! by_lane {
    ($method:ident: $($bytes:pat => $instruction:ident as $lanes:ty),*) => {
        #[inline(always)]
        fn $method<T: Lane>(self, other: Self) -> Self {
            // SAFETY: the target has NEON, and all its vectors are the same 16 bytes, valid as any.
            match T::BYTES {$($bytes => unsafe {
                let [a, b] = transmute::<[Self; 2], [$lanes; 2]>([self, other]);
                transmute::<$lanes, Self>($instruction(a, b))
            }),*}
        }
    };
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Register(uint8x16_t);

// SAFETY: a register is nothing but bits.
unsafe impl Vector for Register {
    type Simd = Neon;

    // Below 2^62, integers are in the same order as the floats that have their bits.
    by_lane!(min: 1 => vminq_u8 as uint8x16_t, 2 => vminq_u16 as uint16x8_t,
        4 => vminq_u32 as uint32x4_t, _ => vminq_f64 as float64x2_t);
    by_lane!(add: 1 => vqaddq_u8 as uint8x16_t, 2 => vqaddq_u16 as uint16x8_t,
        4 => vqaddq_u32 as uint32x4_t, _ => vaddq_u64 as uint64x2_t);

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(intrinsics!(vorrq_u8(self.0, other.0)))
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(intrinsics!(veorq_u8(self.0, other.0)))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        intrinsics!(vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpmaxq_u8(self.0, self.0)))) == 0
    }

    #[inline(always)]
    fn look_up(self, table: Self) -> Self {
        Self(intrinsics!(vqtbl1q_u8(table.0, vandq_u8(self.0, vdupq_n_u8(0xF)))))
    }

    #[inline(always)]
    fn equal_bytes(self, other: Self) -> u64 {
        // NEON has no mask instruction: give each byte its own bit, and add up each half.
        intrinsics!({
            let weights = vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));
            let bits = vandq_u8(vceqq_u8(self.0, other.0), weights);
            u64::from(vaddv_u8(vget_low_u8(bits))) | u64::from(vaddv_u8(vget_high_u8(bits))) << 8
        })
    }

    #[inline(always)]
    fn straddle(self, next: Self, bytes: usize) -> Self {
        Self(intrinsics!(match bytes {
            1 => vextq_u8::<1>(self.0, next.0),
            2 => vextq_u8::<2>(self.0, next.0),
            4 => vextq_u8::<4>(self.0, next.0),
            8 => vextq_u8::<8>(self.0, next.0),
            12 => vextq_u8::<12>(self.0, next.0),
            14 => vextq_u8::<14>(self.0, next.0),
            _ => vextq_u8::<15>(self.0, next.0),
        }))
    }

    #[inline(always)]
    fn unzip(self, next: Self) -> [Self; 2] {
        intrinsics!([Self(vuzp1q_u8(self.0, next.0)), Self(vuzp2q_u8(self.0, next.0))])
    }
}
