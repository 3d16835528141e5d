//! Whether a leg has any route at all, however long. That is one 0-1 search, in linear time.

use super::trip::Leg;
use super::window::Window;
use crate::grid::{Cell, Grid, visit_neighbours};

/// How far from an endpoint a wall that seals it in is looked for.
const POCKET: usize = 16;

/// A pocket is worth a look on a grid of so many cells, with fewer breaks than this. With more,
/// random walls almost never seal an endpoint in.
const LEAST_CELLS: usize = 100 * POCKET * POCKET;
const MOST_SPARE: u32 = 3;

/// Visits of a search, for each cell of the grid, after which the linear check is cheap beside it.
const PATIENCE: usize = 8;

/// Whether a leg cannot leave the neighbourhood of its first cell. A search from the other end
/// would have to cover the whole grid to find that out.
pub fn is_sealed(walls: &Grid<u8>, leg: Leg) -> bool {
    walls.values().len() > LEAST_CELLS
        && leg.spare <= MOST_SPARE
        && !may_arrive(walls, Window::around(walls, Leg { to: leg.from, ..leg }, POCKET), leg)
}

/// Stops a long search that has no route to find. Without it, saying so could take a visit to each
/// cell for each break.
pub struct ReachCheck<'a> {
    walls: &'a Grid<u8>,
    leg: Leg,
    /// The visits that are left before the check.
    patience: usize,
}

impl<'a> ReachCheck<'a> {
    pub fn new(walls: &'a Grid<u8>, leg: Leg) -> Self {
        Self { walls, leg, patience: PATIENCE * walls.values().len() }
    }

    /// Counts a search's latest visits, and tells whether it is now known to be in vain.
    pub fn is_hopeless(&mut self, visits: usize) -> bool {
        self.patience = self.patience.saturating_sub(visits);
        if self.patience > 0 {
            return false;
        }
        self.patience = usize::MAX;
        !may_arrive(self.walls, Window::all(self.walls), self.leg)
    }
}

/// Whether a leg gets to its last cell, or else out of the window, with the breaks that it has.
pub fn may_arrive(walls: &Grid<u8>, window: Window, leg: Leg) -> bool {
    const SEEN: u8 = 2;
    const EXIT: u8 = 3;
    // The window within a ring of cells, which are exits wherever the grid goes on.
    let stride = window.cols() + 2;
    let index =
        |cell: Cell| (cell.row + 1 - window.first.row) * stride + cell.col + 1 - window.first.col;
    let mut cells = vec![SEEN; (window.rows() + 2) * stride];
    let ringed = Window::around(walls, Leg { from: window.first, to: window.last, ..leg }, 1);
    for row in ringed.first.row..=ringed.last.row {
        cells[index(Cell::new(row, ringed.first.col))..][..ringed.cols()].fill(EXIT);
        if (window.first.row..=window.last.row).contains(&row) {
            let inside = &walls.row(row)[window.first.col..=window.last.col];
            cells[index(Cell::new(row, window.first.col))..][..inside.len()]
                .copy_from_slice(inside);
        }
    }
    if window.contains(leg.to) {
        cells[index(leg.to)] = EXIT;
    }
    // The cells to expand with the breaks spent so far, and with one more.
    let mut stacks = [vec![index(leg.from) as u32], Vec::new()];
    for _ in 0..=leg.spare {
        while let Some(cell) = stacks[0].pop() {
            let mut has_arrived = false;
            visit_neighbours(cell as usize, stride, |_, next| {
                match std::mem::replace(&mut cells[next], SEEN) {
                    SEEN => {}
                    EXIT => has_arrived = true,
                    wall => stacks[usize::from(wall)].push(next as u32),
                }
            });
            if has_arrived {
                return true;
            }
        }
        stacks.swap(0, 1);
    }
    false
}
