//! The shortest route between two cells that steps onto at most K walls.
//!
//! [`fewest_moves`] answers one trip. A [`Solver`] reuses its memory for many, and a
//! [`route::Router`] finds the route itself.

// | The trip                                     | Method                                          |
// |----------------------------------------------|-------------------------------------------------|
// | a route with one bend has few enough walls   | its length is the answer                        |
// | an end is sealed in, or a search drags on    | reach: is there any route at all?               |
// | any other                                    | detours: a vector pass for each step away       |
// | those passes change too little, as in a maze | levels: breadth first from both ends            |

mod detours;
mod levels;
mod reach;
#[clippy::msrv = "1.100"] // No submission takes it.
pub mod route;
#[cfg(test)]
mod tests;
mod trip;
mod window;

use crate::backoff::Backoff;
use crate::grid::{Cell, Grid};
use crate::vector::diagonals::sample::Sample;
use crate::vector::{Cpu, Isa};
use detours::{DetourSweeper, SweepPlan, Swept};
use levels::Searches;
use reach::{ReachCheck, is_sealed};
pub(crate) use trip::Leg;
pub use trip::Trip;
use window::{View, Window};

/// The fewest moves from `start` to `end` that step onto at most `breaks` walls, if any route does.
///
/// A wall on `end` spends a break, and one on `start` does not. Memory is linear in the cells
/// whatever `breaks` is, and so is the time to say that there is no route. Finding one takes
/// `O(cells * (breaks + 1))` at worst, and usually far less.
///
/// # Panics
///
/// If `start` or `end` is outside the grid.
///
/// ```
/// use gridwalk::{wall_break, Cell, Grid};
///
/// let walls = Grid::from_rows(&[[false, true, false], [false, false, false]]);
/// let start = Cell::new(0, 0);
/// let end = Cell::new(0, 2);
/// assert_eq!(wall_break::fewest_moves(&walls, start, end, 0), Some(4));
/// assert_eq!(wall_break::fewest_moves(&walls, start, end, 1), Some(2));
/// ```
pub fn fewest_moves(walls: &Grid<bool>, start: Cell, end: Cell, breaks: u64) -> Option<usize> {
    Solver::default().solve(&Trip::new(walls, start, end, breaks))
}

/// What the sweeps made of a leg.
#[derive(Debug, PartialEq)]
enum Detoured {
    Times(usize),
    NoRoute,
    GaveUp,
}

/// Sees the labels after each pass, with the view that they are in and the detours so far.
type Recorder<'a> = &'a mut dyn FnMut(View, usize, &dyn Sample);

/// Solves one trip after another, reusing its memory.
#[derive(Default)]
pub struct Solver {
    sweeper: DetourSweeper,
    backoff: Backoff,
    searches: Searches,
}

impl Solver {
    /// A solver that keeps to the given instructions.
    pub fn with_cpu(cpu: Cpu) -> Self {
        let mut solver = Self::default();
        solver.sweeper.isa = Isa::detect(cpu);
        solver
    }

    /// As [`fewest_moves`].
    pub fn solve(&mut self, trip: &Trip) -> Option<usize> {
        self.moves(&trip.walls, trip.leg())
    }

    pub(crate) fn moves(&mut self, walls: &Grid<u8>, leg: Option<Leg>) -> Option<usize> {
        let leg = leg?;
        if leg.allows_one_bend(walls) {
            return Some(leg.manhattan());
        }
        let mut detoured = Detoured::GaveUp;
        if self.backoff.allows(walls.values().len().saturating_mul(leg.spare as usize + 1)) {
            detoured = self.by_detours(walls, leg, &mut |_, _, _| {});
            self.backoff.record(detoured != Detoured::GaveUp);
        }
        match detoured {
            Detoured::Times(detours) => Some(leg.manhattan() + 2 * detours),
            Detoured::NoRoute => None,
            Detoured::GaveUp => Some(self.searches.fit_for(leg).meet(walls, leg, 0)?.moves()),
        }
    }

    /// Sweeps wider and wider windows round a leg that has no route with one bend.
    fn by_detours(&mut self, walls: &Grid<u8>, leg: Leg, record: Recorder) -> Detoured {
        let is_line = walls.rows().min(walls.cols()) == 1;
        if is_line || is_sealed(walls, leg) || is_sealed(walls, leg.reversed()) {
            return Detoured::NoRoute;
        }
        // On random walls, a route seldom makes more detours than this.
        let mut margin = 16 + leg.manhattan() / 8;
        let mut reach = ReachCheck::new(walls, leg);
        let unreached = leg.spare + u32::from(walls[leg.to]) + 1;
        loop {
            // A route that leaves the window makes more detours than the margin is wide.
            let view = View::new(Window::around(walls, leg, margin).or_nearly_all(walls), leg);
            let is_whole = view.window == Window::all(walls);
            let most_detours = if is_whole { usize::MAX } else { margin };
            let plan = SweepPlan { view, source: leg.from, unreached, most_detours };
            let mut passes = 0;
            let mut has_arrived = false;
            let swept = self.sweeper.sweep(walls, plan, &mut |labels, work| {
                record(view, passes, labels);
                passes += 1;
                has_arrived = labels.at(view.show(leg.to)) < unreached.into();
                has_arrived || reach.is_hopeless(work)
            });
            match swept {
                Swept::Stopped(detours) if has_arrived => return Detoured::Times(detours),
                Swept::Exhausted if !is_whole => margin *= 4,
                Swept::Stopped(_) | Swept::Exhausted => return Detoured::NoRoute,
                Swept::OverBudget => break,
            }
        }
        self.sweeper.store.release();
        Detoured::GaveUp
    }
}
