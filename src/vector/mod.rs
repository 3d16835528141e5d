//! Vector code, and the choice of instructions for it at run time.
//!
//! An algorithm is written once: as plain loops that the compiler turns into vector instructions,
//! or over the few operations of [`simd`]. [`Cpu::run`] has it compiled twice, for AVX2 and for any
//! processor. That works only for what is inlined into the call, hence `#[inline(always)]`.
//!
//! All of the crate's `unsafe` is in this module.
#![allow(unsafe_code)]

pub mod diagonals;
pub mod lanes;
pub mod layout;
pub mod simd;

/// Bytes in a vector.
pub const VECTOR: usize = 32;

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
pub struct Features {
    has_avx2: bool,
}

impl Cpu {
    /// Calls a kernel, which must be an `#[inline(always)]` closure.
    #[inline]
    pub(crate) fn run<R>(self, kernel: impl FnOnce(Features) -> R) -> R {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if self == Self::Best
            && is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            unsafe fn with_avx2<R>(kernel: impl FnOnce(Features) -> R) -> R {
                kernel(Features { has_avx2: true })
            }
            // SAFETY: the processor has just been seen to have these features.
            return unsafe { with_avx2(kernel) };
        }
        #[inline(never)]
        fn portably<R>(kernel: impl FnOnce(Features) -> R) -> R {
            kernel(Features { has_avx2: false })
        }
        portably(kernel)
    }
}
