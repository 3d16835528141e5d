//! The best meeting by sliding one search over the cells that might be best.
//!
//! The tour follows a tree outwards from a good guess. A step changes the sum by at most 1 for each
//! robot, so a branch is skipped if it is too short to get down to the best sum so far. Threads each
//! slide a search of their own, and keep out of each other's branches while they can.

mod cut;
mod faces;
mod tree;

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

use super::floor::{Attempt, COPY_BYTES_PER_CELL, GaveUp, Meeting};
use super::plain::Plain;
use crate::grid::Grid;
use crate::threads::run_each;
use cut::MovingSource;
use faces::Faces;
use tree::{Dart, Tree};

/// Marks the height of a branch that some walk is in. Threads may race for a branch and both tour
/// it, which costs time and nothing else.
const ENTERED: u32 = 1 << 31;

/// The cells of a tour that are worth starting a thread for.
const CELLS_PER_THREAD: usize = 20_000;

/// Following one link, in units of work.
const LINK_WORK: usize = 10;

/// Moving the source, apart from the links.
const MOVE_WORK: usize = 40;

/// The share of its rival's work that a tour may use before it has anything to show.
const HEAD_START: usize = 10;

/// About the work of touring `listed` of a floor's cells: finding the faces, and then one cut for
/// each step, whose length grows with the floor's side.
pub fn expected_work(cells: usize, listed: usize) -> usize {
    (27 * cells).saturating_add(listed.saturating_mul(9 * cells.isqrt()))
}

/// A tour to make.
pub struct Itinerary<I> {
    /// The fenced cell to start from, which some robot can reach.
    pub start: usize,
    /// The fenced cells that might be best, unless any might.
    pub listed: Option<I>,
    /// The work of the method that would take over.
    pub rival_work: usize,
    pub threads: usize,
}

/// The best meeting among the listed cells, if the robots can meet at all.
pub fn best_on_tour(
    tiles: &Grid<u8>,
    plain: &mut Plain,
    itinerary: Itinerary<impl Iterator<Item = usize>>,
) -> Attempt {
    let distances = plain.distances(itinerary.start);
    if !plain.has_found_every_robot() {
        return Ok(None);
    }
    let tree = Tree::grow(plain, itinerary.start, &distances);
    let (faces, links) = Faces::find(&tree, &distances, tiles.stride());
    let search = MovingSource::new(&tree, links);
    let mut heights = distances;
    heights.fill(itinerary.listed.is_none().into());
    itinerary.listed.into_iter().flatten().for_each(|index| heights[index] = 1);
    let mut stops = 1;
    for &index in plain.region()[1..].iter().rev() {
        let height = heights[index as usize];
        let parent = tree.head(tree.up(index as usize));
        heights[parent] = heights[parent].max(height + u32::from(height > 0));
        stops += usize::from(height > 0);
    }
    let first = Meeting { sum: tree.sum, cell: tiles.fenced_cell(itinerary.start) };
    let tour = Tour {
        tiles,
        tree,
        faces,
        heights: heights.into_iter().map(AtomicU32::new).collect(),
        least: AtomicU64::new(first.sum),
        rival_work: itinerary.rival_work,
        stops,
    };
    let threads = itinerary.threads.min(plain.region().len() / CELLS_PER_THREAD);
    let threads = threads.min(COPY_BYTES_PER_CELL * tiles.values().len() / search.bytes());
    let mut walks = vec![(search, Ok(first)); threads.max(1)];
    run_each(&mut walks, itinerary.threads, |(search, best)| *best = tour.walk(search, first));
    walks.into_iter().try_fold(first, |best, (_, found)| Ok(best.min(found?))).map(Some)
}

struct Tour<'a> {
    tiles: &'a Grid<u8>,
    tree: Tree,
    faces: Faces,
    /// For each cell, the steps from its parent to the deepest listed cell on or below it, or 0
    /// once there is nothing left to tour there.
    heights: Vec<AtomicU32>,
    /// The least sum that any walk has found.
    least: AtomicU64,
    rival_work: usize,
    /// The cells that it comes to if it skips none. It moves down to each, and back up.
    stops: usize,
}

impl Tour<'_> {
    /// Tours what is not finished, from the root, and improves on `best`.
    fn walk(&self, search: &mut MovingSource, mut best: Meeting) -> Result<Meeting, GaveUp> {
        let tree = &self.tree;
        let robots = u64::from(tree.robots[tree.root]);
        let mut here = tree.root;
        let mut source = tree.root;
        // The sums at the cells from the root to here.
        let mut sums = vec![tree.sum];
        let mut done = 0;
        while let Some(&sum) = sums.last() {
            let Some(step) = self.next_step(here, sum) else {
                self.heights[here].store(0, Relaxed);
                sums.pop();
                here = if sums.is_empty() { here } else { tree.head(tree.up(here)) };
                continue;
            };
            // Give up if, at the rate so far, the rest alone would take longer than the rival.
            done += 1;
            let overrun = (LINK_WORK * search.work + MOVE_WORK * done)
                .saturating_sub(self.rival_work / HEAD_START);
            if overrun as f64 * (2 * self.stops).saturating_sub(done) as f64
                > self.rival_work as f64 * done as f64
            {
                return Err(GaveUp);
            }
            // The source backs up only now, which spares it the last way home.
            while source != here {
                search.slide(tree.up(source), tree, &self.faces);
                source = tree.head(tree.up(source));
                done += 1;
            }
            here = tree.head(step);
            source = here;
            self.heights[here].fetch_or(ENTERED, Relaxed);
            let nearer = search.slide(step, tree, &self.faces) as u64;
            let sum = sum + robots - 2 * nearer;
            sums.push(sum);
            if sum <= self.least.load(Relaxed) {
                self.least.fetch_min(sum, Relaxed);
                best = best.min(Meeting { sum, cell: self.tiles.fenced_cell(here) });
            }
        }
        Ok(best)
    }

    /// The step to the most promising child of a cell whose sum is `sum`.
    fn next_step(&self, here: usize, sum: u64) -> Option<Dart> {
        let tree = &self.tree;
        let robots = u64::from(tree.robots[tree.root]);
        let gap = sum.saturating_sub(self.least.load(Relaxed)).max(1);
        let children = (0..4).map(|way| Dart::new(here, way)).filter(|&dart| tree.leads_down(dart));
        let heights = children.map(|dart| (dart, self.heights[tree.head(dart)].load(Relaxed)));
        let hopeful = heights.filter(|&(_, height)| robots * u64::from(height % ENTERED) >= gap);
        let promise =
            |&(dart, height): &(Dart, u32)| (height < ENTERED, tree.robots[tree.head(dart)]);
        hopeful.max_by_key(promise).map(|(dart, _)| dart)
    }
}
