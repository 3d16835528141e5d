//! The floor as runs of open cells, and the links between them.
//!
//! ```text
//!     . . . . . # # . .      run 0, run 1      A link is the overlap of two runs in adjacent
//!     | |   | |     | |      links 0, 1, 2     rows. Links are in the order of their runs, so
//!     . . # . . . . . .      run 2, run 3      those on one side of a run are consecutive.
//! ```

use std::ops::Range;

use itertools::Itertools;

use crate::Move;
use crate::grid::{Cell, refill};
use crate::merge_point::bits::{Planes, ones};

/// The two sides of a link, and the two directions in which labels cross it: away from that side.
pub const UPPER: usize = 0;
pub const LOWER: usize = 1;

/// Unbroken open cells in one row.
#[derive(Clone)]
pub struct Run {
    pub row: u32,
    pub cols: Range<u32>,
    /// Whether the best cell, or a shortest route to it, may be here.
    pub is_kept: bool,
    /// Where its first cell is among the cells that are kept.
    pub slot: u32,
    /// The links of which it is the upper run, and the lower.
    pub links: [Range<u32>; 2],
}

impl Run {
    /// The slot of its cell in a column.
    pub fn slot_at(&self, col: u32) -> usize {
        (self.slot + (col - self.cols.start)) as usize
    }
}

#[derive(Default)]
pub struct Graph {
    pub runs: Vec<Run>,
    /// The upper and the lower run of each link.
    pub links: Vec<[u32; 2]>,
    /// The cells of the runs that are kept, and a bit for each link between two of those.
    pub cells: usize,
    pub kept_links: Vec<u64>,
    /// The first run of each row, and of the row after the last.
    first_runs: Vec<u32>,
    /// A union-find forest over the runs.
    parents: Vec<u32>,
    /// For the root of each region, how many of the robots so far have all reached it.
    arrivals: Vec<u32>,
}

impl Graph {
    /// Finds the runs and links, keeps the regions that every robot can enter, and tells whether
    /// there is one.
    pub fn build(&mut self, planes: &Planes, robots: &[Cell]) -> bool {
        self.find_runs(planes);
        self.links.clear();
        self.parents.clear();
        self.parents.extend(0..self.runs.len() as u32);
        for row in 1..planes.area.rows.end {
            self.link_rows(row);
        }
        self.keep_common_regions(robots);
        self.runs.iter().any(|run| run.is_kept)
    }

    /// Lays the runs that are kept end to end.
    pub fn assign_slots(&mut self) {
        self.cells = 0;
        for run in &mut self.runs {
            run.slot = self.cells as u32;
            self.cells += usize::from(run.is_kept) * run.cols.len();
        }
        let is_kept =
            |link: &[u32; 2]| link.map(|run| self.runs[run as usize].is_kept) == [true; 2];
        let word = |links: &[[u32; 2]]| {
            links.iter().rfold(0, |bits, link| bits << 1 | u64::from(is_kept(link)))
        };
        self.kept_links.clear();
        self.kept_links.extend(self.links.chunks(64).map(word));
    }

    fn find_runs(&mut self, planes: &Planes) {
        self.runs.clear();
        self.first_runs.clear();
        let blocks = planes.area.cols.end.div_ceil(64);
        for row in planes.area.rows.clone() {
            self.first_runs.push(self.runs.len() as u32);
            let mut start = None;
            // A blank word after the last ends a run that goes up to the edge.
            for block in 0..=blocks {
                let open = if block < blocks { planes.open.block(block)[row] } else { 0 };
                for bit in ones(open ^ (open << 1 | u64::from(start.is_some()))) {
                    let col = (64 * block + bit) as u32;
                    let Some(first) = start.take() else {
                        start = Some(col);
                        continue;
                    };
                    let cols = first..col;
                    self.runs.push(Run {
                        row: row as u32,
                        cols,
                        is_kept: false,
                        slot: 0,
                        links: [0..0, 0..0],
                    });
                }
            }
        }
        self.first_runs.push(self.runs.len() as u32);
    }

    /// Links the runs of a row to those of the row above.
    fn link_rows(&mut self, row: usize) {
        let [mut upper, upper_end, lower_end] =
            [row - 1, row, row + 1].map(|row| self.first_runs[row]);
        let mut lower = upper_end;
        while upper < upper_end && lower < lower_end {
            let above = self.runs[upper as usize].cols.clone();
            let below = self.runs[lower as usize].cols.clone();
            if above.start.max(below.start) < above.end.min(below.end) {
                let link = self.links.len() as u32;
                self.links.push([upper, lower]);
                for (side, run) in [upper, lower].into_iter().enumerate() {
                    let links = &mut self.runs[run as usize].links[side];
                    *links = link - links.len() as u32..link + 1;
                }
                let roots = [self.root(upper), self.root(lower)];
                self.parents[roots[0].max(roots[1])] = roots[0].min(roots[1]) as u32;
            }
            upper += u32::from(above.end <= below.end);
            lower += u32::from(above.end >= below.end);
        }
    }

    fn root(&mut self, run: u32) -> usize {
        let mut run = run as usize;
        while self.parents[run] as usize != run {
            self.parents[run] = self.parents[self.parents[run] as usize];
            run = self.parents[run] as usize;
        }
        run
    }

    fn keep_common_regions(&mut self, robots: &[Cell]) {
        // A parent comes before its children, so one pass points every run at its root.
        for run in 0..self.runs.len() {
            self.parents[run] = self.parents[self.parents[run] as usize];
        }
        let mut arrivals = std::mem::take(&mut self.arrivals);
        refill(&mut arrivals, self.runs.len(), 0);
        for (earlier, &robot) in (0..).zip(robots) {
            for (run, _) in self.entrances(robot) {
                let count = &mut arrivals[self.parents[run] as usize];
                *count += u32::from(*count == earlier);
            }
        }
        for (run, &root) in self.runs.iter_mut().zip(&self.parents) {
            run.is_kept = arrivals[root as usize] as usize == robots.len();
        }
        self.arrivals = arrivals;
    }

    /// The cells that a robot's routes start from, with their runs: its own cell, or if robots
    /// block, the open cells beside it.
    pub fn entrances(&self, robot: Cell) -> impl Iterator<Item = (usize, Cell)> {
        let own = self.run_at(robot);
        let beside = Move::ALL.into_iter().take(if own.is_some() { 0 } else { 4 });
        let beside = beside.map(move |step| step.apply(robot));
        let beside = beside.filter_map(|cell| Some((self.run_at(cell)?, cell)));
        own.map(|run| (run, robot)).into_iter().chain(beside)
    }

    pub fn run_at(&self, Cell { row, col }: Cell) -> Option<usize> {
        let (&first, &end) = self.first_runs.get(row..)?.iter().next_tuple()?;
        let runs = &self.runs[first as usize..end as usize];
        let nth = runs.partition_point(|run| run.cols.end as usize <= col);
        (runs.get(nth)?.cols.start as usize <= col).then_some(first as usize + nth)
    }
}
