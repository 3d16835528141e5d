//! What the programs need to know about each problem.

use super::scene::{Ground, Scene, Solution};
use crate::format::{baekjoon, leetcode, matrix, uva, Format};
use crate::merge_point::{self, Floor};
use crate::obstacle::{self, Costs, Course};
use crate::problem::{Answer, Problem};
use crate::wall_break::{self, Trip};
use crate::{format, Cell};

/// A problem that has a program.
pub trait Subject: Problem + Send + 'static {
    /// The program's name.
    const BINARY: &'static str;
    /// The first line of `--help`.
    const ABOUT: &'static str;
    /// The formats and an example, for `--help`.
    const HELP: &'static str;
    /// Its formats, `batch` first.
    const FORMATS: &'static [Format<Self>];

    /// A solver that can also find routes.
    type Router: Default;

    /// The solver within a router.
    fn solver(router: &mut Self::Router) -> &mut Self::Solver;

    /// Lets the solver use up to `threads` threads on one case, if it can.
    fn lend_threads(_solver: &mut Self::Solver, _threads: usize) {}

    /// The answer with its routes, if there is one.
    fn solution(&self, router: &mut Self::Router) -> Option<Solution>;

    /// What there is to draw apart from the solution.
    fn scene(&self) -> Scene<'_>;

    /// The sum of the distances to `cell`, for a problem whose answer may name any best cell.
    fn sum_at(&self, _cell: Cell) -> Option<u64> {
        None
    }
}

impl Subject for Course {
    const BINARY: &'static str = "obstacle";
    const ABOUT: &'static str =
        "The cheapest route from the top left to the bottom right of a grid of costs";
    const HELP: &'static str = include_str!("help/obstacle.txt");
    const FORMATS: &'static [Format<Self>] =
        &[format::obstacle::BATCH, uva::UVA929, matrix::MATRIX, leetcode::LEETCODE2290];

    type Router = obstacle::route::Router;

    fn solver(router: &mut Self::Router) -> &mut Self::Solver {
        &mut router.solver
    }

    fn solution(&self, router: &mut Self::Router) -> Option<Solution> {
        let cheapest = router.find(self);
        Some(Solution {
            answer: Answer { value: cheapest.cost, cell: None },
            routes: vec![cheapest.route],
        })
    }

    fn scene(&self) -> Scene<'_> {
        let (ground, end) = match &self.0 {
            Costs::Narrow(costs) => (Ground::NarrowCosts(costs), costs.last_cell()),
            Costs::Wide(costs) => (Ground::WideCosts(costs), costs.last_cell()),
        };
        Scene { ground, ends: Some([Cell::new(0, 0), end]) }
    }
}

impl Subject for Trip {
    const BINARY: &'static str = "wall-break";
    const ABOUT: &'static str =
        "The shortest route between two cells that steps onto at most K walls";
    const HELP: &'static str = include_str!("help/wall-break.txt");
    const FORMATS: &'static [Format<Self>] =
        &[format::wall_break::BATCH, baekjoon::BOJ2206, baekjoon::BOJ14442, leetcode::LEETCODE1293];

    type Router = wall_break::route::Router;

    fn solver(router: &mut Self::Router) -> &mut Self::Solver {
        &mut router.solver
    }

    fn solution(&self, router: &mut Self::Router) -> Option<Solution> {
        let route = router.find(self)?;
        Some(Solution {
            answer: Answer { value: route.moves.len() as u64, cell: None },
            routes: vec![route],
        })
    }

    fn scene(&self) -> Scene<'_> {
        Scene { ground: Ground::Walls(&self.walls), ends: Some([self.start, self.end]) }
    }
}

impl Subject for Floor {
    const BINARY: &'static str = "merge-point";
    const ABOUT: &'static str = "The cell that every robot reaches with the least sum of distances";
    const HELP: &'static str = include_str!("help/merge-point.txt");
    const FORMATS: &'static [Format<Self>] =
        &[format::merge_point::BATCH, leetcode::LEETCODE296, leetcode::LEETCODE317];

    type Router = merge_point::route::Router;

    fn solver(router: &mut Self::Router) -> &mut Self::Solver {
        &mut router.solver
    }

    fn lend_threads(solver: &mut Self::Solver, threads: usize) {
        solver.threads = threads;
    }

    fn solution(&self, router: &mut Self::Router) -> Option<Solution> {
        let answer = self.answer(&mut router.solver)?;
        Some(Solution { answer, routes: router.find(self, answer.cell?)? })
    }

    fn scene(&self) -> Scene<'_> {
        Scene { ground: Ground::Tiles(&self.tiles), ends: None }
    }

    fn sum_at(&self, cell: Cell) -> Option<u64> {
        let routes = Self::Router::default().find(self, cell)?;
        Some(routes.iter().map(|route| route.moves.len() as u64).sum())
    }
}
