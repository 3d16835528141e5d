//! What the three problems have in common, so that one batch loop serves them all.

use crate::grid::Cell;
use crate::merge_point::{self, Floor};
use crate::obstacle::{self, Course};
use crate::route::Route;
use crate::wall_break::{self, Trip};

/// The answer to a case, before any format words it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The least cost, moves or sum.
    pub value: u64,
    /// The meeting cell, for the problem that has one.
    pub cell: Option<Cell>,
}

/// One case of a problem. The default is an empty case for a reader to fill, and cannot be solved.
pub trait Problem: Default {
    /// Memory that is reused from case to case.
    type Solver: Default;
    /// A solver that can also find routes.
    type Router: Default;

    /// The answer, if there is one.
    fn answer(&self, solver: &mut Self::Solver) -> Option<Answer>;

    /// As [`Problem::answer`], and adds the routes that achieve it.
    fn answer_with_routes(
        &self,
        router: &mut Self::Router,
        routes: &mut Vec<Route>,
    ) -> Option<Answer>;

    /// The solver within a router.
    fn solver(router: &mut Self::Router) -> &mut Self::Solver;

    /// The number of cells in the grid.
    fn cells(&self) -> usize;
}

impl Course {
    /// The answer that a judge wants, given the cheapest cost.
    fn judged(&self, cost: u64) -> Option<Answer> {
        let is_alive = self.health.is_none_or(|health| cost < health);
        is_alive.then_some(Answer { value: cost - u64::from(self.rebate), cell: None })
    }
}

impl Problem for Course {
    type Solver = obstacle::Solver;
    type Router = obstacle::route::Router;

    #[inline]
    fn answer(&self, solver: &mut Self::Solver) -> Option<Answer> {
        self.judged(solver.solve(self))
    }

    fn answer_with_routes(
        &self,
        router: &mut Self::Router,
        routes: &mut Vec<Route>,
    ) -> Option<Answer> {
        let cheapest = router.find(self);
        self.judged(cheapest.cost).inspect(|_| routes.push(cheapest.route))
    }

    fn solver(router: &mut Self::Router) -> &mut Self::Solver {
        &mut router.solver
    }

    fn cells(&self) -> usize {
        self.costs.narrow.values().len() + self.costs.wide.values().len()
    }
}

impl Problem for Trip {
    type Solver = wall_break::Solver;
    type Router = wall_break::route::Router;

    fn answer(&self, solver: &mut Self::Solver) -> Option<Answer> {
        solver.solve(self).map(|moves| Answer { value: moves as u64, cell: None })
    }

    fn answer_with_routes(
        &self,
        router: &mut Self::Router,
        routes: &mut Vec<Route>,
    ) -> Option<Answer> {
        let route = router.find(self)?;
        let value = route.moves.len() as u64;
        routes.push(route);
        Some(Answer { value, cell: None })
    }

    fn solver(router: &mut Self::Router) -> &mut Self::Solver {
        &mut router.solver
    }

    fn cells(&self) -> usize {
        self.walls.values().len()
    }
}

impl Problem for Floor {
    type Solver = merge_point::Solver;
    type Router = merge_point::route::Router;

    fn answer(&self, solver: &mut Self::Solver) -> Option<Answer> {
        solver.solve(self).map(|meeting| Answer { value: meeting.sum, cell: Some(meeting.cell) })
    }

    fn answer_with_routes(
        &self,
        router: &mut Self::Router,
        routes: &mut Vec<Route>,
    ) -> Option<Answer> {
        let answer = self.answer(&mut router.solver)?;
        routes.extend(router.find(self, answer.cell?)?);
        Some(answer)
    }

    fn solver(router: &mut Self::Router) -> &mut Self::Solver {
        &mut router.solver
    }

    fn cells(&self) -> usize {
        self.tiles.values().len()
    }
}
