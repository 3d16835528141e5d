//! The vector operations as loops over lanes, which the compiler vectorises as far as it can.

use super::{Kernel, Lane, Simd, Vector, WIDTH};

#[derive(Clone, Copy)]
struct Portable;

#[inline(never)]
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run(Portable)
}

#[inline(always)]
fn from_fn<T: Lane>(lane: impl Fn(usize) -> T) -> Vector {
    let mut vector = Vector::default();
    for index in 0..T::COUNT {
        vector.lanes_mut()[index] = lane(index);
    }
    vector
}

#[inline(always)]
fn combine<T: Lane>(a: Vector, b: Vector, lane: impl Fn(T, T) -> T) -> Vector {
    from_fn(|index| lane(a.lanes()[index], b.lanes()[index]))
}

/// The vector that starts `offset` bytes into `a` and runs on into `b`.
#[inline(always)]
fn straddle(a: Vector, b: Vector, offset: usize) -> Vector {
    let mut both = [0; 2 * WIDTH];
    both[..WIDTH].copy_from_slice(&a.0);
    both[WIDTH..].copy_from_slice(&b.0);
    Vector::load(&both[offset..])
}

#[inline(always)]
fn interleave<T: Lane>(a: Vector, b: Vector, skip: usize) -> Vector {
    let half = T::COUNT / 2;
    from_fn::<T>(|index| [a, b][index % 2].lanes()[index / half * half + index % half / 2 + skip])
}

impl Simd for Portable {
    #[inline(always)]
    fn splat<T: Lane>(self, value: T) -> Vector {
        from_fn(|_| value)
    }

    #[inline(always)]
    fn load_halves<S: Lane, T: Lane>(self, low: &[S], high: &[S]) -> Vector {
        let half = T::COUNT / 2;
        from_fn(|index| T::truncate([low, high][index / half][..half][index % half].into()))
    }

    #[inline(always)]
    fn and(self, a: Vector, b: Vector) -> Vector {
        combine(a, b, |a: u8, b| a & b)
    }

    #[inline(always)]
    fn or(self, a: Vector, b: Vector) -> Vector {
        combine(a, b, |a: u8, b| a | b)
    }

    #[inline(always)]
    fn min<T: Lane>(self, a: Vector, b: Vector) -> Vector {
        combine(a, b, T::min)
    }

    #[inline(always)]
    fn add<T: Lane>(self, a: Vector, b: Vector) -> Vector {
        combine(a, b, T::plus)
    }

    #[inline(always)]
    fn sub<T: Lane>(self, a: Vector, b: Vector) -> Vector {
        combine(a, b, |a: T, b| T::truncate(a.into().wrapping_sub(b.into())))
    }

    #[inline(always)]
    fn eq<T: Lane>(self, a: Vector, b: Vector) -> Vector {
        combine(a, b, |a: T, b| if a == b { T::MAX } else { T::default() })
    }

    #[inline(always)]
    fn mask(self, a: Vector) -> u32 {
        // The product gathers the top bits of eight bytes in its own top byte.
        a.0.chunks_exact(8).rev().fold(0, |mask, bytes| {
            let bits = u64::from_le_bytes(bytes.try_into().unwrap()) & 0x8080_8080_8080_8080;
            mask << 8 | (bits.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u32
        })
    }

    #[inline(always)]
    fn shift_up<T: Lane>(self, a: Vector, before: Vector) -> Vector {
        straddle(before, a, WIDTH - T::BYTES)
    }

    #[inline(always)]
    fn shift_down<T: Lane>(self, a: Vector, after: Vector) -> Vector {
        straddle(a, after, T::BYTES)
    }

    #[inline(always)]
    fn zip<T: Lane>(self, a: Vector, b: Vector) -> [Vector; 2] {
        [interleave::<T>(a, b, 0), interleave::<T>(a, b, T::COUNT / 4)]
    }

    #[inline(always)]
    fn unzip(self, a: Vector, b: Vector) -> [Vector; 2] {
        let pair = |index: usize| u16::from_le([a, b][index / 16].lanes()[index % 16]);
        [from_fn(|index| pair(index) as u8), from_fn(|index| (pair(index) >> 8) as u8)]
    }
}
