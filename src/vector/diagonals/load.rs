//! Turning rows of costs into slices.

use super::Diagonals;
use crate::grid::Grid;
use crate::vector::dispatch;
use crate::vector::lanes::{Lane, Slice};
use crate::vector::layout::{BLOCK, Span};

impl<T: Lane, const H: usize> Diagonals<'_, T, H> {
    /// Loads a strip's costs on some diagonals, in whole blocks, and labels the cells `unreached`.
    /// A [`super::First`] pass needs no labels.
    pub fn load<C: Lane>(
        &mut self,
        costs: &Grid<C>,
        strip: usize,
        span: Span,
        unreached: Option<T>,
    ) {
        let slots = self.layout.slots(strip);
        dispatch!(self.isa, |_| for first in span.places().step_by(BLOCK) {
            let block = &mut self.slices[slots.of(first)..][..BLOCK];
            Self::load_block(block, costs, strip * H, first, unreached);
        });
    }

    /// Loads the slices from diagonal `first` on, for the rows from `top` on.
    #[inline(always)]
    fn load_block<C: Lane>(
        block: &mut [Slice<T, H>],
        costs: &Grid<C>,
        top: usize,
        first: usize,
        unreached: Option<T>,
    ) {
        let values = costs.padded();
        let last_start = values.len().checked_sub(BLOCK).expect("a grid is padded");
        for lanes in (0..H).step_by(BLOCK) {
            // Each row starts one column further left. What lies off the grid is blanked below.
            let mut square = [C::MAX; BLOCK * BLOCK];
            for (lane, run) in square.chunks_exact_mut(BLOCK).enumerate() {
                let row = top + usize::from(Self::ROWS[lanes + lane]);
                let start = row * (costs.cols() - 1) + first;
                run.copy_from_slice(&values[start.min(last_start)..][..BLOCK]);
            }
            // Four perfect shuffles transpose the square.
            let square = riffle(riffle(riffle(riffle(square))));
            // Rust 1.75 widens in vectors only if that is one long loop.
            let mut widened = [T::MAX; BLOCK * BLOCK];
            for (cost, value) in widened.iter_mut().zip(&square) {
                *cost = value.to_lane();
            }
            for (slice, run) in block.iter_mut().zip(widened.chunks_exact(BLOCK)) {
                slice.costs[lanes..][..BLOCK].copy_from_slice(run);
            }
        }
        for (slice, entered) in block.iter_mut().zip(first - top + 1..) {
            if let Some(label) = unreached {
                slice.labels = [label; H];
            }
            let finished = entered.saturating_sub(costs.cols());
            Self::blank_outside(slice, finished.min(H), entered.min(H).min(costs.rows() - top));
        }
    }

    /// Gives the highest cost to the rows of a slice before `start`, and from `end` on.
    #[inline(always)]
    fn blank_outside(slice: &mut Slice<T, H>, start: usize, end: usize) {
        if start > 0 || end < H {
            let start = T::truncate(start as u32);
            let end = T::truncate(end as u32);
            for (cost, &row) in slice.costs.iter_mut().zip(&Self::ROWS) {
                let row = T::truncate(row.into());
                *cost = if (row >= start) & (row < end) { *cost } else { T::MAX };
            }
        }
    }

    /// The row of a strip that each lane holds.
    const ROWS: [u8; H] = {
        let mut rows = [0; H];
        let mut lane = 0;
        while lane < H {
            rows[lane] = (lane % T::COUNT * Self::DEPTH + lane / T::COUNT) as u8;
            lane += 1;
        }
        rows
    };
}

/// Interleaves the two halves.
#[inline(always)]
fn riffle<C: Lane, const N: usize>(values: [C; N]) -> [C; N] {
    let mut riffled = values;
    for index in 0..N / 2 {
        riffled[2 * index] = values[index];
        riffled[2 * index + 1] = values[N / 2 + index];
    }
    riffled
}
