//! The cell that every robot reaches with the least sum of distances.
//!
//! A small floor is flooded from all robots at once. On a larger one, no robot can beat its
//! Manhattan distance, so one good guess rules out all but a *shortlist* of cells. With few robots,
//! a bit-parallel search from each settles the shortlist. With many, a single search slides its
//! source from cell to cell, at a cost that does not depend on their number.
//!
//! On a winding floor the Manhattan distance says little. There the dead ends are filled in, and
//! what is left is searched from each robot, or toured.

mod bits;
mod bound;
pub(crate) mod buildings;
#[cfg(not(submission))]
mod crew;
mod cut;
mod dead_ends;
mod detours;
mod flood;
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
use dead_ends::fill_dead_ends;
use flood::Flood;
use plain::Plain;
use survey::Survey;
use tour::{best_on_tour, tour_work};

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
#[derive(Default)]
#[cfg_attr(not(submission), derive(Clone, Debug, PartialEq))]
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

/// What the first method to be tried has shown.
enum Opening {
    Settled(Option<Meeting>),
    /// The survey has a shortlist of cells that may be as good as this guess.
    Shortlisted(Meeting),
    /// The floor winds too much for that method.
    Winding,
}

/// A floor narrower than this wastes too much of each word to be searched by bits.
const NARROWEST: usize = 4;

/// Solves one floor after another, reusing its memory.
#[derive(Default)]
pub struct Solver {
    /// The most threads for one large floor. The default, like 1, is the calling thread alone.
    pub threads: usize,
    cpu: Cpu,
    flood: Flood,
    survey: Survey,
    plain: Plain,
}

impl Solver {
    /// A solver that keeps to the given instructions.
    pub fn with_cpu(cpu: Cpu) -> Self {
        Self { cpu, ..Self::default() }
    }

    /// As [`best_meeting`], under the floor's rule for robots.
    pub fn solve(&mut self, Floor { tiles, robots }: &Floor) -> Option<Meeting> {
        #[cfg(not(submission))]
        if *robots == Robots::Blocking {
            return buildings::meet_among_buildings(tiles, &mut self.plain);
        }
        let opening = if Flood::suits(tiles) {
            self.cpu.run(
                #[inline(always)]
                |_| self.flood.open(tiles, 1),
            )
        } else if tiles.rows().min(tiles.cols()) >= NARROWEST {
            self.survey.open(self.cpu, tiles, 1000 + tiles.values().len() / 16)
        } else {
            Opening::Winding
        };
        match opening {
            Opening::Settled(meeting) => meeting,
            Opening::Shortlisted(guess) => {
                self.settle_shortlist(tiles, guess).or_else(|| self.solve_winding(tiles))
            }
            Opening::Winding => self.solve_winding(tiles),
        }
    }

    /// `None` if the floor turns out to wind too much after all.
    fn settle_shortlist(&mut self, tiles: &Grid<u8>, guess: Meeting) -> Option<Meeting> {
        let survey = &mut self.survey;
        let work = survey.sample(self.cpu, tiles.values().len())?;
        if tour_work(tiles, survey.shortlist.len) < work {
            survey.robots = Vec::new();
            let (plain, start) = (self.plain.load(tiles), tiles.fenced_index(guess.cell));
            let listed =
                survey.shortlist.bounds(guess.sum).map(|bound| tiles.fenced_index(bound.cell));
            return Some(best_on_tour(tiles, plain, start, listed, self.threads));
        }
        #[cfg(not(submission))]
        crew::share_survey(survey, self.cpu, self.threads.min(work / crew::SURVEY_SHARE));
        Some(survey.finish(self.cpu, guess))
    }

    fn solve_winding(&mut self, tiles: &Grid<u8>) -> Option<Meeting> {
        #[cfg(not(submission))]
        self.survey.release();
        let plain = self.plain.load(tiles);
        let moves = fill_dead_ends(plain);
        let junctions =
            plain.missed.iter().map(|exits| u32::from(exits.count_ones() > 2)).sum::<u32>();
        plain.first_search()?;
        // A tour costs as much as a few searches, and more as loops make its cuts longer.
        let (region, cells) = (plain.region().len(), plain.tiles.len());
        let cut = (f64::from(junctions).sqrt() as usize).min(2 * tiles.rows().min(tiles.cols()));
        let tour = 12 + cut * 3 / 4 + 4 * cells / (region + cells / 64);
        let meeting = if plain.robots.len() <= tour.min(u32::MAX as usize / region) {
            plain.meet_by_searches(tiles)?
        } else {
            #[cfg(not(submission))]
            plain.release_sums();
            best_on_tour(tiles, plain, plain.region()[0] as usize, 0..cells, self.threads)
        };
        Some(Meeting { sum: meeting.sum + moves, ..meeting })
    }
}
