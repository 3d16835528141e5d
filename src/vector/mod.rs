//! Vector code, and the choice of instructions for it at run time.
//!
//! A kernel is written once: over the [`Vector`] trait where the exact instructions matter, and
//! otherwise as plain loops that the compiler vectorises. [`dispatch!`] compiles it for each
//! instruction set. That works only for what is inlined into the call, hence the kernels'
//! `#[inline(always)]`.
//!
//! All of the crate's `unsafe` is in this module.
#![allow(unsafe_code)]

pub mod diagonals;
pub mod lanes;
pub mod layout;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
mod simd;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use simd::{Pair, Simd, VECTOR, Vector};

/// The instructions that vector code may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cpu {
    /// AVX2 where the processor has it, and otherwise as `Narrow`.
    #[default]
    Best,
    /// Vectors of 128 bits: SSE4.1 or NEON. Where the processor has neither, as `Portable`.
    Narrow,
    /// Only what the compiler makes of plain loops.
    Portable,
}

/// An instruction set that this processor has been seen to have.
#[derive(Clone, Copy)]
pub enum Isa {
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2),
    #[cfg(target_arch = "x86_64")]
    Sse41(x86::Sse41),
    #[cfg(target_arch = "aarch64")]
    Neon(neon::Neon),
    Portable(portable::Portable),
}

impl Isa {
    /// The best instruction set that `cpu` allows.
    pub fn detect(cpu: Cpu) -> Self {
        match cpu {
            #[cfg(target_arch = "x86_64")]
            Cpu::Best => x86::Avx2::detect().map_or_else(|| Self::detect(Cpu::Narrow), Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            Cpu::Narrow => {
                x86::Sse41::detect().map_or(Self::Portable(portable::Portable), Self::Sse41)
            }
            #[cfg(target_arch = "aarch64")]
            Cpu::Best | Cpu::Narrow => Self::Neon(neon::Neon),
            _ => Self::Portable(portable::Portable),
        }
    }

    /// Whether a full vector is one register.
    pub fn is_wide(self) -> bool {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => true,
            _ => false,
        }
    }
}

impl Default for Isa {
    fn default() -> Self {
        Self::detect(Cpu::Best)
    }
}

/// `dispatch!(isa, |simd| kernel(simd))` runs the kernel with the [`Simd`] of an [`Isa`].
macro_rules! dispatch {
    ($isa:expr, |$simd:pat_param| $kernel:expr) => {
        match $isa {
            #[cfg(target_arch = "x86_64")]
            $crate::vector::Isa::Avx2(simd) => dispatch!(@run simd, $simd, $kernel),
            #[cfg(target_arch = "x86_64")]
            $crate::vector::Isa::Sse41(simd) => dispatch!(@run simd, $simd, $kernel),
            #[cfg(target_arch = "aarch64")]
            $crate::vector::Isa::Neon(simd) => dispatch!(@run simd, $simd, $kernel),
            $crate::vector::Isa::Portable(simd) => dispatch!(@run simd, $simd, $kernel),
        }
    };
    (@run $value:ident, $simd:pat_param, $kernel:expr) => {
        $crate::vector::Simd::enable($value, #[inline(always)] |$simd| $kernel)
    };
}
pub(crate) use dispatch;
