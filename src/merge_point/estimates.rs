//! What each method is expected to take on a floor, from counts that cost next to nothing.
//!
//! The constants were fitted by timing each method alone on real and random maps.

use super::bits::Planes;
use super::flood::Flood;
use super::floor::{Floor, Robots};
use super::plain::Filled;
use super::{runs, tour};

/// Time as the methods count it, to compare themselves. One unit is about a nanosecond.
pub type Work = usize;

/// The estimate of a method that does not apply.
pub const NEVER: Work = Work::MAX;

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

/// From so many cells on, a floor outgrows the cache in any method but pruning.
pub const LARGE_FLOOR: usize = 1 << 17;

/// The guess may use one part in so many of its rival's work: where routes are likely to be nearly
/// straight, and elsewhere. It takes a unit for so many cells even on an empty floor.
const LIKELY_SHARE: usize = 4;
const UNLIKELY_SHARE: usize = 64;
const EMPTY_CELLS_PER_WORK: usize = 4;

/// Pruning takes some 50 bytes for each row, however short, and so this much work to touch them.
const ROW_WORK: Work = 50;

/// A tour of a winding floor stops at one cell in so many, as the sums there differ widely.
const CELLS_PER_STOP: usize = 8;

/// Finding the faces of a filled floor takes as long as so many searches of what is left, and so
/// many of all of it.
const TOUR_SEARCHES: usize = 12;
const TOUR_PASSES: usize = 4;

pub struct Estimates {
    pub suits_flood: bool,
    /// What pruning may spend on its first guess, if it applies.
    pub guess: Option<Work>,
    /// The least that any other method would take.
    pub rival_of_pruning: Work,
    pub runs: Work,
    /// Filling the dead ends, then touring all that is left.
    pub tour: Work,
    /// One search from each robot.
    pub plain: Work,
}

impl Estimates {
    pub fn of(floor: &Floor, planes: &Planes, robots: usize) -> Self {
        let Planes { open_cells: open, runs, column_runs, islands, faces, .. } = *planes;
        let are_passable = floor.robots == Robots::Passable;
        let is_roomy = 10 * open >= CLUTTERED * runs && open > ALWAYS_FLOODED;
        let is_corridors = CELLS_PER_FACE * faces < open;
        let is_maze = |runs: usize| 10 * open < MAZE * runs;
        let has_small_islands =
            RUNS_PER_ISLAND * islands >= runs || open >= LARGE_FLOOR && islands > 0;
        let plain = robots.saturating_mul(SEARCH_WORK * open);
        let by_runs = runs::expected_work(planes, robots);
        let rival = by_runs.min(plain);
        let guess = match has_small_islands && !is_maze(runs.min(column_runs)) {
            true => rival / LIKELY_SHARE,
            false => open / EMPTY_CELLS_PER_WORK + rival / UNLIKELY_SHARE,
        };
        Self {
            suits_flood: Flood::suits(floor, robots) && !is_roomy && !is_corridors,
            guess: (are_passable && ROW_WORK * planes.area.rows.len() < plain).then_some(guess),
            rival_of_pruning: rival,
            runs: if by_runs > plain || are_passable && is_maze(runs) { NEVER } else { by_runs },
            tour: if are_passable {
                tour::expected_work(open, open / CELLS_PER_STOP)
            } else {
                NEVER
            },
            plain,
        }
    }
}

impl Filled {
    /// One search, which also passes over all the fenced cells, though 64 at a time.
    pub fn search_work(&self, fenced: usize) -> Work {
        SEARCH_WORK * (self.cells + fenced / 64)
    }

    /// Each edge of a cut adds three quarters of a search, and loops make the cuts longer.
    pub fn tour_work(&self, fenced: usize, shorter_side: usize) -> Work {
        let cut = self.junctions.isqrt().min(2 * shorter_side);
        (TOUR_SEARCHES + cut * 3 / 4) * self.search_work(fenced)
            + TOUR_PASSES * SEARCH_WORK * fenced
    }
}
