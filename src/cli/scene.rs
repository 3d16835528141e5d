//! A case and its solution as something to draw, in text or in pixels.

use crate::format::Instance;
use crate::format::judge::Problem;
use crate::{Cell, Grid, Move, Route, merge_point, obstacle};

/// What to show on a cell.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mark {
    #[default]
    Open,
    Wall,
    Step(Move),
    Broken,
    Robot,
    Start,
    End,
    Meeting,
}

pub struct Scene<'a> {
    pub problem: Problem,
    pub case: Instance,
    pub routes: &'a [Route],
    pub marks: Grid<Mark>,
}

impl<'a> Scene<'a> {
    pub fn new(
        problem: Problem,
        case: Instance,
        meeting: Option<Cell>,
        routes: &'a [Route],
    ) -> Self {
        let mut marks = case.cells.map(|value| match problem {
            _ if value == solid(problem) => Mark::Wall,
            Problem::MergePoint if value == merge_point::ROBOT.into() => Mark::Robot,
            _ => Mark::Open,
        });
        for (cell, &step) in routes.iter().flat_map(|route| route.cells().zip(&route.moves)) {
            marks[cell] = match marks[cell] {
                Mark::Open => Mark::Step(step),
                Mark::Wall => Mark::Broken,
                mark => mark,
            };
        }
        if problem != Problem::MergePoint {
            marks[case.end] = Mark::End;
            marks[case.start] = Mark::Start;
        }
        if let Some(cell) = meeting {
            marks[cell] = Mark::Meeting;
        }
        Self { problem, case, routes, marks }
    }

    /// The highest cost, if the cells have costs.
    pub fn highest_cost(&self) -> Option<u32> {
        let costs = self.case.cells.values().iter().filter(|&&cost| cost != obstacle::BLOCKED);
        (self.problem == Problem::Obstacle).then(|| costs.copied().max().unwrap_or(0))
    }

    pub fn is_solid(&self, cell: Cell) -> bool {
        self.case.cells[cell] == solid(self.problem)
    }
}

/// The value of a wall or a blocked cell.
fn solid(problem: Problem) -> u32 {
    [obstacle::BLOCKED, 1, merge_point::BLOCKED.into()][problem as usize]
}
