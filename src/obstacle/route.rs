//! The cheapest route itself.

use super::corridor::{follow_corridor, Corridor};
use super::{tiny, Course, Solver};
use crate::grid::{neighbours, refill, Cell, Cells, Grid};
use crate::route::Route;
use crate::vector::lanes::Lane;
use crate::vector::layout::WHOLE;
use crate::Move;

const START: Cell = Cell::new(0, 0);

/// A cheapest route between the corners.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cheapest {
    /// The sum of the costs on it.
    pub cost: u64,
    /// Its moves from the top left cell.
    pub route: Route,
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
        self.route(&course.costs)
    }

    pub(crate) fn route(&mut self, costs: &Cells) -> Cheapest {
        if costs.is_wide() {
            return self.find_on(costs, &costs.wide);
        }
        let grid = &costs.narrow;
        let Some(labels) = tiny::labels(self.solver.sweeper.isa, grid) else {
            return self.find_on(costs, grid);
        };
        let moves = trace(grid, |cell| labels.at(cell).into(), &mut self.tried);
        Cheapest { cost: labels.at(grid.last_cell()).into(), route: Route { start: START, moves } }
    }

    fn find_on<C: Lane>(&mut self, costs: &Cells, grid: &Grid<C>) -> Cheapest {
        let mut moves = Vec::new();
        let corridor =
            follow_corridor(grid, |step, count| moves.extend(std::iter::repeat_n(step, count)));
        let known = match corridor {
            Corridor::Cheapest(cost) => Some(cost),
            Corridor::Winding => None,
            Corridor::Absent => self.solver.sweep(costs, WHOLE, &mut |labels| {
                moves = trace(grid, |cell| labels.at(cell), &mut self.tried);
            }),
        };
        let cost = known.unwrap_or_else(|| self.by_queue(costs, grid, &mut moves));
        Cheapest { cost, route: Route { start: START, moves } }
    }

    /// Leaves the route in `moves`, and returns its cost.
    fn by_queue<C: Lane>(&mut self, costs: &Cells, grid: &Grid<C>, moves: &mut Vec<Move>) -> u64 {
        self.entries.resize(grid.rows() * grid.stride(), 0);
        let entries = &mut self.entries[..];
        let cost = self.solver.queues.search(costs, |cell, way, is_first| {
            entries[cell] ^= (entries[cell] ^ way as u8) * u8::from(is_first);
        });
        let offsets = neighbours(0, grid.stride());
        let mut cell = grid.fenced_index(grid.last_cell());
        moves.clear();
        while cell > 0 {
            let way = usize::from(entries[cell]) % 4;
            moves.push(Move::ALL[way]);
            cell = cell.wrapping_sub(offsets[way]);
        }
        moves.reverse();
        cost
    }
}

/// The moves of a route that agrees with exact labels. It searches back from the goal, depth first:
/// simply walking back could go round in circles among cells that cost nothing.
fn trace<C: Lane>(costs: &Grid<C>, label: impl Fn(Cell) -> u64, tried: &mut Vec<u64>) -> Vec<Move> {
    refill(tried, costs.values().len().div_ceil(64), 0);
    let index = |cell: Cell| cell.row * costs.cols() + cell.col;
    let mut moves = Vec::with_capacity(costs.rows() + costs.cols());
    let mut cell = costs.last_cell();
    while cell != START {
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
