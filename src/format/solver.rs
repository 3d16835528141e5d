//! Putting a case to the solver of its problem, under its judge's rule.
#![allow(missing_docs)]

use super::judge::{Problem, Rule};
use super::{Case, Format, Wording};
use crate::merge_point::{self, Floor, Robots};
use crate::obstacle::{self, Ends};
use crate::wall_break::{self, Leg};
use crate::{Cell, Cpu, Route};

/// The answer to a case, before it is put in words.
#[derive(Clone, Copy)]
pub struct Answer {
    /// The least cost, moves or sum.
    pub value: u64,
    /// The meeting cell, for the problem that has one.
    pub cell: Option<Cell>,
}

/// Solves one case after another, of any problem. What it does not use costs nothing.
#[derive(Default)]
pub struct AnySolver {
    obstacle: obstacle::route::Router,
    wall_break: wall_break::route::Router,
    pub merge_point: merge_point::route::Router,
    pub wants_routes: bool,
    /// The routes of the last case, if they were wanted.
    pub routes: Vec<Route>,
}

impl AnySolver {
    pub fn new(format: &Format, cpu: Cpu) -> Self {
        let mut solver = Self { wants_routes: format.wording == Wording::Moves, ..Self::default() };
        solver.obstacle.solver = obstacle::Solver::with_cpu(cpu);
        solver.wall_break.solver = wall_break::Solver::with_cpu(cpu);
        solver.merge_point.solver = merge_point::Solver::with_cpu(cpu);
        solver
    }

    /// The answer if there is one. The case is only lent, and is left as it was.
    #[inline]
    pub fn answer(&mut self, format: &Format, case: &mut Case) -> Option<Answer> {
        self.routes.clear();
        let value = match format.problem {
            Problem::Obstacle => self.cost(case, format.rule)?,
            Problem::WallBreak => self.moves(case)? as u64,
            Problem::MergePoint => return self.meeting(case, format.rule),
        };
        Some(Answer { value, cell: None })
    }

    #[inline]
    fn cost(&mut self, case: &Case, rule: Option<Rule>) -> Option<u64> {
        let ends = Ends { start: case.start, end: case.end };
        let cost = if self.wants_routes {
            let cheapest = self.obstacle.route(&case.cells, ends)?;
            self.routes.push(cheapest.route);
            cheapest.cost
        } else {
            self.obstacle.solver.cost(&case.cells, ends)?
        };
        match rule {
            Some(Rule::Health) if cost >= case.budget => {
                self.routes.clear();
                None
            }
            Some(Rule::Chiton) => Some(cost - u64::from(case.cells.at(case.start))),
            _ => Some(cost),
        }
    }

    fn moves(&mut self, case: &Case) -> Option<usize> {
        let walls = &case.cells.narrow;
        let leg = Leg::new(walls, case.start, case.end, case.budget);
        if !self.wants_routes {
            return self.wall_break.solver.moves(walls, leg);
        }
        self.routes.push(self.wall_break.route(walls, leg?)?);
        Some(self.routes[0].moves.len())
    }

    fn meeting(&mut self, case: &mut Case, rule: Option<Rule>) -> Option<Answer> {
        let robots =
            if rule == Some(Rule::Buildings) { Robots::Blocking } else { Robots::Passable };
        let floor = Floor { tiles: std::mem::take(&mut case.cells.narrow), robots };
        let meeting = self.merge_point.solver.solve(&floor);
        if self.wants_routes
            && let Some(meeting) = meeting
        {
            self.routes = self.merge_point.find(&floor, meeting.cell).unwrap_or_default();
        }
        case.cells.narrow = floor.tiles;
        meeting.map(|meeting| Answer { value: meeting.sum, cell: Some(meeting.cell) })
    }
}
