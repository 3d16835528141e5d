//! Copies of the labels on some diagonals, from which a route can be traced later.

use super::{Diagonals, Labels};
use crate::grid::Cell;
use crate::vector::lanes::Lane;

pub trait Sample: Labels {
    /// Appends the labels on every `spacing`th diagonal, and returns how they are arranged. Labels
    /// must fit 16 bits.
    fn sample(&self, spacing: usize, samples: &mut Vec<u16>) -> Sampling;
}

/// The arrangement of one sample: by strip, then by diagonal, then by lane.
#[derive(Clone, Copy)]
pub struct Sampling {
    pub len: usize,
    spacing: usize,
    height: usize,
    /// Slices from each strip.
    slices: usize,
    lane: fn(usize) -> usize,
}

impl Sampling {
    /// Where a cell on a sampled diagonal is.
    pub fn index(&self, Cell { row, col }: Cell) -> usize {
        let strip = row >> self.height.ilog2();
        let slice = (row + col - strip * self.height) / self.spacing;
        (strip * self.slices + slice) * self.height + (self.lane)(row)
    }
}

impl<T: Lane, const H: usize> Sample for Diagonals<'_, T, H> {
    fn sample(&self, spacing: usize, samples: &mut Vec<u16>) -> Sampling {
        let slices = self.layout.extent(0).last / spacing + 1;
        let len = self.layout.strips * slices * H;
        for strip in 0..self.layout.strips {
            let extent = self.layout.extent(strip);
            let slots = self.layout.slots(strip);
            let diagonals = (extent.first.next_multiple_of(spacing)..).step_by(spacing);
            for diagonal in diagonals.take(slices) {
                let labels = &self.slices[slots.of(diagonal.min(extent.last))].labels;
                samples.extend(labels.iter().map(|&label| label.as_u32() as u16));
            }
        }
        Sampling { len, spacing, height: H, slices, lane: Self::lane }
    }
}
