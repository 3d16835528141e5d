//! A case and its solution as something to draw, in text or in pixels.

use crate::merge_point::{BLOCKED, ROBOT};
use crate::{Answer, Cell, Grid, Move, Route};

/// An answer, and the routes that achieve it.
pub struct Solution {
    pub answer: Answer,
    pub routes: Vec<Route>,
}

#[derive(Clone, Copy)]
pub enum Ground<'a> {
    NarrowCosts(&'a Grid<u8>),
    WideCosts(&'a Grid<u32>),
    Walls(&'a Grid<u8>),
    Tiles(&'a Grid<u8>),
}

pub struct Scene<'a> {
    pub ground: Ground<'a>,
    /// The start and the end, for a problem that has them.
    pub ends: Option<[Cell; 2]>,
}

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

impl Scene<'_> {
    pub fn cost(&self, cell: Cell) -> Option<u32> {
        match self.ground {
            Ground::NarrowCosts(costs) => Some(costs[cell].into()),
            Ground::WideCosts(costs) => Some(costs[cell]),
            Ground::Walls(_) | Ground::Tiles(_) => None,
        }
    }

    /// Whether a cell is a wall or blocked.
    pub fn is_solid(&self, cell: Cell) -> bool {
        match self.ground {
            Ground::Walls(walls) => walls[cell] == 1,
            Ground::Tiles(tiles) => tiles[cell] == BLOCKED,
            Ground::NarrowCosts(_) | Ground::WideCosts(_) => false,
        }
    }

    /// Whether the start and the end share a row or a column.
    pub fn is_line(&self) -> bool {
        self.ends.is_some_and(|[start, end]| start.row == end.row || start.col == end.col)
    }

    /// The mark of every cell.
    pub fn marks(&self, solution: Option<&Solution>) -> Grid<Mark> {
        let mut marks = match self.ground {
            Ground::NarrowCosts(costs) => costs.map(|_| Mark::Open),
            Ground::WideCosts(costs) => costs.map(|_| Mark::Open),
            Ground::Walls(walls) => {
                walls.map(|wall| if wall == 1 { Mark::Wall } else { Mark::Open })
            }
            Ground::Tiles(tiles) => tiles.map(|tile| match tile {
                BLOCKED => Mark::Wall,
                ROBOT => Mark::Robot,
                _ => Mark::Open,
            }),
        };
        for route in solution.iter().flat_map(|solution| &solution.routes) {
            for (cell, &step) in route.cells().zip(&route.moves) {
                marks[cell] = match marks[cell] {
                    Mark::Open => Mark::Step(step),
                    Mark::Wall => Mark::Broken,
                    mark => mark,
                };
            }
        }
        if let Some([start, end]) = self.ends {
            (marks[end], marks[start]) = (Mark::End, Mark::Start);
        }
        if let Some(cell) = solution.and_then(|solution| solution.answer.cell) {
            marks[cell] = Mark::Meeting;
        }
        marks
    }
}
