//! A grid as a search wants it: flat, with a border cell after each row.
//!
//! A cell's neighbours are then at fixed offsets, and need only be checked to lie in the slice.

use super::{Cell, Grid, SLACK};

/// Values that are copied at a time.
const CHUNK: usize = 32;

impl<T: Copy> Grid<T> {
    /// Fills `flat` with the converted values, and `border` after each row.
    pub(crate) fn fence<U: Copy>(&self, flat: &mut Vec<U>, border: U, convert: impl Fn(T) -> U) {
        // Whole chunks are copied, and what overruns one row is overwritten by the next.
        flat.resize(self.len + self.rows + SLACK, border);
        for row in 0..self.rows {
            let values = self.store[row * self.cols..].chunks_exact(CHUNK);
            let flat = &mut flat[row * self.stride()..];
            let len = self.cols.next_multiple_of(CHUNK);
            for (flat, values) in flat[..len].chunks_exact_mut(CHUNK).zip(values) {
                let converted: [U; CHUNK] = std::array::from_fn(|col| convert(values[col]));
                flat.copy_from_slice(&converted);
            }
            flat[self.cols] = border;
        }
        flat.truncate(self.len + self.rows);
    }

    /// The distance between rows in [`Grid::fence`].
    pub(crate) fn stride(&self) -> usize {
        self.cols + 1
    }

    /// Where [`Grid::fence`] puts a cell.
    pub(crate) fn fenced_index(&self, cell: Cell) -> usize {
        cell.row * self.stride() + cell.col
    }

    /// The cell that [`Grid::fence`] puts at `index`.
    pub(crate) fn fenced_cell(&self, index: usize) -> Cell {
        Cell::new(index / self.stride(), index % self.stride())
    }
}

/// The indices right of, below, left of and above `index`. Those above the first row wrap round.
#[inline]
pub fn neighbours(index: usize, stride: usize) -> [usize; 4] {
    [index + 1, index + stride, index.wrapping_sub(1), index.wrapping_sub(stride)]
}

/// Calls `visit(way, next)` with each of the [`neighbours`] and its place among them. Unlike a
/// loop, this is certain to be unrolled.
#[inline(always)]
pub fn visit_neighbours(index: usize, stride: usize, mut visit: impl FnMut(usize, usize)) {
    let [right, below, left, above] = neighbours(index, stride);
    visit(0, right);
    visit(1, below);
    visit(2, left);
    visit(3, above);
}
