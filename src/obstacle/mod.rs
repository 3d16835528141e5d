//! The cheapest route from the top left cell of a grid of costs to the bottom right one.
//!
//! A tiny grid is solved whole, in two vectors. Most others are solved by sweeping their diagonals
//! with vectors. The sweep has a budget, and on a grid whose routes wind too much it soon gives up
//! in favour of a queue.

mod corridor;
mod queue;
pub mod route;
mod sweep;
#[cfg(test)]
mod tests;
mod tiny;

use crate::grid::Grid;
use crate::problem::{Answer, Problem};
use crate::vector::lanes::Lane;
use crate::vector::layout::{best_height, WHOLE};
use crate::vector::Cpu;
use corridor::starts_in_a_long_corridor;
use queue::Queues;
use sweep::{Failure, Sweeper, Witness};
use tiny::cost_if_tiny;

/// The highest cost of a cell.
pub const MAX_COST: u32 = 1_000_000;

/// The highest cost that is stored in a byte. The queue needs 255 as a mark.
const MAX_NARROW_COST: u32 = 254;

/// Diagonals that a sweep keeps at first. Routes seldom fall back further.
const FIRST_MEMORY: usize = 128;

/// The least sum of costs on a route between the corners, both included.
///
/// Takes time near linear in the cells, and `O(cells log cells)` at worst.
///
/// # Panics
///
/// If a cost is over [`MAX_COST`].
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

/// A grid of costs.
#[cfg_attr(not(submission), derive(Clone, Debug, PartialEq))]
pub struct Course(pub(crate) Costs);

#[cfg_attr(not(submission), derive(Clone, Debug, PartialEq))]
pub(crate) enum Costs {
    Narrow(Grid<u8>),
    Wide(Grid<u32>),
}

impl Default for Course {
    fn default() -> Self {
        Self(Costs::Narrow(Grid::default()))
    }
}

impl Course {
    /// A course with a copy of the costs.
    ///
    /// # Panics
    ///
    /// If a cost is over [`MAX_COST`].
    pub fn new(costs: &Grid<u32>) -> Self {
        let highest = costs.values().iter().fold(0, |highest, &cost| cost.max(highest));
        assert!(highest <= MAX_COST, "a cost is at most {MAX_COST}");
        Self(match highest {
            0..=MAX_NARROW_COST => Costs::Narrow(costs.map(|cost| cost as u8)),
            _ => Costs::Wide(costs.clone()),
        })
    }

    /// Adds a cost to a course that is being read, widening the others if it has to.
    #[inline(always)]
    pub(crate) fn push(&mut self, cost: u32) {
        match &mut self.0 {
            Costs::Narrow(costs) if cost <= MAX_NARROW_COST => costs.push(cost as u8),
            Costs::Wide(costs) => costs.push(cost),
            Costs::Narrow(costs) => {
                let mut wide = costs.map(u32::from);
                wide.push(cost);
                self.0 = Costs::Wide(wide);
            }
        }
    }
}

impl Problem for Course {
    type Solver = Solver;

    fn answer(&self, solver: &mut Solver) -> Option<Answer> {
        Some(Answer { value: solver.solve(self), cell: None })
    }

    fn cells(&self) -> usize {
        match &self.0 {
            Costs::Narrow(costs) => costs.values().len(),
            Costs::Wide(costs) => costs.values().len(),
        }
    }
}

/// Solves one course after another, reusing its memory.
#[derive(Default)]
pub struct Solver {
    sweeper: Sweeper,
    queues: Queues,
}

impl Solver {
    /// A solver that keeps to the given instructions.
    pub fn with_cpu(cpu: Cpu) -> Self {
        let mut solver = Self::default();
        solver.sweeper.cpu = cpu;
        solver
    }

    /// As [`cheapest_cost`].
    pub fn solve(&mut self, course: &Course) -> u64 {
        let at_once = match &course.0 {
            Costs::Narrow(costs) => {
                cost_if_tiny(self.sweeper.cpu, costs).or_else(|| cost_if_line(costs))
            }
            Costs::Wide(costs) => cost_if_line(costs),
        };
        at_once
            .or_else(|| self.sweep(course, FIRST_MEMORY, &mut |_| {}))
            .unwrap_or_else(|| self.queues.search(course, |_, _| {}))
    }

    /// Sweeps with the narrowest lanes that hold the answer.
    fn sweep(&mut self, course: &Course, memory: usize, witness: Witness) -> Option<u64> {
        let sweeper = &mut self.sweeper;
        let outcome = match &course.0 {
            Costs::Narrow(costs) if starts_in_a_long_corridor(costs) => return None,
            Costs::Narrow(costs) => {
                let mut outcome = Err(Failure::Overflow);
                if is_likely_to_fit_a_byte(costs) {
                    outcome = sweeper.sweep_strips::<u8, u8, 128>(costs, WHOLE, witness);
                }
                for widen in [Sweeper::sweep::<u8, u16>, Sweeper::sweep::<u8, u32>] {
                    if outcome == Err(Failure::Overflow) {
                        outcome = widen(sweeper, costs, memory, witness);
                    }
                }
                outcome
            }
            Costs::Wide(costs) => sweeper.sweep::<u32, u32>(costs, memory, witness),
        };
        outcome.map(u64::from).map_err(|_| sweeper.store.release()).ok()
    }
}

/// A single row or column has only one route.
fn cost_if_line<C: Lane>(costs: &Grid<C>) -> Option<u64> {
    let sum = || costs.values().iter().map(|&cost| u64::from(cost.into())).sum();
    (costs.rows().min(costs.cols()) == 1).then(sum)
}

/// Whether the grid is large enough to fill lanes of one byte, and small and free enough, by its
/// diagonal, for the answer to fit them.
fn is_likely_to_fit_a_byte(costs: &Grid<u8>) -> bool {
    let side = costs.rows().min(costs.cols());
    let free = || {
        costs
            .values()
            .iter()
            .step_by(costs.cols() + 1)
            .take(side)
            .filter(|&&cost| cost == 0)
            .count()
    };
    best_height(costs) == 128 && costs.rows() + costs.cols() <= 600 && 5 * free() >= 2 * side
}
