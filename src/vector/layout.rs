//! Where each cell of a grid lies when the grid is stored by anti-diagonal.
//!
//! Cell (row, col) lies on diagonal row + col. Its upper and left neighbours lie on the diagonal
//! before, its lower and right ones on the diagonal after, and no neighbour on its own.
//!
//! The rows are cut into *strips*, and a strip's share of one diagonal is a *slice*. A layout may
//! hold only the latest diagonals and strips, in rings, so that a large grid stays in the cache.

use super::lanes::Lane;
use crate::grid::Grid;

/// Diagonals that are loaded at a time.
pub const BLOCK: usize = 16;

/// A `memory` that holds every diagonal. Any other must be a power of two.
pub const WHOLE: usize = usize::MAX;

/// A run of diagonals or strips, both ends included.
#[derive(Clone, Copy)]
pub struct Span {
    pub first: usize,
    pub last: usize,
}

impl Default for Span {
    /// The empty span.
    fn default() -> Self {
        Self::new(usize::MAX / 2, 0)
    }
}

impl Span {
    pub fn new(first: usize, last: usize) -> Self {
        Self { first, last }
    }

    pub fn len(self) -> usize {
        (self.last + 1).saturating_sub(self.first)
    }

    pub fn include(&mut self, other: Self) {
        *self = Self::new(self.first.min(other.first), self.last.max(other.last));
    }

    pub fn within(self, other: Self) -> Self {
        Self::new(self.first.max(other.first), self.last.min(other.last))
    }

    /// The span moved along, stopping at 0.
    pub fn shifted(self, by: isize) -> Self {
        Self::new(self.first.saturating_add_signed(by), self.last.saturating_add_signed(by))
    }
}

/// Where one strip's slices are. The default is slot 0 for every diagonal: that holds unreached
/// labels, and stands in for the strips beyond the first and the last.
#[derive(Clone, Copy, Default)]
pub struct Slots {
    base: usize,
    mask: usize,
}

impl Slots {
    pub fn of(self, diagonal: usize) -> usize {
        self.base.wrapping_add(diagonal & self.mask)
    }
}

/// The arrangement of one grid.
#[derive(Clone, Copy)]
pub struct Layout {
    pub rows: usize,
    pub cols: usize,
    pub strips: usize,
    /// How many of the latest diagonals are held.
    pub memory: usize,
    /// Slots in all.
    pub len: usize,
    height: usize,
    /// Slots for each strip.
    pitch: usize,
    /// Slots before the first strip and after the last, into which a pass may peek.
    margin: usize,
    /// Maps a strip to its place in the ring of strips.
    strip_mask: usize,
}

/// The most rows worth putting in a strip: a power of two from 16 to 128.
pub fn best_height<C>(grid: &Grid<C>) -> usize {
    grid.rows().min(grid.cols()).next_power_of_two().clamp(16, 128)
}

impl Layout {
    /// The layout, unless it is over a search's memory limit, as on a grid too thin for its lanes.
    #[inline(always)]
    pub fn new<C, T: Lane>(grid: &Grid<C>, height: usize, memory: usize) -> Option<Self> {
        let (rows, cols, strips) = (grid.rows(), grid.cols(), grid.rows().div_ceil(height));
        let crossing = (cols + rows.min(height)).next_multiple_of(BLOCK);
        let strip_mask = (crossing.saturating_add(memory) / height + 2).next_power_of_two() - 1;
        let (pitch, margin) = (crossing.min(memory), if strips > 1 { 1 + height } else { 1 });
        let len = 2 * margin + strips.min(strip_mask + 1) * pitch;
        let bytes = len as u64 * (2 * height * std::mem::size_of::<T>()) as u64;
        let layout = Self { rows, cols, strips, memory, len, height, pitch, margin, strip_mask };
        (bytes <= (4 << 20) + 9 * (rows * cols) as u64).then_some(layout)
    }

    /// The diagonals that cross a strip.
    #[inline(always)]
    pub fn extent(&self, strip: usize) -> Span {
        Span::new(strip * self.height, self.rows.min((strip + 1) * self.height) + self.cols - 2)
    }

    #[inline(always)]
    pub fn slots(&self, strip: usize) -> Slots {
        let base = self.margin + (strip.min(self.strips) & self.strip_mask) * self.pitch;
        if strip >= self.strips {
            Slots::default()
        } else if self.pitch == self.memory {
            Slots { base, mask: self.memory - 1 }
        } else {
            Slots { base: base.wrapping_sub(strip * self.height), mask: WHOLE }
        }
    }
}
