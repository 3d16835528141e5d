//! Where each cell of a grid lies when the grid is stored by anti-diagonal.
//!
//! Cell (row, col) lies on diagonal row + col. Its upper and left neighbours lie on the diagonal
//! before, its lower and right ones on the diagonal after, and no neighbour on its own. So a whole
//! diagonal can be relaxed at once.
//!
//! The rows are cut into *strips*, and a strip's share of one diagonal is a *slice*:
//!
//! ```text
//!     the grid          stored, a slice to a column
//!                       diagonal  0 1 2 3 4 5 6
//!     a b c d           strip 0   a b c d .           A dot is a lane that lies
//!     e f g h                     . e f g h           outside the grid.
//!     i j k l           strip 1       i j k l .
//!     m n o p                         . m n o p
//! ```
//!
//! A layout may hold only the latest diagonals and strips, in rings, so that a large grid stays in
//! the cache.

use super::lanes::Lane;
use crate::grid::Grid;

/// Diagonals that are loaded at a time: the side of the square of bytes that is transposed.
pub const BLOCK: usize = 16;

/// A `history` that holds every diagonal. Any other must be a power of two.
pub const WHOLE: usize = usize::MAX;

/// What a layout may take, so that a case stays within its limit of 16 MB and 16 bytes a cell.
const MOST_BYTES: u64 = 4 << 20;
const MOST_BYTES_PER_CELL: u64 = 9;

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

    pub fn at(place: usize) -> Self {
        Self::new(place, place)
    }

    pub fn is_empty(self) -> bool {
        self.first > self.last
    }

    pub fn places(self) -> std::ops::Range<usize> {
        self.first..self.last + 1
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
    pub history: usize,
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
    /// The layout, unless it takes too much memory, as on a grid too thin for its lanes.
    pub fn new<C, T: Lane>(grid: &Grid<C>, height: usize, history: usize) -> Option<Self> {
        let rows = grid.rows();
        let cols = grid.cols();
        let strips = rows.div_ceil(height);
        let crossing = (cols + rows.min(height)).next_multiple_of(BLOCK);
        let strip_mask = (crossing.saturating_add(history) / height + 2).next_power_of_two() - 1;
        let pitch = crossing.min(history);
        let margin = if strips > 1 { 1 + height } else { 1 };
        let len = 2 * margin + strips.min(strip_mask + 1) * pitch;
        let bytes = len as u64 * (2 * height * T::BYTES) as u64;
        let layout = Self { rows, cols, strips, history, len, height, pitch, margin, strip_mask };
        (bytes <= MOST_BYTES + MOST_BYTES_PER_CELL * (rows * cols) as u64).then_some(layout)
    }

    /// The diagonals that cross a strip.
    pub fn extent(&self, strip: usize) -> Span {
        Span::new(strip * self.height, self.rows.min((strip + 1) * self.height) + self.cols - 2)
    }

    pub fn slots(&self, strip: usize) -> Slots {
        if strip >= self.strips {
            return Slots::default();
        }
        let base = self.margin + (strip & self.strip_mask) * self.pitch;
        if self.pitch == self.history {
            Slots { base, mask: self.history - 1 }
        } else {
            Slots { base: base.wrapping_sub(strip * self.height), mask: WHOLE }
        }
    }
}
