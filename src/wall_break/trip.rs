//! A case of the problem, and the legs that the methods work on.

use crate::grid::{Cell, Grid};

/// A grid of walls, two cells, and the number of walls that may be broken between them.
#[derive(Clone, Debug, PartialEq)]
pub struct Trip {
    /// 1 for a wall, and 0 for an open cell.
    pub(super) walls: Grid<u8>,
    pub(super) start: Cell,
    pub(super) end: Cell,
    pub(super) breaks: u64,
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

    pub(super) fn leg(&self) -> Option<Leg> {
        Leg::new(&self.walls, self.start, self.end, self.breaks)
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
    /// A trip without its ends, unless the wall on its end is already one too many.
    pub fn new(walls: &Grid<u8>, from: Cell, to: Cell, breaks: u64) -> Option<Self> {
        let last_step = if from == to { 0 } else { walls[to] };
        let spare = breaks.checked_sub(last_step.into())?;
        Some(Self { from, to, spare: spare.min(from.manhattan(to) as u64) as u32 })
    }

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
