//! The best meeting by a guess, a shortlist, and one search from each robot.
//!
//! Each robot's search only has to reach the shortlist, and strikes more cells off it. The robots
//! that make the most detours to the guess go first, as they are likely to strike off the most.

use super::bits::{Area, BitGrid, Planes, Word};
use super::bound::Bound;
use super::detours::{BitSearch, Visitor};
use super::shortlist::Shortlist;
use super::{Meeting, Opening};
use crate::grid::{Cell, Grid};
use crate::vector::Cpu;

/// Robots whose searches are timed before the rest are committed to.
const SAMPLE: usize = 2;

#[derive(Default)]
pub struct Survey {
    pub planes: Planes,
    pub shortlist: Shortlist,
    /// The robots still to be searched from, the next one last.
    pub robots: Vec<Cell>,
    bound: Bound,
    search: BitSearch,
    /// The cells that the robots can reach.
    region: usize,
}

/// Visits everything that a cell can reach, and sums the robots' detours.
struct Census<'a> {
    robots: &'a BitGrid,
    region: &'a mut BitGrid,
    found: &'a mut Vec<Cell>,
    detours: u64,
    /// The cells reached, with a head start.
    cells: usize,
    /// Whether the work has outrun those cells.
    gave_up: bool,
}

impl Visitor for Census<'_> {
    #[inline(always)]
    fn reach(&mut self, word: Word, detours: u32) {
        *self.region.word(word.row, word.block) |= word.bits;
        self.cells += word.bits.count_ones() as usize;
        for robot in
            (Word { bits: word.bits & self.robots.block(word.block)[word.row], ..word }).cells()
        {
            self.found.push(robot);
            self.detours += u64::from(detours);
        }
    }

    fn is_done(&mut self, work: usize) -> bool {
        self.gave_up = work > self.cells;
        self.gave_up
    }
}

impl Survey {
    /// Frees the memory of a large floor, to make room for another method.
    pub fn release(&mut self) {
        if self.planes.area.rows.end * self.planes.area.cols.end > 1 << 20 {
            *self = Self::default();
        }
    }

    /// Makes a guess, measures it, and draws up the shortlist. Gives up once the work exceeds the
    /// cells reached by `head_start`, as a plain search would then be quicker.
    pub fn open(&mut self, cpu: Cpu, tiles: &Grid<u8>, head_start: usize) -> Opening {
        cpu.run(
            #[inline(always)]
            |_| self.planes.load(tiles),
        );
        self.robots = self.planes.robots.words(&self.planes.area).flat_map(Word::cells).collect();
        self.bound = Bound::new(&self.planes.area, &self.robots);
        let Some(&robot) = self.robots.iter().min_by_key(|&&robot| self.bound.at(robot)) else {
            return Opening::Settled(None);
        };
        let median = Meeting { sum: self.bound.at(self.bound.median()), cell: self.bound.median() };
        // The first guess may be walled off, but a robot's cell cannot be.
        for cell in [self.guess(), robot] {
            let Some(guess) = self.measure(cpu, cell, head_start) else { break };
            match self.robots.len() {
                0 => {}
                found if found < self.bound.robots => return Opening::Settled(None),
                _ if guess == median => return Opening::Settled(Some(guess)),
                _ if guess.sum - median.sum >= i32::MAX as u64 => break,
                _ => {
                    self.shortlist.draw_up(&self.bound, guess.sum);
                    return Opening::Shortlisted(guess);
                }
            }
        }
        Opening::Winding
    }

    /// The open cell with the least bound, among those near the Manhattan median.
    fn guess(&self) -> Cell {
        let Bound { rows, cols, robots } = &self.bound;
        let best_within = |power: u32| {
            let slack = (*robots as u64) << power;
            let near = Area {
                rows: rows.within(rows.least() + slack),
                cols: cols.within(cols.least() + slack),
            };
            self.planes
                .open
                .words(&near)
                .flat_map(Word::cells)
                .min_by_key(|&cell| (self.bound.at(cell), cell))
        };
        (0..).find_map(best_within).expect("a robot's cell is open")
    }

    /// The true sum at `cell` for the robots that reach it, unless the search gives up. Leaves those
    /// robots in `robots`, and the cells that it reached on the shortlist.
    fn measure(&mut self, cpu: Cpu, cell: Cell, head_start: usize) -> Option<Meeting> {
        let Self { planes, shortlist, robots: found, bound, search, .. } = self;
        shortlist.listed.reset(&planes.area);
        found.clear();
        let (robots, region) = (&planes.robots, &mut shortlist.listed);
        let mut census =
            Census { robots, region, found, detours: 0, cells: head_start, gave_up: false };
        cpu.run(
            #[inline(always)]
            |_| search.run(planes, cell, planes.area.clone(), &mut census),
        );
        self.region = census.cells - head_start;
        (!census.gave_up).then_some(Meeting { sum: bound.at(cell) + 2 * census.detours, cell })
    }

    /// Searches from the first few robots, and returns about the work that the rest would be.
    /// `None` if plain searches would be less, though they first pass over all the `cells`.
    pub fn sample(&mut self, cpu: Cpu, cells: usize) -> Option<usize> {
        let robots = self.robots.split_off(self.robots.len().saturating_sub(SAMPLE));
        let work = robots
            .iter()
            .map(|&robot| self.shortlist.charge(cpu, &self.planes, &mut self.search, robot));
        // The shortlist shrinks as robots are done, and later robots make fewer detours.
        let each = work.sum::<usize>() / (2 * SAMPLE);
        let rest = each.saturating_mul(self.robots.len());
        (rest < cells || each + self.shortlist.len / 2 < self.region).then_some(rest)
    }

    /// Searches from the rest of the robots, which makes the bounds on the shortlist exact.
    pub fn finish(&mut self, cpu: Cpu, guess: Meeting) -> Meeting {
        while let Some(robot) = self.robots.pop() {
            self.shortlist.charge(cpu, &self.planes, &mut self.search, robot);
        }
        self.shortlist.bounds(guess.sum).fold(guess, Meeting::min)
    }
}
