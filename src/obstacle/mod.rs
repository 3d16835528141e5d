//! The cheapest route over a grid of costs.
//!
//! From corner to corner, [`cheapest_cost`] answers one grid, a [`Solver`] reuses its memory for many,
//! and a [`route::Router`] finds the route itself. Between any two cells, and round [`BLOCKED`] ones,
//! there are [`cheapest_cost_between`] and [`route::cheapest_route_between`].

// | The grid                                  | Method                                              |
// |-------------------------------------------|-----------------------------------------------------|
// | at most 8 x 8                             | tiny: all of it at once, in two vectors             |
// | one row or column                         | the sum of its costs                                |
// | a free or straight corridor to the goal   | corridor: walk along it                             |
// | any other                                 | sweep: vector passes, in the narrowest lanes that fit |
// | too winding or blocked, or other ends     | queue: Dijkstra's method                            |

mod corridor;
mod course;
mod frontier;
mod queue;
#[clippy::msrv = "1.100"] // No submission takes it.
pub mod route;
mod sweep;
#[cfg(test)]
mod tests;
mod tiny;

use crate::backoff::Backoff;
pub use crate::grid::{BLOCKED, MAX_COST};
use crate::grid::{Cell, Cells, Grid};
use crate::vector::lanes::Lane;
use crate::vector::layout::{WHOLE, best_height};
use crate::vector::{Cpu, Isa};
use corridor::{Corridor, follow_corridor};
pub use course::Course;
pub(crate) use course::Ends;
use queue::Queues;
use sweep::{CostSweeper, Observer, SweepError};

/// Diagonals that a sweep keeps at first. On random costs, routes seldom fall back further.
const FIRST_HISTORY: usize = 128;

/// The least sum of costs on a route between the corners, both included.
///
/// Takes time and memory linear in the cells.
///
/// # Panics
///
/// If the grid has no cells, as its default has not, or if a cost is over [`MAX_COST`].
///
/// ```
/// use gridwalk::{obstacle, Grid};
///
/// let costs = Grid::from_rows(&[[5, 5, 4], [3, 9, 1], [3, 2, 7]]);
/// assert_eq!(obstacle::cheapest_cost(&costs), 20);
/// ```
pub fn cheapest_cost(costs: &Grid<u32>) -> u64 {
    Solver::default().solve(&Course::new(costs))
}

/// The least sum of costs on a route from `start` to `end`, both included, that enters no [`BLOCKED`]
/// cell. There is none if an end is blocked or cut off.
///
/// Takes time and memory linear in the cells. It is quickest from the top left to the bottom right.
///
/// # Panics
///
/// If `start` or `end` is outside the grid, or if a cost other than `BLOCKED` is over [`MAX_COST`].
///
/// ```
/// use gridwalk::obstacle::{cheapest_cost_between, BLOCKED};
/// use gridwalk::{Cell, Grid};
///
/// let costs = Grid::from_rows(&[[1, BLOCKED, 1], [4, 2, 1]]);
/// assert_eq!(cheapest_cost_between(&costs, Cell::new(0, 0), Cell::new(0, 2)), Some(9));
/// assert_eq!(cheapest_cost_between(&costs, Cell::new(0, 0), Cell::new(0, 1)), None);
/// ```
pub fn cheapest_cost_between(costs: &Grid<u32>, start: Cell, end: Cell) -> Option<u64> {
    let ends = Ends { start, end };
    Solver::default().cost(&course::checked(costs, ends), ends)
}

/// Solves one course after another, reusing its memory.
#[derive(Default)]
pub struct Solver {
    sweeper: CostSweeper,
    backoff: Backoff,
    queues: Queues,
}

impl Solver {
    /// A solver that keeps to the given instructions.
    pub fn with_cpu(cpu: Cpu) -> Self {
        let mut solver = Self::default();
        solver.sweeper.isa = Isa::detect(cpu);
        solver
    }

    /// As [`cheapest_cost`].
    pub fn solve(&mut self, course: &Course) -> u64 {
        self.cost(&course.costs, Ends::corners(&course.costs))
            .expect("no cell of a course is blocked")
    }

    #[inline]
    pub(crate) fn cost(&mut self, costs: &Cells, ends: Ends) -> Option<u64> {
        if let Some(labels) = self.tiny_labels(costs, ends) {
            return Some(labels.at(ends.end).into());
        }
        let known = match costs.is_wide() {
            _ if ends.are_blocked(costs) => return None,
            _ if ends != Ends::corners(costs) => None,
            true => self.between_corners(costs, &costs.wide),
            false => self.between_corners(costs, &costs.narrow),
        };
        known.or_else(|| self.queues.search(costs, ends, |_, _, _| {}))
    }

    #[inline]
    fn tiny_labels(&self, costs: &Cells, ends: Ends) -> Option<tiny::TinyLabels> {
        let suits = !costs.is_wide() && ends == Ends::corners(costs);
        suits.then(|| tiny::labels(self.sweeper.isa, &costs.narrow))?
    }

    /// The cheapest cost, unless it is left to the queue.
    fn between_corners<C: Lane>(&mut self, costs: &Cells, grid: &Grid<C>) -> Option<u64> {
        if grid.rows().min(grid.cols()) == 1 && !grid.values().contains(&C::MAX) {
            return Some(grid.values().iter().map(|&cost| cost.into()).sum());
        }
        match follow_corridor(grid, |_, _| {}) {
            Corridor::Cheapest(cost) => Some(cost),
            Corridor::Absent if self.backoff.allows(costs.count()) => {
                let swept = self.sweep(costs, FIRST_HISTORY, &mut |_| {});
                self.backoff.record(swept.is_some());
                swept
            }
            _ => None,
        }
    }

    /// Sweeps with wider and wider lanes until they hold the answer, unless the budget runs out.
    fn sweep(&mut self, costs: &Cells, history: usize, observer: Observer) -> Option<u64> {
        let sweeper = &mut self.sweeper;
        sweeper.spent = 0;
        let outcome = if costs.is_wide() {
            match sweeper.sweep::<u32, u32, 32>(&costs.wide, history, observer) {
                Err(SweepError::Overflow) => {
                    sweeper.sweep::<u32, u64, 16>(&costs.wide, history, observer)
                }
                outcome => outcome,
            }
        } else {
            let costs = &costs.narrow;
            let mut outcome = Err(SweepError::Overflow);
            if suits_bytes(costs) {
                outcome = sweeper.sweep::<u8, u8, 128>(costs, WHOLE, observer);
            }
            let in_16_bits = match best_height(costs) {
                16 => CostSweeper::sweep::<u8, u16, 16>,
                32 => CostSweeper::sweep::<u8, u16, 32>,
                // A taller strip is quicker only while one slice's labels fit the registers.
                128 if sweeper.isa.is_wide() => CostSweeper::sweep::<u8, u16, 128>,
                _ => CostSweeper::sweep::<u8, u16, 64>,
            };
            for wider in [in_16_bits, CostSweeper::sweep::<u8, u32, 32>] {
                if outcome == Err(SweepError::Overflow) {
                    outcome = wider(sweeper, costs, history, observer);
                }
            }
            outcome
        };
        if outcome.is_err() {
            sweeper.store.release();
        }
        outcome.ok()
    }
}

/// Whether the grid fills one strip of bytes, and is cheap enough for its labels to fit them.
fn suits_bytes(costs: &Grid<u8>) -> bool {
    // For each move, a route pays about the least of four cells in a row. By that measure, random
    // digits on 125 x 125 come to 400 and fit, and hills come to 1,100 and do not.
    const MOST_COST: usize = 700;
    const SAMPLES: usize = 24;
    let values = costs.values();
    let least_of_four = |nth: usize| values[(values.len() - 4) * nth / SAMPLES..][..4].iter().min();
    let sample =
        || (0..SAMPLES).filter_map(least_of_four).map(|&cost| usize::from(cost)).sum::<usize>();
    let moves = costs.rows() + costs.cols();
    best_height(costs) == 128 && costs.rows() <= 128 && sample() * moves <= MOST_COST * SAMPLES
}
