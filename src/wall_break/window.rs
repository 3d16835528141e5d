//! A rectangle cut from the grid, and turned so that a leg runs down and to the right.

use super::Leg;
use crate::grid::{Cell, Grid, Size};

/// A rectangle of cells, both corners included.
#[derive(Clone, Copy, PartialEq)]
pub struct Window {
    pub first: Cell,
    pub last: Cell,
}

impl Window {
    pub fn all(walls: &Grid<u8>) -> Self {
        Self { first: Cell::new(0, 0), last: walls.last_cell() }
    }

    /// The box round a leg, `margin` wider on every side as far as the grid goes.
    pub fn around(walls: &Grid<u8>, Leg { from: a, to: b, .. }: Leg, margin: usize) -> Self {
        let low = |a: usize, b: usize| a.min(b).saturating_sub(margin);
        let high = |a: usize, b: usize, side: usize| a.max(b).saturating_add(margin).min(side - 1);
        Self {
            first: Cell::new(low(a.row, b.row), low(a.col, b.col)),
            last: Cell::new(high(a.row, b.row, walls.rows()), high(a.col, b.col, walls.cols())),
        }
    }

    /// The whole grid, if the window is over half of it anyway.
    pub fn or_nearly_all(self, walls: &Grid<u8>) -> Self {
        if 2 * self.rows() * self.cols() > walls.values().len() {
            Self::all(walls)
        } else {
            self
        }
    }

    pub fn rows(self) -> usize {
        self.last.row - self.first.row + 1
    }

    pub fn cols(self) -> usize {
        self.last.col - self.first.col + 1
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.first.row..=self.last.row).contains(&cell.row)
            && (self.first.col..=self.last.col).contains(&cell.col)
    }
}

/// A window as a sweep wants to see it.
#[derive(Clone, Copy)]
pub struct View {
    window: Window,
    upside_down: bool,
    mirrored: bool,
    /// Rows become lanes, so a tall thin window is laid on its side.
    transposed: bool,
}

impl View {
    /// The view in which `to` is neither above nor left of `from`. Reversing the leg turns it by
    /// exactly half a turn, even if the leg is straight, so both agree on what a detour is.
    pub fn new(window: Window, Leg { from, to, .. }: Leg) -> Self {
        let transposed = window.cols() < 64 && window.rows() > 2 * window.cols();
        let mirrored = (to.col, to.row) < (from.col, from.row);
        Self { window, upside_down: to < from, mirrored, transposed }
    }

    /// Where a cell of the grid is in the view.
    pub fn show(self, cell: Cell) -> Cell {
        let Window { first, last } = self.window;
        let row = if self.upside_down { last.row - cell.row } else { cell.row - first.row };
        let col = if self.mirrored { last.col - cell.col } else { cell.col - first.col };
        if self.transposed {
            Cell::new(col, row)
        } else {
            Cell::new(row, col)
        }
    }

    /// The cells of the grid on the view's diagonal that is `steps` after the one through `cell`.
    pub fn diagonal(self, cell: Cell, steps: usize) -> Vec<Cell> {
        let (sides, cell) = ([self.window.rows(), self.window.cols()], self.show(cell));
        let (rows, cols) =
            (sides[usize::from(self.transposed)], sides[usize::from(!self.transposed)]);
        let diagonal = cell.row + cell.col + steps;
        let crossed = (diagonal + 1).saturating_sub(cols)..rows.min(diagonal + 1);
        crossed.map(|row| self.locate(Cell::new(row, diagonal - row))).collect()
    }

    /// Where a cell of the view is in the grid.
    fn locate(self, cell: Cell) -> Cell {
        let Window { first, last } = self.window;
        let Cell { row, col } = if self.transposed { Cell::new(cell.col, cell.row) } else { cell };
        Cell::new(
            if self.upside_down { last.row - row } else { first.row + row },
            if self.mirrored { last.col - col } else { first.col + col },
        )
    }

    /// The walls as the view shows them: `walls` itself, or else a copy made in `copy`.
    pub fn walls<'a>(self, walls: &'a Grid<u8>, copy: &'a mut Grid<u8>) -> &'a Grid<u8> {
        let Self { window, upside_down, mirrored, transposed } = self;
        if window == Window::all(walls) && !(upside_down || mirrored || transposed) {
            return walls;
        }
        let (rows, cols) = (window.rows(), window.cols());
        copy.clear();
        let room = copy.room(rows * cols);
        for row in 0..rows {
            let source = if upside_down { window.last.row - row } else { window.first.row + row };
            let source = &walls.row(source)[window.first.col..=window.last.col];
            if transposed {
                for (col, &wall) in source.iter().enumerate() {
                    room[if mirrored { cols - 1 - col } else { col } * rows + row] = wall;
                }
            } else {
                room[row * cols..][..cols].copy_from_slice(source);
                if mirrored {
                    room[row * cols..][..cols].reverse();
                }
            }
        }
        copy.keep(rows * cols);
        copy.finish(if transposed { Size { rows: cols, cols: rows } } else { Size { rows, cols } });
        copy
    }
}
