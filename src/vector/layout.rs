//! Where each cell of a grid lies when the grid is stored by anti-diagonal.
//!
//! The rows are cut into *strips*, and a strip's share of one diagonal is a *slice*: `DEPTH` vectors
//! of labels, then as many of costs. Rows are dealt out to those vectors in turn. With two vectors
//! of four lanes:
//!
//! ```text
//!     vector 0: rows 0 2 4 6      The rows above vector 1 are simply vector 0, so a slice
//!     vector 1: rows 1 3 5 7      needs one lane shift however many vectors it has.
//! ```
//!
//! A layout may hold only the latest diagonals, in a ring, so that a large grid stays in the cache.

use super::{Lane, WIDTH};
use crate::grid::{Cell, Grid};

/// Diagonals that are loaded at a time.
pub const BLOCK: usize = 16;

/// A layout may use this much memory, and [`BYTES_PER_CELL`] on top.
pub const SPARE_BYTES: u64 = 8 << 20;
const BYTES_PER_CELL: u64 = 9;

/// A run of diagonals or strips, both ends included.
#[derive(Clone, Copy)]
pub struct Span {
    pub first: usize,
    pub last: usize,
}

impl Span {
    pub const EMPTY: Self = Self { first: usize::MAX / 2, last: 0 };

    pub fn at(place: usize) -> Self {
        Self { first: place, last: place }
    }

    pub fn is_empty(self) -> bool {
        self.first > self.last
    }

    pub fn len(self) -> usize {
        (self.last + 1).saturating_sub(self.first)
    }

    pub fn include(&mut self, other: Self) {
        *self = Self { first: self.first.min(other.first), last: self.last.max(other.last) };
    }

    pub fn within(self, other: Self) -> Self {
        Self { first: self.first.max(other.first), last: self.last.min(other.last) }
    }

    /// The span one further on.
    pub fn later(self) -> Self {
        Self { first: self.first + 1, last: self.last + 1 }
    }

    /// The span one further back, stopping at 0.
    pub fn earlier(self) -> Self {
        Self { first: self.first.saturating_sub(1), last: self.last.saturating_sub(1) }
    }
}

/// Where one strip's slices are.
#[derive(Clone, Copy)]
pub struct Slots {
    base: usize,
    mask: usize,
}

impl Slots {
    /// Slot 0 holds unreached labels, and stands in for the strips beyond the first and the last.
    const BORDER: Self = Self { base: 0, mask: 0 };

    #[inline(always)]
    pub fn of(self, diagonal: usize) -> usize {
        self.base.wrapping_add(diagonal & self.mask)
    }
}

/// Where one label is.
pub struct Place {
    pub vector: usize,
    pub lane: usize,
}

/// The arrangement of one grid.
#[derive(Clone, Copy)]
pub struct Layout {
    pub rows: usize,
    pub cols: usize,
    pub strips: usize,
    pub lane_bytes: usize,
    /// How many of the latest diagonals are held.
    pub memory: usize,
    /// Vectors of labels in a slice: a power of two.
    pub depth: usize,
    /// The logarithm of the rows in a strip.
    height_bits: u32,
    /// Slots for each strip.
    pitch: usize,
    /// Maps a strip to its place in the ring of strips.
    strip_mask: usize,
}

impl Layout {
    /// A `memory` that holds every diagonal. Any other must be a power of two.
    pub const WHOLE: usize = usize::MAX;

    /// Deep slices share their lane shift, but shallow ones waste fewer lanes on a narrow grid.
    pub fn best_depth<T: Lane, C>(grid: &Grid<C>) -> usize {
        grid.rows().min(grid.cols()).div_ceil(T::COUNT).next_power_of_two().min(4)
    }

    /// The layout that holds every diagonal, at the best depth.
    pub fn whole<T: Lane, C>(grid: &Grid<C>) -> Self {
        Self::new::<T, C>(grid, Self::best_depth::<T, C>(grid), Self::WHOLE)
    }

    #[inline(always)]
    pub fn new<T: Lane, C>(grid: &Grid<C>, depth: usize, memory: usize) -> Self {
        let (rows, cols, height) = (grid.rows(), grid.cols(), depth * T::COUNT);
        let crossing = (cols + rows.min(height)).next_multiple_of(BLOCK);
        let live_strips = (crossing.saturating_add(memory) / height + 2).next_power_of_two();
        Self {
            rows,
            cols,
            strips: rows.div_ceil(height),
            lane_bytes: T::BYTES,
            memory,
            depth,
            height_bits: height.ilog2(),
            pitch: crossing.min(memory),
            strip_mask: live_strips - 1,
        }
    }

    /// The room needed. A pass may peek one strip's height past the end of a strip.
    #[inline(always)]
    pub fn vectors(&self) -> u64 {
        let held = self.strips.min(self.strip_mask + 1) as u64;
        (self.margin() as u64 * 2 + held * self.pitch as u64) * 2 * self.depth as u64
    }

    /// Whether the room needed is within a search's memory limit. A very thin grid wastes lanes.
    pub fn is_affordable(&self) -> bool {
        self.vectors() * WIDTH as u64
            <= SPARE_BYTES + BYTES_PER_CELL * (self.rows * self.cols) as u64
    }

    #[inline(always)]
    fn margin(&self) -> usize {
        1 + (usize::from(self.strips > 1) << self.height_bits)
    }

    /// The strip that a row is in.
    #[inline(always)]
    pub fn strip_of(&self, row: usize) -> usize {
        row >> self.height_bits
    }

    /// The diagonals that cross a strip.
    #[inline(always)]
    pub fn extent(&self, strip: usize) -> Span {
        let bottom = self.rows.min((strip + 1) << self.height_bits);
        Span { first: strip << self.height_bits, last: bottom + self.cols - 2 }
    }

    /// The strips that a diagonal crosses.
    #[inline(always)]
    pub fn strips_on(&self, diagonal: usize) -> Span {
        let first = self.strip_of((diagonal + 1).saturating_sub(self.cols));
        Span { first, last: self.strip_of(diagonal.min(self.rows - 1)) }
    }

    #[inline(always)]
    pub fn slots(&self, strip: usize) -> Slots {
        if strip >= self.strips {
            return Slots::BORDER;
        }
        let base = self.margin() + (strip & self.strip_mask) * self.pitch;
        if self.pitch == self.memory {
            Slots { base, mask: self.memory - 1 }
        } else {
            Slots { base: base.wrapping_sub(strip << self.height_bits), mask: usize::MAX }
        }
    }

    #[inline(always)]
    pub fn place(&self, cell: Cell) -> Place {
        let strip = self.strip_of(cell.row);
        let slot = self.slots(strip).of(cell.row + cell.col);
        let row = cell.row - (strip << self.height_bits);
        let vector = slot * 2 * self.depth + (row & (self.depth - 1));
        Place { vector, lane: row >> self.depth.trailing_zeros() }
    }
}
