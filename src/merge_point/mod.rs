//! The cell that every robot reaches with the least sum of distances.
//!
//! No robot can beat its Manhattan distance, so one good guess rules out all but a *shortlist* of
//! cells. With few robots, one bit-parallel search from each settles the shortlist. With many, a
//! single search slides its source from cell to cell, at a cost that does not depend on their number.
//! On a winding floor the Manhattan distance says little, so there the dead ends are filled in and
//! all that is left is searched.

mod bits;
mod bound;
mod cut;
mod detours;
mod plain;
pub mod route;
mod shortlist;
mod survey;
#[cfg(test)]
mod tests;
mod tour;
mod tree;

use crate::grid::{Cell, Grid};
use crate::problem::{Answer, Problem};
use crate::vector::Cpu;
use plain::Plain;
use survey::{Opening, Survey};

pub(crate) const OPEN: u8 = Tile::Open as u8;
pub(crate) const ROBOT: u8 = Tile::Robot as u8;
pub(crate) const BLOCKED: u8 = Tile::Blocked as u8;

/// What is on a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tile {
    /// Nothing.
    #[default]
    Open = 0,
    /// A robot.
    Robot = 1,
    /// Something that no robot can enter.
    Blocked = 2,
}

/// Whether robots are in each other's way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Robots {
    /// They walk through each other, and may meet on a robot's cell.
    #[default]
    Passable,
    /// No robot enters a robot's cell, as with the buildings of LeetCode 317. This takes one
    /// search for each robot.
    Blocking,
}

/// Where the robots meet. Of two meetings, the better is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Meeting {
    /// The sum of the robots' distances.
    pub sum: u64,
    /// The meeting cell.
    pub cell: Cell,
}

/// The cell that every robot reaches with the least sum of distances, and the first in row-major
/// order on a tie. `None` if there is no robot, or no cell that all reach.
///
/// Memory is linear in the cells. Time stops growing with the robots once there are a few hundred.
///
/// ```
/// use gridwalk::merge_point::{best_meeting, Meeting, Tile::*};
/// use gridwalk::{Cell, Grid};
///
/// let tiles = Grid::from_rows(&[[Robot, Blocked, Robot], [Open, Open, Robot]]);
/// assert_eq!(best_meeting(&tiles), Some(Meeting { sum: 4, cell: Cell::new(1, 2) }));
/// ```
pub fn best_meeting(tiles: &Grid<Tile>) -> Option<Meeting> {
    Solver::default().solve(&Floor::new(tiles, Robots::Passable))
}

/// A grid with robots on it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Floor {
    pub(crate) tiles: Grid<u8>,
    pub(crate) robots: Robots,
}

impl Floor {
    /// A floor with a copy of the tiles.
    pub fn new(tiles: &Grid<Tile>, robots: Robots) -> Self {
        Self { tiles: tiles.map(|tile| tile as u8), robots }
    }
}

impl Problem for Floor {
    type Solver = Solver;

    fn answer(&self, solver: &mut Solver) -> Option<Answer> {
        solver.solve(self).map(|Meeting { sum, cell }| Answer { value: sum, cell: Some(cell) })
    }

    fn cells(&self) -> usize {
        self.tiles.values().len()
    }
}

/// Threads that can share one large case. The default is the calling thread alone.
#[derive(Clone, Copy)]
pub struct Crew {
    /// The most threads to use.
    pub size: usize,
    /// Calls a job a number of times, at once if it can, and waits for all of them.
    pub run: fn(usize, &(dyn Fn() + Sync)),
}

impl Default for Crew {
    fn default() -> Self {
        Self { size: 1, run: |times, job| (0..times).for_each(|_| job()) }
    }
}

/// A floor narrower than this wastes too much of each word to be searched by bits.
const NARROWEST: usize = 4;

/// The most threads that get a copy of the shortlist each, within the memory limit.
const MOST_COPIES: usize = 8;

/// Solves one floor after another, reusing its memory.
#[derive(Default)]
pub struct Solver {
    /// The threads for a large case.
    pub crew: Crew,
    survey: Survey,
    plain: Plain,
}

impl Solver {
    /// A solver that keeps to the given instructions.
    pub fn with_cpu(cpu: Cpu) -> Self {
        Self { survey: Survey::new(cpu), ..Self::default() }
    }

    /// As [`best_meeting`], under the floor's rule for robots.
    pub fn solve(&mut self, floor: &Floor) -> Option<Meeting> {
        let tiles = &floor.tiles;
        if floor.robots == Robots::Blocking {
            return self.plain.load(tiles).meet_among_buildings(tiles);
        }
        if tiles.rows().min(tiles.cols()) < NARROWEST {
            return self.solve_winding(tiles, None);
        }
        match self.survey.open(tiles) {
            Opening::Settled(meeting) => meeting,
            Opening::Winding { guess } => self.solve_winding(tiles, Some(guess)),
            Opening::Shortlisted => Some(self.solve_shortlist(tiles)),
        }
    }

    fn solve_shortlist(&mut self, tiles: &Grid<u8>) -> Meeting {
        self.survey.finish(self.crew, |cells| tour::work(tiles, cells)).unwrap_or_else(|| {
            let (start, is_listed) = (self.survey.best().cell, |cell| self.survey.is_listed(cell));
            tour::best(tiles, self.plain.load(tiles), start, is_listed, self.crew)
        })
    }

    fn solve_winding(&mut self, tiles: &Grid<u8>, guess: Option<Cell>) -> Option<Meeting> {
        let plain = self.plain.load(tiles);
        plain.fill_dead_ends();
        let start = plain.first_search(tiles, guess)?;
        if plain.robots().len() <= crate::grid::tune("FEW", 24) as usize {
            return Some(plain.meet_by_searches(tiles));
        }
        Some(tour::best(tiles, plain, start, |_| true, self.crew))
    }
}
