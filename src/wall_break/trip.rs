//! A case of the problem, and the legs that the methods work on.

use crate::grid::{Cell, Grid};

/// A grid of walls, two cells, and the number of walls that may be broken between them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trip {
    /// 1 for a wall, and 0 for an open cell.
    pub(crate) walls: Grid<u8>,
    pub(crate) start: Cell,
    pub(crate) end: Cell,
    pub(crate) breaks: u64,
}

impl Trip {
    /// A trip on a copy of the walls.
    ///
    /// # Panics
    ///
    /// If `start` or `end` is outside the grid.
    pub fn new(walls: &Grid<bool>, start: Cell, end: Cell, breaks: u64) -> Self {
        assert!(walls.contains(start) && walls.contains(end), "an endpoint is outside the grid");
        Self { walls: walls.map(u8::from), start, end, breaks }
    }

    /// Makes it go from the top left to the bottom right corner.
    pub(crate) fn cross(&mut self, breaks: u64) {
        self.start = Cell::new(0, 0);
        self.end = self.walls.last_cell();
        self.breaks = breaks;
    }

    /// The trip without its ends, unless the wall on its end is already one too many.
    pub(super) fn leg(&self) -> Option<Leg> {
        let last_step = if self.start == self.end { 0 } else { self.walls[self.end] };
        let spare = self.breaks.checked_sub(last_step.into())?;
        let enough = self.start.manhattan(self.end) as u64;
        Some(Leg { from: self.start, to: self.end, spare: spare.min(enough) as u32 })
    }
}

/// Two cells, and the walls allowed strictly between them. It is the same in both directions.
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    pub from: Cell,
    pub to: Cell,
    pub spare: u32,
}

impl Leg {
    pub fn manhattan(self) -> usize {
        self.from.manhattan(self.to)
    }

    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    /// Whether it is allowed to go along the first cell's row, and then along the last one's column.
    pub fn allows_one_bend(self, walls: &Grid<u8>) -> bool {
        let Self { from, to, spare } = self;
        let along = &walls.row(from.row)[from.col.min(to.col)..=from.col.max(to.col)];
        let mut count: u32 = along.iter().map(|&wall| u32::from(wall)).sum();
        let allowed = spare + u32::from(walls[from]) + u32::from(walls[to]);
        let mut rows = (from.row.min(to.row)..=from.row.max(to.row)).filter(|&row| row != from.row);
        count <= allowed
            && rows.all(|row| {
                count += u32::from(walls[Cell::new(row, to.col)]);
                count <= allowed
            })
    }
}
