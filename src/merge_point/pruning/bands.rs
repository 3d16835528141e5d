//! An axis cut into bands of at most 64 lines, each with a direction in which moves are free.
//!
//! ```text
//!     --> --> | <-- <-- S --> --> | <-- <--      Within the box round the source S and the wanted
//!             |<--- the box ----->|              cells, moves away from S are free.
//! ```
//!
//! Outside the box, the free direction is back towards it. That changes no count inside it, and
//! keeps a search from straying.

use std::ops::Range;

use crate::merge_point::bits::bits_in;

/// Up to 64 rows or columns of one block. Its *end* 0 is where free moves start.
#[derive(Clone, Copy)]
pub struct Band {
    pub low: usize,
    pub len: usize,
    /// Whether the free direction is towards 0.
    pub reversed: bool,
    /// The lines of the wanted area, in the band's own order.
    pub wanted: u64,
}

impl Band {
    /// Turns bits that count from `low` into the band's own order, or back.
    pub fn orient(self, bits: u64) -> u64 {
        if self.reversed { bits.reverse_bits() >> (64 - self.len) } else { bits }
    }

    pub fn line(self, nth: usize) -> usize {
        self.low + if self.reversed { self.len - 1 - nth } else { nth }
    }
}

/// The bands of one axis.
#[derive(Default)]
pub struct Bands {
    pub all: Vec<Band>,
    /// An order in which no free move leads to an earlier band.
    pub order: Vec<usize>,
}

impl Bands {
    /// Cuts some lines of an axis, and returns the band that starts at the source.
    pub fn cut(
        &mut self,
        Range { start, end: len }: Range<usize>,
        source: usize,
        wanted: &Range<usize>,
    ) -> usize {
        let first = wanted.start.min(source);
        let end = wanted.end.max(source + 1);
        self.all.clear();
        let mut low = start;
        while low < len {
            let edges = [first, source, end, len].into_iter().filter(|&edge| edge > low);
            let high = edges.fold(low / 64 * 64 + 64, usize::min);
            let reversed = (first..source).contains(&low) || low >= end;
            let mut band = Band { low, len: high - low, reversed, wanted: 0 };
            band.wanted = band.orient(bits_in(wanted, low) & bits_in(&(low..high), low));
            self.all.push(band);
            low = high;
        }
        self.order.clear();
        self.order.extend((0..self.all.len()).filter(|&band| !self.all[band].reversed));
        self.order.extend((0..self.all.len()).rev().filter(|&band| self.all[band].reversed));
        self.all.partition_point(|band| band.low < source)
    }

    /// The band next to one end of `band`, and its own end that touches.
    pub fn beyond(&self, band: usize, end: usize) -> Option<(usize, usize)> {
        let is_higher = (end == 1) != self.all[band].reversed;
        let next = if is_higher { band + 1 } else { band.wrapping_sub(1) };
        Some((next, usize::from(is_higher == self.all.get(next)?.reversed)))
    }
}
