//! Every operation of every instruction set against a loop over lanes.

use proptest::prelude::*;

use super::lanes::Lane;
use super::*;
use crate::testing::{CPUS, seeded};

/// Bytes that are often at the edge of a lane's range.
fn bytes() -> impl Strategy<Value = Vec<u8>> {
    proptest::collection::vec(prop_oneof![Just(0), Just(255), any::<u8>()], 2 * VECTOR)
}

fn lanes<T: Lane, V: Vector>(vector: V) -> Vec<u64> {
    let mut lanes = vec![T::default(); V::BYTES / T::BYTES];
    vector.store(&mut lanes);
    lanes.into_iter().map(Into::into).collect()
}

fn check_lanes<T: Lane, V: Vector>(a: V, b: V) {
    let expected = |combine: fn(u64, u64) -> u64| -> Vec<u64> {
        let pairs = lanes::<T, V>(a).into_iter().zip(lanes::<T, V>(b));
        pairs.map(|(a, b)| combine(a, b).min(u64::MAX >> (64 - 8 * T::BYTES))).collect()
    };
    assert_eq!(lanes::<T, V>(a.min::<T>(b)), expected(u64::min));
    assert_eq!(lanes::<T, V>(a.add::<T>(b)), expected(|a, b| a + b));
    assert_eq!(lanes::<T, V>(a.or(b)), expected(|a, b| a | b));
    assert_eq!(lanes::<T, V>(a.xor(b)), expected(|a, b| a ^ b));
}

fn check<V: Vector>(simd: V::Simd, first: &[u8], second: &[u8]) {
    let a = V::load(simd, first);
    let b = V::load(simd, second);
    check_lanes::<u8, V>(a, b);
    check_lanes::<u16, V>(a, b);
    check_lanes::<u32, V>(a, b);
    // Lanes of 64 bits hold no more than their `MAX`. The least are denormal as floats.
    for shift in [3, 12, 40] {
        let [a, b] = [a, b].map(|vector| {
            let mut lanes: Vec<u64> =
                lanes::<u64, V>(vector).iter().map(|lane| lane >> shift).collect();
            lanes[shift % 2] = Lane::MAX;
            V::load(simd, &lanes)
        });
        check_lanes::<u64, V>(a, b);
    }
    let joined = [lanes::<u8, V>(a), lanes::<u8, V>(b)].concat();
    for bytes in [1, 2, 4, 8].into_iter().flat_map(|near| [near, V::BYTES - near]) {
        assert_eq!(lanes::<u8, V>(a.straddle(b, bytes)), joined[bytes..][..V::BYTES]);
    }
    for (parity, half) in a.unzip(b).into_iter().enumerate() {
        assert!(lanes::<u8, V>(half).iter().eq(joined[parity..].iter().step_by(2)));
    }
    let indices: Vec<u8> = first.iter().map(|byte| byte % 128).collect();
    let found = V::load(simd, &indices).look_up(V::load(simd, &second[..16].repeat(4)));
    let entries = indices[..V::BYTES].iter().map(|&index| second[usize::from(index % 16)].into());
    assert_eq!(lanes::<u8, V>(found), entries.collect::<Vec<u64>>());
    let equal = (0..V::BYTES).map(|index| u64::from(first[index] == second[index]) << index);
    assert_eq!(a.equal_bytes(b), equal.sum());
    assert!(a.xor(a).is_zero());
    for index in 0..V::BYTES {
        let mut lone = [0_u8; 2 * VECTOR];
        lone[index] = 1;
        assert!(!V::load(simd, &lone).is_zero());
    }
}

fn check_widths<S: Simd>(simd: S, first: &[u8], second: &[u8]) {
    check::<S::Half>(simd, first, second);
    check::<S::Full>(simd, first, second);
    check::<Pair<S::Full>>(simd, first, second);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn operations_act_lane_by_lane(first in bytes(), second in bytes()) {
        for cpu in CPUS {
            dispatch!(Isa::detect(cpu), |simd| check_widths(simd, &first, &second));
        }
    }
}
