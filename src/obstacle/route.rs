//! The cheapest route itself.

use super::sweep::Swept;
use super::{Costs, Course, Solver};
use crate::grid::{neighbours, Cell, Grid};
use crate::route::{Move, Route};
use crate::vector::layout::Layout;
use crate::vector::Lane;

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
    queue: std::collections::VecDeque<Cell>,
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
        self.signs.clear();
        self.signs.resize(costs.rows() * costs.stride(), None);
        if let Some(swept) = self.solver.sweep(course, Layout::WHOLE) {
            self.signpost_from_goal(costs, &swept);
            return Cheapest { cost: swept.cost, route: self.follow_signs(costs, Cell::new(0, 0)) };
        }
        let cost = self.solver.queues.search(course, |cell, from| {
            let way = neighbours(cell, costs.stride()).iter().position(|&next| next == from);
            self.signs[cell] = way.map(|way| Move::ALL[way]);
        });
        Cheapest { cost, route: self.follow_signs(costs, costs.last_cell()).reversed() }
    }

    /// Searches back from the goal over the steps that the labels allow. Simply walking back could
    /// go round in circles among cells that cost nothing.
    fn signpost_from_goal<C: Lane>(&mut self, costs: &Grid<C>, swept: &Swept) {
        let (sweeper, goal) = (&self.solver.sweeper, costs.last_cell());
        self.queue.clear();
        self.queue.push_back(goal);
        while let Some(cell) = self.queue.pop_front().filter(|&cell| cell != Cell::new(0, 0)) {
            let label_before = sweeper.label(swept, cell) - u64::from(costs[cell].into());
            for step in Move::ALL {
                let before = step.opposite().apply(cell);
                if costs.contains(before) && sweeper.label(swept, before) == label_before {
                    let sign = &mut self.signs[costs.fenced_index(before)];
                    if sign.is_none() && before != goal {
                        *sign = Some(step);
                        self.queue.push_back(before);
                    }
                }
            }
        }
    }

    fn follow_signs<C>(&self, costs: &Grid<C>, start: Cell) -> Route {
        Route::follow(start, |cell| self.signs[costs.fenced_index(cell)])
    }
}
