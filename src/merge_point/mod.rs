//! The cell that every robot reaches with the least sum of distances.
//!
//! The first row that applies is tried. Each method but the last counts its work, and hands over
//! to the rows below once it falls behind what they would take.
//!
//! | The floor | Method | Its idea |
//! |---|---|---|
//! | small, and cluttered | `flood` | one bit for each robot in every cell |
//! | routes are nearly straight | `pruning` | Manhattan bounds leave a shortlist; a bit-parallel search from each robot settles it |
//! | the same, with a crowd | `tour` of the shortlist | one search slides its source from cell to cell |
//! | rooms and bends | `runs` | one robot to a lane, over runs of open cells |
//! | a maze, or a crowd | `dead_ends`, then a `tour` | what is left of the floor is small |
//! | a maze with few robots | `dead_ends`, then `plain` | one breadth-first search from each robot |

mod bands;
mod bits;
mod bound;
mod cut;
mod dead_ends;
mod detours;
mod faces;
mod flood;
mod floor;
mod plain;
mod pruning;
pub mod route;
mod runs;
mod shortlist;
#[cfg(test)]
mod tests;

mod tour;
mod tree;

use crate::grid::{Cell, Grid};
use crate::vector::{Cpu, Isa};
use bits::Planes;
use bound::Bound;
use dead_ends::fill_dead_ends;
use flood::Flood;
use floor::{Attempt, GaveUp};
pub use floor::{Floor, Meeting, Robots, Tile};
#[cfg(feature = "cli")]
pub(crate) use floor::{BLOCKED, ROBOT};
use plain::Plain;
use pruning::{Guess, Pruner};
use runs::Runs;
use tour::{best_on_tour, Request};

/// Time as the methods count it, to compare themselves. One unit took about a nanosecond on the
/// machine where the constants were fitted, by timing each method alone on real and random maps.
type Work = usize;

/// One cell of a plain search.
const SEARCH_WORK: Work = 2;

/// Up to so many open cells, a flood is quickest even on a floor that is not cluttered.
const ALWAYS_FLOODED: usize = 1500;

/// The mean length of a run of open cells, in tenths, under which a floor is cluttered, or a maze.
const CLUTTERED: usize = 80;
const MAZE: usize = 28;

/// With more open cells than this for each face, a floor is all corridors, and a flood's front thin.
const CELLS_PER_FACE: usize = 32;

/// With an island for so many runs or fewer, the obstacles are small. Game maps have 25 to 60.
const RUNS_PER_ISLAND: usize = 16;

/// From so many cells on, a floor outgrows the cache, and a method's memory is freed before the next
/// one takes its own.
const LARGE_FLOOR: usize = 1 << 17;

/// The cell that every robot reaches with the least sum of distances, and the first in row-major
/// order on a tie. `None` if there is no robot, or no cell that all reach.
///
/// Memory is linear in the cells. Time is at worst that of one search from each robot, and where
/// the robots are a crowd, about `cells^1.5` however many they are.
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

/// Solves one floor after another, reusing its memory.
#[derive(Default)]
pub struct Solver {
    /// The most threads for one large floor. The default, like 1, is the calling thread alone.
    pub threads: usize,
    isa: Isa,
    flood: Flood,
    planes: Planes,
    pruner: Pruner,
    runs: Runs,
    plain: Plain,
}

impl Solver {
    /// A solver that keeps to the given instructions.
    pub fn with_cpu(cpu: Cpu) -> Self {
        Self { isa: Isa::detect(cpu), ..Self::default() }
    }

    /// As [`best_meeting`], under the floor's rule for robots.
    pub fn solve(&mut self, floor: &Floor) -> Option<Meeting> {
        self.planes.load(self.isa, floor);
        let robots = self.planes.robot_cells();
        robots.first()?;
        self.by_flood(floor, &robots)
            .or_else(|_| self.by_pruning(floor, &robots))
            .or_else(|_| self.by_runs(floor, &robots))
            .or_else(|_| self.by_filling(floor, Work::MAX))
            .expect("with no rival, the last method does not give up")
    }

    /// In tenths of a cell.
    fn mean_run(&self) -> usize {
        10 * self.planes.open_cells / self.planes.runs.max(1)
    }

    /// What a plain search from each robot would be.
    fn plain_work(&self, robots: usize) -> Work {
        robots.saturating_mul(SEARCH_WORK * self.planes.open_cells)
    }

    fn by_flood(&mut self, floor: &Floor, robots: &[Cell]) -> Attempt {
        let Planes { open_cells, faces, .. } = self.planes;
        let is_roomy = self.mean_run() >= CLUTTERED && open_cells > ALWAYS_FLOODED;
        let is_corridors = CELLS_PER_FACE * faces < open_cells;
        if !Flood::suits(floor, robots.len()) || is_roomy || is_corridors {
            return Err(GaveUp);
        }
        // A flood would go on from every robot until nothing changes.
        if floor.robots == Robots::Passable
            && floor.tiles.cols() <= 64
            && self.planes.is_split(robots[0])
        {
            return Ok(None);
        }
        self.flood.solve(self.isa, floor, 1)
    }

    fn by_pruning(&mut self, floor: &Floor, robots: &[Cell]) -> Attempt {
        // A word for each row of one column would pass the limit on memory.
        if floor.robots == Robots::Blocking || floor.tiles.cols() == 1 {
            return Err(GaveUp);
        }
        let rival_work =
            runs::expected_work(&self.planes, robots.len()).min(self.plain_work(robots.len()));
        // Routes are nearly straight among small islands, and a large floor outgrows the cache in
        // any other method. Anywhere else, the guess gets little more than an empty floor takes.
        let Planes { open_cells, runs, column_runs, islands, .. } = self.planes;
        let is_maze = 10 * open_cells < MAZE * runs.min(column_runs);
        let is_large = open_cells >= LARGE_FLOOR && islands > 0;
        let is_promising = (is_large || RUNS_PER_ISLAND * islands >= runs) && !is_maze;
        let budget = if is_promising { rival_work / 4 } else { open_cells / 4 + rival_work / 64 };
        let bound = Bound::new(&self.planes.area, robots);
        let guess = match self.pruner.guess(self.isa, &self.planes, &bound, budget)? {
            Guess::Settled(meeting) => return Ok(meeting),
            Guess::Shortlisted(guess) => guess,
        };
        let work = self.pruner.sample(self.isa, &self.planes);
        let shortlist = &self.pruner.shortlist;
        let tiles = &floor.tiles;
        if tour::expected_work(tiles.values().len(), shortlist.len) < work.min(rival_work) {
            let listed = shortlist.bounds(guess.sum).map(|bound| tiles.fenced_index(bound.cell));
            let start = tiles.fenced_index(guess.cell);
            let request =
                Request { start, listed, rival_work: work.min(rival_work), threads: self.threads };
            if let Ok(meeting) = best_on_tour(tiles, self.plain.load(floor), request) {
                return Ok(Some(meeting));
            }
        }
        if work > rival_work {
            return Err(GaveUp);
        }
        self.pruner.share(self.isa, &self.planes, self.threads, work);
        Ok(Some(self.pruner.finish(self.isa, &self.planes, guess)))
    }

    fn by_runs(&mut self, floor: &Floor, robots: &[Cell]) -> Attempt {
        let is_large = floor.tiles.values().len() >= LARGE_FLOOR;
        if is_large {
            self.pruner = Pruner::default();
        }
        let work = runs::expected_work(&self.planes, robots.len());
        let plain_work = self.plain_work(robots.len());
        if work > plain_work || floor.robots == Robots::Passable && self.mean_run() < MAZE {
            return Err(GaveUp);
        }
        // A tour of a winding floor skips most of it, as the sums there differ widely.
        let open = self.planes.open_cells;
        if floor.robots == Robots::Passable && tour::expected_work(open, open / 8) < work {
            if let Ok(meeting) = self.by_filling(floor, work) {
                return Ok(meeting);
            }
        }
        let budget = (2 * work).clamp(plain_work / 2, plain_work);
        let attempt = self.runs.solve(self.isa, &self.planes, robots, budget);
        if is_large && attempt.is_err() {
            self.runs = Runs::default();
        }
        attempt
    }

    /// Fills the dead ends, then makes a tour or plain searches, unless a rival would be quicker.
    fn by_filling(&mut self, floor: &Floor, rival_work: Work) -> Attempt {
        let tiles = &floor.tiles;
        let plain = self.plain.load(floor);
        if floor.robots == Robots::Blocking {
            return Ok(plain.meet_by_searches(tiles));
        }
        let filled = fill_dead_ends(plain);
        let with_moves = |meeting: Meeting| Meeting { sum: meeting.sum + filled.moves, ..meeting };
        // Each search also passes over the whole floor, though with vectors.
        let search_work = SEARCH_WORK * (filled.cells + plain.tiles.len() / 64);
        let plain_work = plain.robots.len().saturating_mul(search_work);
        // A tour costs as much as a dozen searches, and more as loops make its cuts longer.
        let cut = filled.junctions.isqrt().min(2 * tiles.rows().min(tiles.cols()));
        let tour_work = (12 + cut * 3 / 4) * search_work + 4 * SEARCH_WORK * plain.tiles.len();
        if tour_work < plain_work {
            let start = plain.robots[plain.robots.len() / 2];
            plain.search(start, |_, _| {});
            if !plain.has_found_every_robot() {
                return Ok(None);
            }
            let rival_work = rival_work.min(plain_work);
            let listed = 0..plain.tiles.len();
            let request =
                Request { start: start as usize, listed, rival_work, threads: self.threads };
            if let Ok(meeting) = best_on_tour(tiles, plain, request) {
                return Ok(Some(with_moves(meeting)));
            }
        }
        if plain_work > rival_work {
            return Err(GaveUp);
        }
        Ok(plain.meet_by_searches(tiles).map(with_moves))
    }
}
