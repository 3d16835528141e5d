//! The cell that every robot reaches with the least sum of distances.
//!
//! [`best_meeting`] answers one grid. A [`Solver`] reuses its memory for many, and a
//! [`route::Router`] finds each robot's way there.

// The first row that applies is tried. Each method but the last counts its work, and hands over to
// the rows below once it falls behind what `estimates` says that they would take.
//
// | The floor                  | Method               | Its idea                                     |
// |----------------------------|----------------------|----------------------------------------------|
// | one row or column          | on_a_line            | the median                                   |
// | small, and cluttered       | flood                | one bit for each robot in every cell         |
// | routes are nearly straight | pruning, or its tour | Manhattan bounds leave a shortlist of cells  |
// | a crowd on a winding floor | dead ends, then tour | one search moves its source, cell by cell    |
// | rooms and bends            | runs                 | one robot to a lane, over runs of open cells |
// | any other                  | dead ends, then tour or plain searches, whichever is less work      |

mod bits;
mod bound;
mod estimates;
mod flood;
mod floor;
mod plain;
mod pruning;
pub mod route;
mod runs;
#[cfg(test)]
mod tests;
mod tour;

use crate::backoff::Backoff;
use crate::grid::{Cell, Grid};
use crate::vector::{Cpu, Isa};
use bits::Planes;
use bound::Bound;
use estimates::{Estimates, LARGE_FLOOR, NEVER, Work};
use flood::Flood;
use floor::{Attempt, GaveUp};
pub(crate) use floor::{BLOCKED, ROBOT};
pub use floor::{Floor, Meeting, Robots, Tile};
use plain::{Plain, fill_dead_ends};
use pruning::{Guess, Pruner};
use runs::Runs;
use tour::{Itinerary, best_on_tour};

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
    flood: Flood,
    planes: Planes,
    pruner: Pruner,
    runs: Runs,
    backoff: Backoff,
    plain: Plain,
}

impl Solver {
    /// A solver that keeps to the given instructions.
    pub fn with_cpu(cpu: Cpu) -> Self {
        Self { planes: Planes { isa: Isa::detect(cpu), ..Planes::default() }, ..Self::default() }
    }

    /// As [`best_meeting`], under the floor's rule for robots.
    pub fn solve(&mut self, floor: &Floor) -> Option<Meeting> {
        if floor.tiles.rows().min(floor.tiles.cols()) == 1 && floor.robots == Robots::Passable {
            return on_a_line(&floor.tiles);
        }
        self.planes.load(floor);
        let robots = self.planes.robot_cells();
        let first = *robots.first()?;
        let work = Estimates::of(floor, &self.planes, robots.len());
        if !self.backoff.allows(work.plain) {
            return self.by_filling(floor, NEVER).expect("plain searches never give up");
        }
        let tours_first = work.tour < work.runs && work.runs < NEVER;
        let attempt = if work.suits_flood { self.by_flood(floor, first) } else { Err(GaveUp) };
        let attempt = attempt
            .or_else(|_| self.by_pruning(floor, &robots, &work))
            .inspect_err(|_| free_if_large(&mut self.pruner, floor))
            .or_else(|_| if tours_first { self.by_filling(floor, work.runs) } else { Err(GaveUp) })
            .or_else(|_| self.by_runs(&robots, &work))
            .inspect_err(|_| free_if_large(&mut self.runs, floor));
        self.backoff.record(attempt.is_ok());
        attempt.or_else(|_| self.by_filling(floor, NEVER)).expect("plain searches never give up")
    }

    fn by_flood(&mut self, floor: &Floor, robot: Cell) -> Attempt {
        // A flood would go on from every robot until nothing changes.
        let can_tell = floor.robots == Robots::Passable && floor.tiles.cols() <= 64;
        match can_tell && self.planes.is_split(robot) {
            true => Ok(None),
            false => self.flood.solve(self.planes.isa, floor, 1),
        }
    }

    /// Narrows the floor down to a shortlist, and settles that in the cheaper of two ways.
    ///
    /// Invariant: the best cell is on the shortlist, as a cell leaves it only once a lower bound on
    /// its sum is over the guess's true sum.
    ///
    /// ```text
    ///     R . . . . . .      guess    measure the true sum at g, the Manhattan median
    ///     . . s s s . R      list     keep the cells s whose Manhattan sum is no more
    ///     . # s g s . .      sample   search from two robots, to learn what the rest would cost
    ///     R . . s # . R      settle   search from the rest, or else tour the shortlist
    /// ```
    fn by_pruning(&mut self, floor: &Floor, robots: &[Cell], work: &Estimates) -> Attempt {
        let budget = work.guess.ok_or(GaveUp)?;
        let bound = Bound::new(&self.planes.area, robots);
        let guess = match self.pruner.guess(&self.planes, &bound, budget)? {
            Guess::Settled(meeting) => return Ok(meeting),
            Guess::Shortlisted(guess) => guess,
        };
        let searches = self.pruner.sample(&self.planes);
        let rival = searches.min(work.rival_of_pruning);
        if tour::expected_work(floor.tiles.values().len(), self.pruner.shortlist.len) < rival {
            self.plain.load(floor);
            if let Ok(meeting) = self.by_tour(floor, Some(guess), rival) {
                return Ok(meeting);
            }
        }
        (searches <= rival).then_some(()).ok_or(GaveUp)?;
        self.pruner.share(&self.planes, self.threads, searches);
        Ok(Some(self.pruner.finish(&self.planes, guess)))
    }

    /// Runs may overrun their estimate twofold, but never take longer than plain searches.
    fn by_runs(&mut self, robots: &[Cell], work: &Estimates) -> Attempt {
        let budget = work.runs.checked_mul(2).ok_or(GaveUp)?;
        self.runs.solve(&self.planes, robots, budget.clamp(work.plain / 2, work.plain))
    }

    /// Fills the dead ends, then makes a tour or plain searches, unless a rival would be quicker.
    fn by_filling(&mut self, floor: &Floor, rival: Work) -> Attempt {
        let tiles = &floor.tiles;
        let plain = self.plain.load(floor);
        if floor.robots == Robots::Blocking {
            return Ok(plain.meet_by_searches(tiles));
        }
        let filled = fill_dead_ends(plain);
        let searches = plain.robots.len().saturating_mul(filled.search_work(plain.tiles.len()));
        let tours = filled.tour_work(plain.tiles.len(), tiles.rows().min(tiles.cols())) < searches;
        let meeting = match tours.then(|| self.by_tour(floor, None, rival.min(searches))) {
            Some(Ok(meeting)) => meeting,
            _ if searches > rival => return Err(GaveUp),
            _ => self.plain.meet_by_searches(tiles),
        };
        Ok(meeting.map(|meeting| Meeting { sum: meeting.sum + filled.moves, ..meeting }))
    }

    /// Tours the floor that is loaded: the shortlist from its guess, or else all of it from a robot.
    fn by_tour(&mut self, floor: &Floor, guess: Option<Meeting>, rival_work: Work) -> Attempt {
        let index = |meeting: Meeting| floor.tiles.fenced_index(meeting.cell);
        let start = guess.map_or(self.plain.robots[self.plain.robots.len() / 2] as usize, index);
        let listed = guess.map(|guess| self.pruner.shortlist.bounds(guess.sum).map(index));
        let itinerary = Itinerary { start, listed, rival_work, threads: self.threads };
        best_on_tour(&floor.tiles, &mut self.plain, itinerary)
    }
}

/// On one row or column, the robots meet at their median unless something stands between two.
fn on_a_line(tiles: &Grid<u8>) -> Option<Meeting> {
    let robots: Vec<usize> = memchr::memchr_iter(ROBOT, tiles.values()).collect();
    let is_clear = !tiles.values()[*robots.first()?..*robots.last()?].contains(&BLOCKED);
    let median = robots[(robots.len() - 1) / 2];
    let sum = robots.iter().map(|robot| robot.abs_diff(median) as u64).sum();
    is_clear.then(|| Meeting { sum, cell: Cell::new(median / tiles.cols(), median % tiles.cols()) })
}

/// Frees a method's memory before the next one takes its own.
fn free_if_large(memory: &mut impl Default, floor: &Floor) {
    if floor.tiles.values().len() >= LARGE_FLOOR {
        *memory = Default::default();
    }
}
