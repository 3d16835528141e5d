//! The cheapest route on a grid of at most 8 x 8, which fits in two vectors of bytes.
//!
//! Every cell takes the least of its neighbours' labels at once, until none changes. That takes a
//! round for each move of the longest route, and is over before a sweep would have loaded the grid.

use crate::grid::Grid;
use crate::vector::simd::Simd;
use crate::vector::{Cpu, VECTOR};

const SIDE: usize = 8;

const FAR: [u8; VECTOR] = [u8::MAX; VECTOR];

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
    let (mut costs, mut labels) = ([FAR; 2], [FAR; 2]);
    let (mut first_col, mut last_col) = ([[0; VECTOR]; 2], [0; VECTOR]);
    for row in 0..SIDE {
        let values =
            u64::from_le_bytes(grid.padded()[row * grid.cols()..][..SIDE].try_into().unwrap());
        let inside = u64::from(row < grid.rows()).wrapping_neg() >> (8 * (SIDE - grid.cols()));
        let (half, start) = (row * SIDE / VECTOR, row * SIDE % VECTOR);
        costs[half][start..][..SIDE].copy_from_slice(&(values | !inside).to_le_bytes());
        (first_col[half][start], last_col[start + SIDE - 1]) =
            (if row == 0 { 0 } else { u8::MAX }, u8::MAX);
    }
    loop {
        // The route comes in from the left of the first cell, at no cost.
        let (above, left, below) = ([FAR, labels[0]], [[0; VECTOR], labels[0]], [labels[1], FAR]);
        let mut falls = [0; VECTOR];
        for half in 0..2 {
            let (own, cost) = (labels[half], costs[half]);
            let from_left = simd.add::<u8>(
                simd.straddle::<u8>(left[half], own, -1),
                simd.or::<u8>(cost, first_col[half]),
            );
            let from_right = simd
                .add::<u8>(simd.straddle::<u8>(own, below[half], 1), simd.or::<u8>(cost, last_col));
            let from_above = simd.add::<u8>(simd.straddle::<u8>(above[half], own, -8), cost);
            let from_below = simd.add::<u8>(simd.straddle::<u8>(own, below[half], 8), cost);
            labels[half] = simd.min::<u8>(
                simd.min::<u8>(from_left, from_right),
                simd.min::<u8>(from_above, from_below),
            );
            falls = simd.or::<u8>(falls, simd.excess::<u8>(own, labels[half]));
        }
        if simd.is_zero::<u8>(falls) {
            let index = (grid.rows() - 1) * SIDE + grid.cols() - 1;
            // Indexing the labels themselves would keep them out of the registers all along.
            return std::hint::black_box(labels)[index / VECTOR][index % VECTOR];
        }
    }
}
