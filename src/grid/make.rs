//! Making a grid all at once. A reader fills one bit by bit instead, and has no need of this.

use super::{Cell, Grid, MAX_CELLS, SLACK};

impl<T: Copy + Default> Grid<T> {
    /// A grid whose values come from `value`, which is called in row-major order.
    ///
    /// # Panics
    ///
    /// If the grid would have no cells, or more than [`MAX_CELLS`].
    pub fn from_fn(rows: usize, cols: usize, mut value: impl FnMut(Cell) -> T) -> Self {
        let cells = rows.saturating_mul(cols);
        assert!((1..=MAX_CELLS).contains(&cells), "a grid has 1 to {MAX_CELLS} cells");
        let mut store = Vec::with_capacity(cells + SLACK);
        for row in 0..rows {
            store.extend((0..cols).map(|col| value(Cell::new(row, col))));
        }
        store.resize(cells + SLACK, T::default());
        Self { rows, cols, len: cells, store }
    }

    /// A grid with a copy of the given rows.
    ///
    /// # Panics
    ///
    /// If the rows differ in length, or as [`Grid::from_fn`] does.
    pub fn from_rows(rows: &[impl AsRef<[T]>]) -> Self {
        let cols = rows.first().map_or(0, |row| row.as_ref().len());
        assert!(rows.iter().all(|row| row.as_ref().len() == cols), "rows differ in length");
        Self::from_fn(rows.len(), cols, |cell| rows[cell.row].as_ref()[cell.col])
    }
}
