//! A rectangle cut from the grid, and turned so that a leg runs down and to the right.

use super::trip::Leg;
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
        if 2 * self.rows() * self.cols() > walls.values().len() { Self::all(walls) } else { self }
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

/// A window narrower than this leaves most of a strip's lanes empty.
const THIN: usize = 64;

/// A window as a sweep wants to see it.
#[derive(Clone, Copy)]
pub struct View {
    pub window: Window,
    upside_down: bool,
    mirrored: bool,
    /// Rows become lanes, so a tall thin window is laid on its side.
    transposed: bool,
}

impl View {
    /// The view in which `to` is neither above nor left of `from`.
    pub fn new(window: Window, Leg { from, to, .. }: Leg) -> Self {
        let transposed = window.cols() < THIN && window.rows() > 2 * window.cols();
        Self { window, upside_down: to.row < from.row, mirrored: to.col < from.col, transposed }
    }

    /// A view of another window that is half a turn from this one, so both agree on what a detour is.
    pub fn turned_round(self, window: Window) -> Self {
        Self { window, upside_down: !self.upside_down, mirrored: !self.mirrored, ..self }
    }

    /// The view's own rows and columns.
    pub fn size(self) -> Size {
        let Cell { row, col } = self.transpose(Cell::new(self.window.rows(), self.window.cols()));
        Size { rows: row, cols: col }
    }

    /// Where a cell of the grid is in the view.
    pub fn show(self, cell: Cell) -> Cell {
        let Window { first, last } = self.window;
        self.transpose(Cell::new(
            if self.upside_down { last.row - cell.row } else { cell.row - first.row },
            if self.mirrored { last.col - cell.col } else { cell.col - first.col },
        ))
    }

    /// Where a cell of the view is in the grid.
    pub fn locate(self, cell: Cell) -> Cell {
        let Window { first, last } = self.window;
        let Cell { row, col } = self.transpose(cell);
        Cell::new(
            if self.upside_down { last.row - row } else { first.row + row },
            if self.mirrored { last.col - col } else { first.col + col },
        )
    }

    fn transpose(self, cell: Cell) -> Cell {
        if self.transposed { Cell::new(cell.col, cell.row) } else { cell }
    }

    /// The walls as the view shows them: `walls` itself, or else a copy made in `copy`.
    pub fn walls<'a>(self, walls: &'a Grid<u8>, copy: &'a mut Grid<u8>) -> &'a Grid<u8> {
        let Self { window, upside_down, mirrored, transposed } = self;
        if window == Window::all(walls) && !(upside_down || mirrored || transposed) {
            return walls;
        }
        let rows = window.rows();
        let cols = window.cols();
        copy.clear();
        let room = copy.room(rows * cols);
        for row in 0..rows {
            let source = if upside_down { window.last.row - row } else { window.first.row + row };
            let source = &walls.row(source)[window.first.col..=window.last.col];
            if transposed {
                for (col, &wall) in source.iter().enumerate() {
                    room[if mirrored { cols - 1 - col } else { col } * rows + row] = wall;
                }
            } else if mirrored {
                copy_reversed(source, &mut room[row * cols..][..cols]);
            } else {
                room[row * cols..][..cols].copy_from_slice(source);
            }
        }
        copy.keep(rows * cols);
        copy.finish(self.size());
        copy
    }
}

/// Eight bytes at a time, as a target's baseline may have no shuffle that reverses a vector.
fn copy_reversed(source: &[u8], target: &mut [u8]) {
    let mut sources = source.rchunks_exact(8);
    let mut targets = target.chunks_exact_mut(8);
    for (source, target) in sources.by_ref().zip(targets.by_ref()) {
        let word = u64::from_le_bytes(source.try_into().expect("it has eight"));
        target.copy_from_slice(&word.to_be_bytes());
    }
    for (target, &wall) in targets.into_remainder().iter_mut().zip(sources.remainder().iter().rev())
    {
        *target = wall;
    }
}
