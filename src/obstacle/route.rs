//! The cheapest route itself.

use super::corridor::{Corridor, follow_corridor};
use super::{Course, Ends, Solver, course};
use crate::Move;
use crate::grid::{Cell, Cells, Grid, refill};
use crate::route::Route;
use crate::vector::lanes::Lane;
use crate::vector::layout::WHOLE;

/// A cheapest route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cheapest {
    /// The sum of the costs on it.
    pub cost: u64,
    /// Its moves from the start.
    pub route: Route,
}

/// A route of the cost that [`super::cheapest_cost_between`] gives, in the same time and with the
/// same panics.
///
/// ```
/// use gridwalk::obstacle::{route::cheapest_route_between, BLOCKED};
/// use gridwalk::{Cell, Grid};
///
/// let costs = Grid::from_rows(&[[1, BLOCKED, 1], [4, 2, 1]]);
/// let cheapest = cheapest_route_between(&costs, Cell::new(0, 0), Cell::new(0, 2)).unwrap();
/// assert_eq!((cheapest.cost, cheapest.route.to_string()), (9, "DRRU".into()));
/// ```
pub fn cheapest_route_between(costs: &Grid<u32>, start: Cell, end: Cell) -> Option<Cheapest> {
    let ends = Ends { start, end };
    Router::default().route(&course::checked(costs, ends), ends)
}

/// Finds one cheapest route after another, reusing its memory.
///
/// ```
/// use gridwalk::obstacle::{route::Router, Course};
/// use gridwalk::Grid;
///
/// let course = Course::new(&Grid::from_rows(&[[5, 5, 4], [3, 9, 1], [3, 2, 7]]));
/// let cheapest = Router::default().find(&course);
/// assert_eq!((cheapest.cost, cheapest.route.to_string()), (20, "DDRR".into()));
/// ```
#[derive(Default)]
pub struct Router {
    /// The solver that it uses.
    pub solver: Solver,
    /// For each fenced cell, the way by which a queue entered it.
    entries: Vec<u8>,
    /// A bit for each cell that the way back through the labels has tried.
    tried: Vec<u64>,
}

impl Router {
    /// A cheapest route, in time and memory linear in the cells.
    pub fn find(&mut self, course: &Course) -> Cheapest {
        self.route(&course.costs, Ends::corners(&course.costs))
            .expect("no cell of a course is blocked")
    }

    pub(crate) fn route(&mut self, costs: &Cells, ends: Ends) -> Option<Cheapest> {
        let mut moves = Vec::new();
        let known = match self.solver.tiny_labels(costs, ends) {
            Some(labels) => {
                moves = trace(&costs.narrow, |cell| labels.at(cell).into(), &mut self.tried);
                Some(labels.at(ends.end).into())
            }
            None if ends.are_blocked(costs) => return None,
            None if ends != Ends::corners(costs) => None,
            None if costs.is_wide() => self.between_corners(costs, &costs.wide, &mut moves),
            None => self.between_corners(costs, &costs.narrow, &mut moves),
        };
        let cost = known.or_else(|| self.by_queue(costs, ends, &mut moves))?;
        Some(Cheapest { cost, route: Route { start: ends.start, moves } })
    }

    /// Leaves the route in `moves` and returns its cost, unless that is left to the queue.
    fn between_corners<C: Lane>(
        &mut self,
        costs: &Cells,
        grid: &Grid<C>,
        moves: &mut Vec<Move>,
    ) -> Option<u64> {
        match follow_corridor(grid, |step, count| moves.extend(std::iter::repeat_n(step, count))) {
            Corridor::Cheapest(cost) => Some(cost),
            Corridor::Winding => None,
            Corridor::Absent => self.solver.sweep(costs, WHOLE, &mut |labels| {
                *moves = trace(grid, |cell| labels.at(cell), &mut self.tried);
            }),
        }
    }

    /// Leaves the route in `moves` and returns its cost, if there is one.
    fn by_queue(&mut self, costs: &Cells, ends: Ends, moves: &mut Vec<Move>) -> Option<u64> {
        let stride = costs.size().cols + 1;
        self.entries.resize(costs.size().rows * stride, 0);
        let entries = &mut self.entries[..];
        let cost = self.solver.queues.search(costs, ends, |cell, way, is_first| {
            entries[cell] ^= (entries[cell] ^ way as u8) * u8::from(is_first);
        })?;
        let mut cell = ends.end;
        moves.clear();
        while cell != ends.start {
            let step = Move::ALL[usize::from(entries[cell.row * stride + cell.col]) % 4];
            moves.push(step);
            cell = step.opposite().apply(cell);
        }
        moves.reverse();
        Some(cost)
    }
}

/// The moves of a route that agrees with exact labels. It searches back from the goal, depth first:
/// simply walking back could go round in circles among cells that cost nothing.
fn trace<C: Lane>(costs: &Grid<C>, label: impl Fn(Cell) -> u64, tried: &mut Vec<u64>) -> Vec<Move> {
    refill(tried, costs.values().len().div_ceil(64), 0);
    let index = |cell: Cell| cell.row * costs.cols() + cell.col;
    let mut moves = Vec::with_capacity(costs.rows() + costs.cols());
    let mut cell = costs.last_cell();
    while cell != Cell::new(0, 0) {
        tried[index(cell) / 64] |= 1 << (index(cell) % 64);
        let wanted = label(cell) - costs[cell].into();
        let entry = Move::ALL.into_iter().find(|step| {
            let before = step.opposite().apply(cell);
            costs.contains(before)
                && label(before) == wanted
                && tried[index(before) / 64] >> (index(before) % 64) & 1 == 0
        });
        cell = match entry {
            Some(step) => step.opposite().apply(cell),
            None => moves.pop().map(|step: Move| step.apply(cell)).expect("labels lead back"),
        };
        moves.extend(entry);
    }
    moves.reverse();
    moves
}
