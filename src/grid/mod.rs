//! A grid and its cells.

mod cells;
mod fence;
pub mod make;
mod moves;

use std::ops::{Index, IndexMut};

pub use cells::Cells;
pub use fence::{neighbours, visit_neighbours};
pub use moves::Move;

/// The most cells that a grid may have, whatever its shape.
pub const MAX_CELLS: usize = 100_000_000;

/// The highest cost of a cell.
pub const MAX_COST: u32 = 1_000_000_000;

/// The cost that marks a cell which no route enters.
pub const BLOCKED: u32 = u32::MAX;

/// Spare cells behind the last row, so that whole vectors fit at any cell.
const SLACK: usize = 64;

/// A place on a grid, counted from 0. Cells order row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Rows above this cell.
    pub row: usize,
    /// Columns to the left of this cell.
    pub col: usize,
}

impl Cell {
    /// The cell at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The moves between two cells when nothing is in the way.
    pub fn manhattan(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

/// Makes `values` hold `len` copies of `value`, in the memory that it has.
pub(crate) fn refill<T: Clone>(values: &mut Vec<T>, len: usize, value: T) {
    values.clear();
    values.resize(len, value);
}

/// A rectangle of values, stored row by row. Its default has no cells.
#[derive(Clone, Default)]
pub struct Grid<T> {
    rows: usize,
    cols: usize,
    len: usize,
    store: Vec<T>,
}

impl<T: Copy + Default> Grid<T> {
    /// A grid of the same shape with `convert` applied to each value.
    pub fn map<U: Copy + Default>(&self, convert: impl FnMut(T) -> U) -> Grid<U> {
        let mut store = Vec::with_capacity(self.len + SLACK);
        store.extend(self.values().iter().copied().map(convert));
        store.resize(self.len + SLACK, U::default());
        Grid { rows: self.rows, cols: self.cols, len: self.len, store }
    }

    /// Empties the grid and keeps its memory. Fill it, then call [`Grid::finish`].
    pub(crate) fn clear(&mut self) {
        self.rows = 0;
        self.cols = 0;
        self.len = 0;
    }

    /// Room for `count` more values and a vector's worth beyond, to be kept with [`Grid::keep`].
    #[inline]
    pub(crate) fn room(&mut self, count: usize) -> &mut [T] {
        let needed = self.len + count + SLACK;
        if self.store.len() < needed {
            self.store.resize(needed, T::default());
        }
        &mut self.store[self.len..]
    }

    pub(crate) fn keep(&mut self, count: usize) {
        self.len += count;
    }

    /// Adds the converted values.
    #[inline]
    pub(crate) fn extend<U: Copy>(&mut self, values: &[U], convert: impl Fn(U) -> T) {
        for (slot, &value) in self.room(values.len()).iter_mut().zip(values) {
            *slot = convert(value);
        }
        self.keep(values.len());
    }

    pub(crate) fn finish(&mut self, Size { rows, cols }: Size) {
        debug_assert_eq!(rows * cols, self.len);
        self.rows = rows;
        self.cols = cols;
    }
}

impl<T> Grid<T> {
    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.cols
    }

    pub(crate) fn size(&self) -> Size {
        Size { rows: self.rows, cols: self.cols }
    }

    /// The bottom right cell. A grid with no cells has none, and must not be asked.
    pub fn last_cell(&self) -> Cell {
        Cell::new(self.rows - 1, self.cols - 1)
    }

    /// Whether `cell` lies on the grid.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Every cell, in row-major order. The grid may be changed meanwhile.
    ///
    /// ```
    /// let name = String::from("ab");
    /// let mut grid = gridwalk::Grid::from_rows(&[[&name[..1]; 2]]);
    /// for cell in grid.cells() {
    ///     grid[cell] = &name[cell.col..];
    /// }
    /// assert_eq!(grid.values(), ["ab", "b"]);
    /// ```
    pub fn cells(&self) -> impl Iterator<Item = Cell> + 'static {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    /// Every value, in row-major order.
    pub fn values(&self) -> &[T] {
        &self.store[..self.len]
    }

    /// The values of one row.
    pub fn row(&self, row: usize) -> &[T] {
        &self.values()[row * self.cols..][..self.cols]
    }

    /// Every value, then at least a vector's worth of leftovers.
    pub(crate) fn padded(&self) -> &[T] {
        &self.store
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        assert!(self.contains(cell), "the cell is outside the grid");
        &self.store[cell.row * self.cols + cell.col]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        assert!(self.contains(cell), "the cell is outside the grid");
        &mut self.store[cell.row * self.cols + cell.col]
    }
}

impl<T: PartialEq> PartialEq for Grid<T> {
    fn eq(&self, other: &Self) -> bool {
        self.cols == other.cols && self.values() == other.values()
    }
}

impl<T: std::fmt::Debug> std::fmt::Debug for Grid<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        (0..self.rows).try_for_each(|row| write!(f, "\n{:?}", self.row(row)))
    }
}
