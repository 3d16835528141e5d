//! The shortest route between two cells that steps onto at most K walls.
//!
//! Three methods are tried in turn. A route with one bend settles the case if it has few enough
//! walls. Otherwise vector passes count the detours that are needed. Where those passes change too
//! little to pay their way, as in a maze, two breadth-first searches finish the job.

mod detours;
mod levels;
pub mod route;
#[cfg(test)]
mod tests;
mod window;

use crate::grid::{Cell, Grid};
use crate::problem::{Answer, Problem};
use crate::vector::Cpu;
use detours::{Sweeper, Swept};
use levels::Searches;
use window::Window;

/// The fewest moves from `start` to `end` that step onto at most `breaks` walls, if any route does.
///
/// A wall on `end` spends a break, and one on `start` does not. Memory is linear in the cells
/// whatever `breaks` is. Time is `O(cells * (breaks + 1))` at worst, and usually far less.
///
/// # Panics
///
/// If `start` or `end` is outside the grid.
///
/// ```
/// use gridwalk::{wall_break, Cell, Grid};
///
/// let walls = Grid::from_rows(&[[false, true, false], [false, false, false]]);
/// let (start, end) = (Cell::new(0, 0), Cell::new(0, 2));
/// assert_eq!(wall_break::fewest_moves(&walls, start, end, 0), Some(4));
/// assert_eq!(wall_break::fewest_moves(&walls, start, end, 1), Some(2));
/// ```
pub fn fewest_moves(walls: &Grid<bool>, start: Cell, end: Cell, breaks: u64) -> Option<usize> {
    Solver::default().solve(&Trip::new(walls, start, end, breaks))
}

/// A grid of walls, two cells, and the number of walls that may be broken between them.
#[derive(Default)]
#[cfg_attr(not(submission), derive(Clone, Debug, PartialEq))]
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

    /// The trip without its ends, unless the wall on its end is already one too many.
    fn leg(&self) -> Option<Leg> {
        let last_step = if self.start == self.end { 0 } else { self.walls[self.end] };
        let spare = self.breaks.checked_sub(last_step.into())?;
        let enough = self.start.manhattan(self.end) as u64;
        Some(Leg { from: self.start, to: self.end, spare: spare.min(enough) as u32 })
    }
}

impl Problem for Trip {
    type Solver = Solver;

    fn answer(&self, solver: &mut Solver) -> Option<Answer> {
        solver.solve(self).map(|moves| Answer { value: moves as u64, cell: None })
    }

    fn cells(&self) -> usize {
        self.walls.values().len()
    }
}

/// Two cells, and the walls allowed strictly between them. It is the same in both directions.
#[derive(Clone, Copy, Debug)]
struct Leg {
    from: Cell,
    to: Cell,
    spare: u32,
}

impl Leg {
    fn manhattan(self) -> usize {
        self.from.manhattan(self.to)
    }

    fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    /// Whether it is allowed to go along the first cell's row, and then along the last one's column.
    fn allows_one_bend(self, walls: &Grid<u8>) -> bool {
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

/// How far from an endpoint a wall that seals it in is looked for.
const POCKET: usize = 16;

/// Solves one trip after another, reusing its memory.
#[derive(Default)]
pub struct Solver {
    sweeper: Sweeper,
    searches: Searches,
}

impl Solver {
    /// A solver that keeps to the given instructions.
    pub fn with_cpu(cpu: Cpu) -> Self {
        let mut solver = Self::default();
        solver.sweeper.cpu = cpu;
        solver
    }

    /// As [`fewest_moves`].
    pub fn solve(&mut self, trip: &Trip) -> Option<usize> {
        let (walls, leg) = (&trip.walls, trip.leg()?);
        if leg.allows_one_bend(walls) {
            return Some(leg.manhattan());
        }
        let has_no_other_way = walls.rows().min(walls.cols()) == 1;
        if has_no_other_way || self.is_sealed(walls, leg) || self.is_sealed(walls, leg.reversed()) {
            return None;
        }
        self.by_detours(walls, leg).unwrap_or_else(|| {
            self.sweeper.store.release();
            self.searches.meet(walls, leg).map(|meeting| meeting.moves())
        })
    }

    /// Whether a leg cannot leave the neighbourhood of its first cell. A search from the other end
    /// would have to cover the whole grid to find that out.
    fn is_sealed(&mut self, walls: &Grid<u8>, leg: Leg) -> bool {
        let pocket = Window::around(walls, Leg { to: leg.from, ..leg }, POCKET);
        let is_worth_a_look = walls.values().len() > 100 * POCKET * POCKET && leg.spare < 4;
        is_worth_a_look && !pocket.contains(leg.to) && !self.searches.escapes(walls, pocket, leg)
    }

    /// Sweeps wider and wider windows round the leg. `None` if the sweep gives up.
    fn by_detours(&mut self, walls: &Grid<u8>, leg: Leg) -> Option<Option<usize>> {
        let mut margin = 16 + leg.manhattan() / 8;
        loop {
            // A route that leaves the window makes more detours than the margin is wide.
            let window = Window::around(walls, leg, margin).or_nearly_all(walls);
            let is_whole = window == Window::all(walls);
            let most = if is_whole { usize::MAX } else { margin };
            match self.sweeper.sweep(walls, window, leg, most, &mut |_| {}) {
                Swept::Arrived(detours) => return Some(Some(leg.manhattan() + 2 * detours)),
                Swept::Short if is_whole => return Some(None),
                Swept::Short => margin *= 4,
                Swept::OverBudget => return None,
            }
        }
    }
}
