//! The cheapest route on a grid of at most 8 x 8, which fits in two vectors of bytes.
//!
//! Every cell takes the least of its neighbours' labels at once, until none changes. That takes a
//! round for each move of the longest route, and is over before a sweep would have loaded the grid.

use crate::grid::Grid;
use crate::vector::simd::Simd;
use crate::vector::{Cpu, VECTOR};

const SIDE: usize = 8;

type Half = [u8; VECTOR];

/// The cheapest cost, if the grid is tiny and the cost fits a byte.
#[inline]
pub fn cost_if_tiny(cpu: Cpu, costs: &Grid<u8>) -> Option<u64> {
    if costs.rows().max(costs.cols()) > SIDE {
        return None;
    }
    let cost = cpu.run(
        #[inline(always)]
        |simd| settle(simd, costs),
    );
    (cost < u8::MAX).then_some(cost.into())
}

#[inline(always)]
fn settle(simd: Simd, grid: &Grid<u8>) -> u8 {
    const FAR: Half = [u8::MAX; VECTOR];
    let (mut costs, mut labels, mut first_col, mut last_col) =
        ([FAR; 2], [FAR; 2], [0; VECTOR], [0; VECTOR]);
    for row in 0..SIDE {
        let values =
            u64::from_le_bytes(grid.padded()[row * grid.cols()..][..SIDE].try_into().unwrap());
        let inside = u64::from(row < grid.rows()).wrapping_neg() >> (8 * (SIDE - grid.cols()));
        let start = row * SIDE % VECTOR;
        costs[row / 4][start..][..SIDE].copy_from_slice(&(values | !inside).to_le_bytes());
        (first_col[start], last_col[start + SIDE - 1]) = (u8::MAX, u8::MAX);
    }
    labels[0][0] = grid.padded()[0];
    loop {
        let (old, mut falls) = ([FAR, labels[0], labels[1], FAR], [0; VECTOR]);
        for half in 0..2 {
            let (before, own, after) = (old[half], old[half + 1], old[half + 2]);
            let left = simd.or::<u8>(simd.straddle::<u8>(before, own, -1), first_col);
            let right = simd.or::<u8>(simd.straddle::<u8>(own, after, 1), last_col);
            let upright = simd.min::<u8>(
                simd.straddle::<u8>(before, own, -8),
                simd.straddle::<u8>(own, after, 8),
            );
            let offer = simd.min::<u8>(upright, simd.min::<u8>(left, right));
            labels[half] = simd.min::<u8>(own, simd.add::<u8>(offer, costs[half]));
            falls = simd.or::<u8>(falls, simd.excess::<u8>(own, labels[half]));
        }
        if simd.is_zero::<u8>(falls) {
            let goal = grid.last_cell();
            let settled = std::hint::black_box(labels);
            return settled[goal.row / 4][goal.row % 4 * SIDE + goal.col];
        }
    }
}
