//! The best meeting by branch and bound: a guess, a shortlist, and one search from each robot.
//!
//! No robot can beat its Manhattan distance, so one good guess rules out all but a shortlist of
//! cells. Each robot's search only has to reach the shortlist, and strikes more cells off it. The
//! robots that make the most detours to the guess go first, as they are likely to strike off the most.

mod bands;
mod detours;
mod shortlist;

use std::ops::Range;
use std::sync::Mutex;

use itertools::izip;

use super::bits::{Area, BitGrid, Planes, Word};
use super::bound::Bound;
use super::floor::{COPY_BYTES_PER_CELL, GaveUp, Meeting};
use crate::grid::Cell;
use crate::threads::run_each;
use crate::vector::dispatch;
use detours::{BitSearch, Visitor};
use shortlist::Shortlist;

/// Robots whose searches are timed before the rest are committed to.
const SAMPLE: usize = 2;

/// Relaxing one row of a search by bits, in units of work.
const ROW_WORK: usize = 3;

/// The work that is worth starting a thread for.
const WORK_PER_THREAD: usize = 300_000;

/// What a guess has shown.
pub enum Guess {
    Settled(Option<Meeting>),
    /// The shortlist has the cells that may be as good as this.
    Shortlisted(Meeting),
}

#[derive(Default)]
pub struct Pruner {
    pub shortlist: Shortlist,
    /// The robots still to be searched from, the next one last.
    robots: Vec<Cell>,
    search: BitSearch,
}

/// Visits everything that a cell can reach, and sums the robots' detours.
struct RegionSearch<'a> {
    robots: &'a BitGrid,
    region: &'a mut BitGrid,
    found: &'a mut Vec<Cell>,
    /// The rows of the region.
    rows: Range<usize>,
    detours: u64,
    most_rows: usize,
}

impl Visitor for RegionSearch<'_> {
    #[inline(always)]
    fn reach(&mut self, word: Word, detours: u32) {
        *self.region.word(word.row, word.block) |= word.bits;
        self.rows = self.rows.start.min(word.row)..self.rows.end.max(word.row + 1);
        let bits = word.bits & self.robots.block(word.block)[word.row];
        for robot in (Word { bits, ..word }).cells() {
            self.found.push(robot);
            self.detours += u64::from(detours);
        }
    }

    fn is_done(&mut self, rows: usize) -> bool {
        rows > self.most_rows
    }
}

impl Pruner {
    /// Makes a guess, measures it within the budget, and draws up the shortlist. There is a robot.
    pub fn guess(
        &mut self,
        planes: &Planes,
        bound: &Bound,
        budget: usize,
    ) -> Result<Guess, GaveUp> {
        let median = Meeting { sum: bound.at(bound.median()), cell: bound.median() };
        // The first guess may be walled off, but a robot's cell cannot be.
        for cells in [&planes.open, &planes.robots] {
            let cell = least_bound(cells, bound);
            let detours = self.measure(planes, cell, budget)?;
            let guess = Meeting { sum: bound.at(cell) + 2 * detours, cell };
            match self.robots.len() {
                0 => {}
                found if found < bound.robots => return Ok(Guess::Settled(None)),
                _ if guess == median => return Ok(Guess::Settled(Some(guess))),
                _ if guess.sum - median.sum >= i32::MAX as u64 => break,
                _ => {
                    self.shortlist.draw_up(bound, guess.sum);
                    return Ok(Guess::Shortlisted(guess));
                }
            }
        }
        Err(GaveUp)
    }

    /// The detours to `cell` of the robots that reach it. Leaves those robots in `robots`, and the
    /// cells that it reached on the shortlist.
    fn measure(&mut self, planes: &Planes, cell: Cell, budget: usize) -> Result<u64, GaveUp> {
        self.shortlist.listed.reset(&planes.area);
        self.robots.clear();
        self.search.region_rows = planes.area.rows.clone();
        let mut visitor = RegionSearch {
            robots: &planes.robots,
            region: &mut self.shortlist.listed,
            found: &mut self.robots,
            rows: cell.row..cell.row + 1,
            detours: 0,
            most_rows: budget / ROW_WORK,
        };
        let area = planes.area.clone();
        let rows = dispatch!(planes.isa, |_| self.search.run(planes, cell, area, &mut visitor));
        self.search.region_rows = visitor.rows;
        (rows <= visitor.most_rows).then_some(visitor.detours).ok_or(GaveUp)
    }

    /// Searches from the first few robots, and returns about the work that the rest would be.
    pub fn sample(&mut self, planes: &Planes) -> usize {
        let robots = self.robots.split_off(self.robots.len().saturating_sub(SAMPLE));
        let charge = |&robot: &Cell| self.shortlist.charge(planes, &mut self.search, robot);
        // The shortlist shrinks as robots are done, and later robots make fewer detours.
        let each = robots.iter().map(charge).sum::<usize>() / (2 * SAMPLE);
        (ROW_WORK * each).saturating_mul(self.robots.len())
    }

    /// Searches from the rest of the robots, which makes the bounds on the shortlist exact.
    pub fn finish(&mut self, planes: &Planes, guess: Meeting) -> Meeting {
        while let Some(robot) = self.robots.pop() {
            self.shortlist.charge(planes, &mut self.search, robot);
        }
        self.shortlist.bounds(guess.sum).fold(guess, Meeting::min)
    }

    /// Does the searches of [`Pruner::finish`] on threads, if their `work` is worth it. Each thread
    /// strikes cells off a shortlist of its own.
    pub fn share(&mut self, planes: &Planes, threads: usize, work: usize) {
        let most_copies = COPY_BYTES_PER_CELL / (1 + size_of::<i32>());
        let copies = threads.min(work / WORK_PER_THREAD).min(most_copies);
        if copies < 2 {
            return;
        }
        let origin = self.shortlist.clone();
        let robots = Mutex::new(&mut self.robots);
        let next_robot = || robots.lock().unwrap().pop();
        let mut copies = vec![origin.clone(); copies];
        run_each(&mut copies, threads, |shortlist| {
            let mut search = BitSearch::default();
            search.region_rows = self.search.region_rows.clone();
            while let Some(robot) = next_robot() {
                shortlist.charge(planes, &mut search, robot);
            }
        });
        for copy in copies {
            for (slack, after, before) in
                izip!(&mut self.shortlist.slack, copy.slack, &origin.slack)
            {
                *slack = slack.saturating_sub(before.saturating_sub(after));
            }
        }
        self.shortlist.strike_off();
    }
}

/// The one of some cells that has the least bound, among those near the Manhattan median.
fn least_bound(cells: &BitGrid, bound: &Bound) -> Cell {
    let Bound { rows, cols, robots } = bound;
    let best_within = |power: u32| {
        let slack = (*robots as u64) << power;
        let near = Area {
            rows: rows.within(rows.least() + slack),
            cols: cols.within(cols.least() + slack),
        };
        cells.words(&near).flat_map(Word::cells).min_by_key(|&cell| (bound.at(cell), cell))
    };
    (0..).find_map(best_within).expect("there is a robot")
}
