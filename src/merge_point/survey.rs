//! The best meeting by a guess, a shortlist, and one search from each robot.
//!
//! Each robot's search only has to reach the shortlist, and strikes more cells off it. The robots
//! that make the most detours to the guess go first, as they are likely to strike off the most.

use std::sync::Mutex;

use super::bits::{BitGrid, Load, Planes, Word};
use super::bound::Bound;
use super::detours::{Area, Run, Search, Visitor};
use super::shortlist::Shortlist;
use super::{Crew, Meeting};
use crate::grid::{Cell, Grid};
use crate::vector::Cpu;

/// What the search from a guess showed.
pub enum Opening {
    Settled(Option<Meeting>),
    /// The floor winds too much for searches by bits to pay.
    Winding {
        guess: Cell,
    },
    Shortlisted,
}

/// The cells that a search must reach for each row that it relaxes, to beat a plain search.
const LEAST_YIELD: f64 = 1.0;

/// Guesses that may turn out to be walled off before a robot's cell is taken instead.
const GUESSES: usize = 4;

/// Robots whose searches are timed before the rest are committed to.
const SAMPLE: usize = 3;

/// Work that is worth starting a thread for.
const THREAD_WORK: usize = 100_000;

pub struct Survey {
    cpu: Cpu,
    pub least_yield: f64,
    planes: Planes,
    bound: Bound,
    search: Search,
    shortlist: Shortlist,
    /// The robots still to be searched from, the next one last, as indices of cells.
    robots: Vec<u32>,
    best: Meeting,
    /// The work of a search over the whole floor.
    full_work: usize,
}

impl Default for Survey {
    fn default() -> Self {
        Self::new(Cpu::Best)
    }
}

/// Visits everything that a cell can reach, and sums the robots' detours.
struct Census<'a> {
    robots: &'a BitGrid,
    cols: usize,
    region: &'a mut BitGrid,
    found: &'a mut Vec<u32>,
    detours: u64,
    cells: usize,
    least_yield: f64,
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
            self.found.push((robot.row * self.cols + robot.col) as u32);
            self.detours += u64::from(detours);
        }
    }

    fn is_done(&mut self, work: usize) -> bool {
        self.gave_up = work as f64 * self.least_yield > (self.cells + 500) as f64;
        self.gave_up
    }
}

impl Survey {
    pub fn new(cpu: Cpu) -> Self {
        Self {
            cpu,
            least_yield: LEAST_YIELD * crate::grid::tune("YIELD", 10) as f64 / 10.0,
            planes: Planes::default(),
            bound: Bound::default(),
            search: Search::default(),
            shortlist: Shortlist::default(),
            robots: Vec::new(),
            best: Meeting { sum: 0, cell: Cell::default() },
            full_work: 0,
        }
    }

    /// The guess, and its sum.
    pub fn best(&self) -> Meeting {
        self.best
    }

    pub fn is_listed(&self, cell: Cell) -> bool {
        self.shortlist.contains(cell)
    }

    /// Makes a guess, measures it, and draws up the shortlist.
    pub fn open(&mut self, tiles: &Grid<u8>) -> Opening {
        self.cpu.run(Load(&mut self.planes, tiles));
        self.bound.measure(&self.planes);
        let Some(robot) = self.planes.robots.words().flat_map(Word::cells).next() else {
            return Opening::Settled(None);
        };
        for attempt in 0.. {
            let guess =
                if attempt < GUESSES && self.bound.robots > 1 { self.guess() } else { robot };
            let Some(sum) = self.measure(guess, self.least_yield) else {
                return Opening::Winding { guess };
            };
            self.best = Meeting { sum, cell: guess };
            match self.robots.len() {
                0 => self.wall_off_region(),
                found if found < self.bound.robots => return Opening::Settled(None),
                _ => break,
            }
        }
        let median = self.bound.median();
        if self.best == (Meeting { sum: self.bound.at(median), cell: median }) {
            Opening::Settled(Some(self.best))
        } else if self.best.sum - self.bound.at(median) > Shortlist::MOST_SLACK {
            Opening::Winding { guess: self.best.cell }
        } else {
            self.shortlist.draw_up(&self.bound, self.best.sum);
            Opening::Shortlisted
        }
    }

    /// An open cell near the Manhattan median, with few blocked cells beside it.
    fn guess(&self) -> Cell {
        let (median, planes) = (self.bound.median(), &self.planes);
        let near = |Cell { row, col }: Cell, reach: usize| {
            let cols = col.saturating_sub(reach)..planes.cols.min(col + reach + 1);
            let rows = row.saturating_sub(reach)..planes.rows.min(row + reach + 1);
            rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
        };
        let estimate = |cell: Cell| {
            let blocked = near(cell, 1).filter(|&near| !planes.open.contains(near));
            let hindrance: usize = blocked.map(|near| 3 - near.manhattan(cell)).sum();
            4 * self.bound.at(cell) + (hindrance * self.bound.robots) as u64
        };
        let best_within = |reach| {
            near(median, reach)
                .filter(|&cell| planes.open.contains(cell))
                .min_by_key(|&cell| estimate(cell))
        };
        (1..).find_map(|power| best_within(1 << power)).expect("a robot's cell is open")
    }

    /// The true sum at `cell` for the robots that reach it, unless the search gives up. Leaves those
    /// robots in `robots`, and the cells that it reached on the shortlist.
    fn measure(&mut self, cell: Cell, least_yield: f64) -> Option<u64> {
        let planes = &self.planes;
        self.shortlist.listed.reset(planes.rows, planes.cols);
        self.robots.clear();
        let mut census = Census {
            robots: &planes.robots,
            cols: planes.cols,
            region: &mut self.shortlist.listed,
            found: &mut self.robots,
            detours: 0,
            cells: 0,
            least_yield,
            gave_up: false,
        };
        let wanted = Area { rows: 0..planes.rows, cols: 0..planes.cols };
        self.full_work = self.cpu.run(Run {
            search: &mut self.search,
            planes,
            source: cell,
            wanted,
            visitor: &mut census,
        });
        (!census.gave_up).then_some(self.bound.at(cell) + 2 * census.detours)
    }

    /// Keeps later guesses out of the region that was just measured.
    fn wall_off_region(&mut self) {
        for word in self.shortlist.listed.words() {
            *self.planes.open.word(word.row, word.block) &= !word.bits;
        }
    }

    /// Settles the shortlist, unless that looks like more work than `rival` says a tour of so many
    /// cells would be.
    pub fn finish(&mut self, crew: Crew, rival: impl Fn(usize) -> usize) -> Option<Meeting> {
        let mut sample_work = 0;
        for _ in 0..SAMPLE.min(self.robots.len()) {
            let robot = self.robots.pop()?;
            sample_work +=
                strike_off(self.cpu, &self.planes, &mut self.search, &mut self.shortlist, robot);
        }
        // The shortlist shrinks as robots are done, and later robots make fewer detours.
        let by_robots = (sample_work / (3 * SAMPLE)).saturating_mul(self.robots.len());
        let by_cells = self.full_work.saturating_mul(self.shortlist.len);
        if std::env::var_os("DBG").is_some() {
            eprintln!(
                "robots {by_robots} cells {by_cells} rival {} len {} full {}",
                rival(self.shortlist.len),
                self.shortlist.len,
                self.full_work
            );
        }
        if rival(self.shortlist.len) < by_robots.min(by_cells) {
            None
        } else if by_cells < by_robots {
            Some(self.measure_each())
        } else {
            self.search_from_the_rest(crew, by_robots);
            self.shortlist.bounds(self.best.sum).min()
        }
    }

    /// Searches from each listed cell, which is quicker if there are fewer cells than robots.
    fn measure_each(&mut self) -> Meeting {
        let mut bounds: Vec<Meeting> = self.shortlist.bounds(self.best.sum).collect();
        bounds.sort_unstable();
        bounds.into_iter().fold(self.best, |best, bound| match bound < best {
            true => {
                self.measure(bound.cell, 0.0).map_or(best, |sum| best.min(Meeting { sum, ..bound }))
            }
            false => best,
        })
    }

    fn search_from_the_rest(&mut self, crew: Crew, work: usize) {
        let (cpu, planes) = (self.cpu, &self.planes);
        let threads = crew.size.min(work / THREAD_WORK).min(super::MOST_COPIES);
        let robots = Mutex::new(&mut self.robots);
        let next_robot = || robots.lock().unwrap().pop();
        let take_turns = |search: &mut Search, shortlist: &mut Shortlist| {
            while let Some(robot) = next_robot() {
                strike_off(cpu, planes, search, shortlist, robot);
            }
        };
        if threads <= 1 {
            return take_turns(&mut self.search, &mut self.shortlist);
        }
        let origin = self.shortlist.clone();
        let merged = Mutex::new(&mut self.shortlist);
        (crew.run)(threads, &|| {
            let mut own = origin.clone();
            take_turns(&mut Search::default(), &mut own);
            merged.lock().unwrap().merge(&own, &origin);
        });
    }
}

/// Charges each listed cell with one robot's detours, and returns the work that took.
fn strike_off(
    cpu: Cpu,
    planes: &Planes,
    search: &mut Search,
    shortlist: &mut Shortlist,
    robot: u32,
) -> usize {
    let source = Cell::new(robot as usize / planes.cols, robot as usize % planes.cols);
    let (wanted, charging) = (shortlist.begin_search(), shortlist.len / 2);
    charging + cpu.run(Run { search, planes, source, wanted, visitor: shortlist })
}
