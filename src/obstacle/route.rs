//! The cheapest route itself.

use std::collections::VecDeque;

use super::{Costs, Course, Solver};
use crate::grid::fence::neighbours;
use crate::grid::{refill, Cell, Grid};
use crate::route::{Move, Route};
use crate::vector::diagonals::Labels;
use crate::vector::lanes::Lane;
use crate::vector::layout::WHOLE;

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
    /// For each fenced cell, the move towards the corner that the search began at.
    signs: Vec<Option<Move>>,
    queue: VecDeque<Cell>,
}

impl Router {
    /// A cheapest route, in little more time than its cost alone takes.
    pub fn find(&mut self, course: &Course) -> Cheapest {
        match &course.0 {
            Costs::Narrow(costs) => self.find_on(course, costs),
            Costs::Wide(costs) => self.find_on(course, costs),
        }
    }

    fn find_on<C: Lane>(&mut self, course: &Course, costs: &Grid<C>) -> Cheapest {
        refill(&mut self.signs, costs.rows() * costs.stride(), None);
        let Self { solver, signs, queue } = self;
        if let Some(cost) =
            solver.sweep(course, WHOLE, &mut |labels| signpost(costs, labels, signs, queue))
        {
            return Cheapest { cost, route: self.follow_signs(costs, Cell::new(0, 0)) };
        }
        let cost = self.solver.queues.search(course, |cell, from| {
            let way = neighbours(cell, costs.stride()).iter().position(|&next| next == from);
            self.signs[cell] = way.map(|way| Move::ALL[way]);
        });
        Cheapest { cost, route: self.follow_signs(costs, costs.last_cell()).reversed() }
    }

    fn follow_signs<C: Copy>(&self, costs: &Grid<C>, start: Cell) -> Route {
        Route::follow(start, |cell| self.signs[costs.fenced_index(cell)])
    }
}

/// Searches back from the goal over the steps that the labels allow. Simply walking back could go
/// round in circles among cells that cost nothing.
fn signpost<C: Lane>(
    costs: &Grid<C>,
    labels: Labels,
    signs: &mut [Option<Move>],
    queue: &mut VecDeque<Cell>,
) {
    let goal = costs.last_cell();
    queue.clear();
    queue.push_back(goal);
    while let Some(cell) = queue.pop_front().filter(|&cell| cell != Cell::new(0, 0)) {
        let label_before = labels(cell) - costs[cell].into();
        for step in Move::ALL {
            let before = step.opposite().apply(cell);
            let is_new = costs.contains(before)
                && signs[costs.fenced_index(before)].is_none()
                && before != goal;
            if is_new && labels(before) == label_before {
                signs[costs.fenced_index(before)] = Some(step);
                queue.push_back(before);
            }
        }
    }
}
