//! The best meeting by a guess, a shortlist, and one search from each robot.
//!
//! Each robot's search only has to reach the shortlist, and strikes more cells off it. The robots
//! that make the most detours to the guess go first, as they are likely to strike off the most.

use super::bits::{BitGrid, Planes, Word};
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
}

/// Visits everything that a cell can reach, and sums the robots' detours.
struct Census<'a> {
    robots: &'a BitGrid,
    region: &'a mut BitGrid,
    found: &'a mut Vec<Cell>,
    detours: u64,
    /// The cells reached, with a head start, and what is left of them after paying for the work.
    cells: usize,
    credit: Option<usize>,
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
        self.credit = self.cells.checked_sub(work);
        self.credit.is_none()
    }
}

impl Survey {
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

    /// An open cell near the Manhattan median, with few blocked cells beside it.
    fn guess(&self) -> Cell {
        let near = |Cell { row, col }: Cell, reach: usize| {
            let span =
                |place: usize, len: usize| place.saturating_sub(reach)..len.min(place + reach + 1);
            let cols = span(col, self.planes.area.cols.end);
            span(row, self.planes.area.rows.end)
                .flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
        };
        let is_open = |cell: &Cell| self.planes.open.contains(*cell);
        let estimate = |&cell: &Cell| {
            let blocked = near(cell, 1).filter(|cell| !is_open(cell)).count();
            3 * self.bound.at(cell) + blocked as u64 * self.bound.robots as u64
        };
        let best_within =
            |power: u32| near(self.bound.median(), 1 << power).filter(is_open).min_by_key(estimate);
        (2..).find_map(best_within).expect("a robot's cell is open")
    }

    /// The true sum at `cell` for the robots that reach it, unless the search gives up. Leaves those
    /// robots in `robots`, and the cells that it reached on the shortlist.
    fn measure(&mut self, cpu: Cpu, cell: Cell, head_start: usize) -> Option<Meeting> {
        let Self { planes, shortlist, robots: found, bound, search } = self;
        shortlist.listed.reset(&planes.area);
        found.clear();
        let (robots, region) = (&planes.robots, &mut shortlist.listed);
        let mut census =
            Census { robots, region, found, detours: 0, cells: head_start, credit: Some(0) };
        cpu.run(
            #[inline(always)]
            |_| search.run(planes, cell, planes.area.clone(), &mut census),
        );
        census.credit.and(Some(Meeting { sum: bound.at(cell) + 2 * census.detours, cell }))
    }

    /// Searches from the first few robots, and returns about the work that the rest would be.
    pub fn sample(&mut self, cpu: Cpu) -> usize {
        let robots = self.robots.split_off(self.robots.len().saturating_sub(SAMPLE));
        let work = robots
            .iter()
            .map(|&robot| self.shortlist.strike_off(cpu, &self.planes, &mut self.search, robot));
        // The shortlist shrinks as robots are done, and later robots make fewer detours.
        (work.sum::<usize>() / (3 * SAMPLE)).saturating_mul(self.robots.len())
    }

    /// Searches from the rest of the robots, which makes the bounds on the shortlist exact.
    pub fn finish(&mut self, cpu: Cpu, guess: Meeting) -> Meeting {
        while let Some(robot) = self.robots.pop() {
            self.shortlist.strike_off(cpu, &self.planes, &mut self.search, robot);
        }
        self.shortlist.bounds(guess.sum).fold(guess, Meeting::min)
    }
}
