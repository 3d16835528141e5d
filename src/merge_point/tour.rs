//! The best meeting by sliding one search over the cells that might be best.
//!
//! The tour follows a tree outwards from a good guess. A step changes the sum by at most 1 for each
//! robot, so a branch is skipped if it is too short to get down to the best sum so far. Threads each
//! slide a search of their own, and keep out of each other's branches while they can.

use std::sync::atomic::{AtomicU64, AtomicU8, Ordering::Relaxed};
use std::sync::Mutex;

use super::cut::{Faces, Slider};
use super::plain::Plain;
use super::tree::{Dart, Tree};
use super::{Crew, Meeting};
use crate::grid::{Cell, Grid};

/// The states of a branch, in the order that a thread prefers them. Threads may race for a
/// branch and both tour it, which costs time and nothing else.
const FINISHED: u8 = 0;
const ENTERED: u8 = 1;
const UNTOURED: u8 = 2;

/// Memory for the threads' searches, within the limit for a case.
const SLIDER_BYTES_PER_CELL: usize = 36;

/// Cells that are worth starting a thread for.
const THREAD_CELLS: usize = 20_000;

/// About the work of touring `listed` cells, in the units of a search by bits.
pub fn work(tiles: &Grid<u8>, listed: usize) -> usize {
    let cut = tiles.rows().min(tiles.cols());
    (10 * tiles.values().len()).saturating_add(listed.saturating_mul(cut))
}

/// The best meeting among the cells that are listed. Every robot must be able to reach `start`.
pub fn best(
    tiles: &Grid<u8>,
    plain: &mut Plain,
    start: Cell,
    is_listed: impl Fn(Cell) -> bool,
    crew: Crew,
) -> Meeting {
    let (tree, distances) = Tree::grow(plain, tiles.fenced_index(start));
    let (slider, faces) = Slider::new(&tree, &distances, tiles.stride());
    let mut heights = distances;
    heights.fill(0);
    tiles
        .cells()
        .filter(|&cell| is_listed(cell))
        .for_each(|cell| heights[tiles.fenced_index(cell)] = 1);
    for &index in plain.order()[1..].iter().rev() {
        let (height, parent) = (heights[index as usize], tree.head(tree.up(index as usize)));
        heights[parent] = heights[parent].max(height + u32::from(height > 0));
    }
    let tour = Tour {
        tiles,
        states: heights
            .iter()
            .map(|&height| AtomicU8::new(if height > 0 { UNTOURED } else { FINISHED }))
            .collect(),
        heights,
        least: AtomicU64::new(tree.sum),
        best: Mutex::new(Meeting { sum: tree.sum, cell: start }),
        tree,
        faces,
    };
    let affordable = SLIDER_BYTES_PER_CELL * tiles.values().len() / slider.bytes();
    let threads = crew.size.min(plain.order().len() / THREAD_CELLS).min(affordable).max(1);
    let sliders = Mutex::new(vec![slider; threads]);
    let take_slider = || sliders.lock().unwrap().pop().expect("each thread has one");
    (crew.run)(threads, &|| tour.walk(take_slider()));
    tour.best.into_inner().unwrap()
}

struct Tour<'a> {
    tiles: &'a Grid<u8>,
    tree: Tree,
    faces: Faces,
    /// For each cell, the steps from its parent to the deepest listed cell on or below it.
    heights: Vec<u32>,
    states: Vec<AtomicU8>,
    best: Mutex<Meeting>,
    /// The sum of `best`, to be read without its lock.
    least: AtomicU64,
}

impl Tour<'_> {
    fn walk(&self, mut slider: Slider) {
        let (tree, robots) = (&self.tree, self.tree.robots[self.tree.root]);
        let (mut here, mut source, mut sums) = (tree.root, tree.root, vec![tree.sum]);
        while let Some(&sum) = sums.last() {
            let Some(step) = self.next_step(here, sum) else {
                self.states[here].store(FINISHED, Relaxed);
                sums.pop();
                here = if sums.is_empty() { here } else { tree.head(tree.up(here)) };
                continue;
            };
            // The source backs up only now, which spares it the last way home.
            while source != here {
                slider.slide(tree.up(source), tree, &self.faces);
                source = tree.head(tree.up(source));
            }
            (here, source) = (tree.head(step), tree.head(step));
            self.states[here].fetch_min(ENTERED, Relaxed);
            let nearer = slider.slide(step, tree, &self.faces) as u64;
            sums.push(sum + u64::from(robots) - 2 * nearer);
            self.offer(here, sums[sums.len() - 1]);
        }
    }

    /// The step to the most promising child of a cell whose sum is `sum`.
    fn next_step(&self, here: usize, sum: u64) -> Option<Dart> {
        let (tree, robots) = (&self.tree, u64::from(self.tree.robots[self.tree.root]));
        let children = (0..4).map(|way| Dart::new(here, way)).filter(|&dart| tree.leads_down(dart));
        let hopeful = children.filter(|&dart| {
            sum <= self.least.load(Relaxed) + robots * u64::from(self.heights[tree.head(dart)])
        });
        let ranked = hopeful.map(|dart| (self.states[tree.head(dart)].load(Relaxed), dart));
        let open = ranked.filter(|&(state, _)| state != FINISHED);
        open.max_by_key(|&(state, dart)| (state, tree.robots[tree.head(dart)]))
            .map(|(_, dart)| dart)
    }

    fn offer(&self, index: usize, sum: u64) {
        if sum <= self.least.load(Relaxed) {
            let mut best = self.best.lock().unwrap();
            *best = Meeting { sum, cell: self.tiles.fenced_cell(index) }.min(*best);
            self.least.store(best.sum, Relaxed);
        }
    }
}
