//! The cheapest routes on a grid of at most 8 x 8, which fits in two vectors of bytes.
//!
//! Every cell takes the least of its neighbours' labels at once, until none changes. That takes a
//! round for each move of the longest route, and is over before a sweep would have loaded the grid.

use crate::grid::{Cell, Grid};
use crate::vector::{Isa, Pair, Simd, Vector, dispatch};

const SIDE: usize = 8;
const CELLS: usize = SIDE * SIDE;

/// The cheapest cost of each cell, or 255 if it is no less.
pub struct TinyLabels([u8; CELLS]);

impl TinyLabels {
    pub fn at(&self, cell: Cell) -> u8 {
        self.0[cell.row * SIDE + cell.col]
    }
}

/// The labels, if the grid is tiny and the last one fits a byte.
pub fn labels(isa: Isa, costs: &Grid<u8>) -> Option<TinyLabels> {
    if costs.rows().max(costs.cols()) > SIDE {
        return None;
    }
    let labels = dispatch!(isa, |simd| settle(simd, costs));
    (labels.at(costs.last_cell()) < u8::MAX).then_some(labels)
}

#[inline(always)]
fn settle<S: Simd>(simd: S, grid: &Grid<u8>) -> TinyLabels {
    let load = |cells: &[u8]| Pair::<S::Full>::load(simd, cells);
    let costs = load(&padded_costs(grid));
    // A shift by one cell wraps round the rows, so entering across that edge costs the most.
    let from_left = costs.or(load(&column(0, SIDE)));
    let from_right = costs.or(load(&column(SIDE - 1, 0)));
    // The route comes in from the left of the first cell, at no cost.
    let outside = load(&[0; CELLS]);
    let far = load(&[u8::MAX; CELLS]);
    let mut labels = far;
    loop {
        let left = outside.straddle(labels, CELLS - 1).add::<u8>(from_left);
        let right = labels.straddle(far, 1).add::<u8>(from_right);
        let above = far.straddle(labels, CELLS - SIDE).add::<u8>(costs);
        let below = labels.straddle(far, SIDE).add::<u8>(costs);
        let least = left.min::<u8>(right).min::<u8>(above.min::<u8>(below));
        if least.xor(labels).is_zero() {
            let mut settled = [0; CELLS];
            labels.store(&mut settled);
            return TinyLabels(settled);
        }
        labels = least;
    }
}

/// The costs in rows of eight, with 255 beyond the grid.
#[inline(always)]
fn padded_costs(grid: &Grid<u8>) -> [u8; CELLS] {
    let mut costs = [0; CELLS];
    for (row, padded) in costs.chunks_exact_mut(SIDE).enumerate() {
        let values = grid.padded()[row * grid.cols()..][..SIDE].try_into().expect("it has eight");
        let inside = u64::from(row < grid.rows()).wrapping_neg() >> (8 * (SIDE - grid.cols()));
        padded.copy_from_slice(&(u64::from_le_bytes(values) | !inside).to_le_bytes());
    }
    costs
}

/// 255 on the cells of a column from index `first` on.
#[inline(always)]
fn column(col: usize, first: usize) -> [u8; CELLS] {
    std::array::from_fn(|index| if index % SIDE == col && index >= first { u8::MAX } else { 0 })
}
