//! The best meeting by sliding one search over the cells that might be best.
//!
//! The tour follows a tree outwards from a good guess. A step changes the sum by at most 1 for each
//! robot, so a branch is skipped if it is too short to get down to the best sum so far. Threads each
//! slide a search of their own, and keep out of each other's branches while they can.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

use super::cut::{Faces, Slider};
use super::plain::Plain;
use super::tree::{Dart, Tree};
use super::Meeting;
use crate::grid::Grid;

/// Marks the height of a branch that some walk is in. Threads may race for a branch and both tour
/// it, which costs time and nothing else.
const ENTERED: u32 = 1 << 31;

/// About the work of touring `listed` cells, in the units of a search by bits.
pub fn tour_work(tiles: &Grid<u8>, listed: usize) -> usize {
    let cells = tiles.values().len() as f64;
    (9.0 * cells + 3.0 * cells.sqrt() * listed as f64) as usize
}

/// The best meeting among the `listed` fenced cells. Every robot must be able to reach `start`.
pub fn best_on_tour(
    tiles: &Grid<u8>,
    plain: &mut Plain,
    start: usize,
    listed: impl Iterator<Item = usize>,
    threads: usize,
) -> Meeting {
    let (tree, distances) = Tree::grow(plain, start);
    let (mut slider, faces) = Slider::new(&tree, &distances, tiles.stride());
    let mut heights = distances;
    heights.fill(0);
    listed.for_each(|index| heights[index] = 1);
    for &index in plain.region()[1..].iter().rev() {
        let (height, parent) = (heights[index as usize], tree.head(tree.up(index as usize)));
        heights[parent] = heights[parent].max(height + u32::from(height > 0));
    }
    let heights = heights.into_iter().map(AtomicU32::new).collect();
    let mut best = Meeting { sum: tree.sum, cell: tiles.fenced_cell(start) };
    let tour = Tour { tiles, tree, faces, heights, least: AtomicU64::new(best.sum) };
    #[cfg(not(submission))]
    super::crew::share_tour(
        &tour,
        &mut slider,
        &mut best,
        threads.min(plain.region().len() / super::crew::TOUR_SHARE),
    );
    tour.walk(&mut slider, &mut best);
    best
}

pub struct Tour<'a> {
    pub tiles: &'a Grid<u8>,
    tree: Tree,
    faces: Faces,
    /// For each cell, the steps from its parent to the deepest listed cell on or below it, or 0
    /// once there is nothing left to tour there.
    heights: Vec<AtomicU32>,
    /// The least sum that any walk has found.
    least: AtomicU64,
}

impl Tour<'_> {
    /// Tours what is not finished, from the root, and improves `best`.
    pub fn walk(&self, slider: &mut Slider, best: &mut Meeting) {
        let (tree, robots) = (&self.tree, self.tree.robots[self.tree.root]);
        let (mut here, mut source, mut sums) = (tree.root, tree.root, vec![tree.sum]);
        while let Some(&sum) = sums.last() {
            let Some(step) = self.next_step(here, sum) else {
                self.heights[here].store(0, Relaxed);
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
            self.heights[here].fetch_or(ENTERED, Relaxed);
            let nearer = slider.slide(step, tree, &self.faces) as u64;
            let sum = sum + u64::from(robots) - 2 * nearer;
            sums.push(sum);
            if sum <= self.least.load(Relaxed) {
                self.least.fetch_min(sum, Relaxed);
                *best = Meeting { sum, cell: self.tiles.fenced_cell(here) }.min(*best);
            }
        }
    }

    /// The step to the most promising child of a cell whose sum is `sum`.
    fn next_step(&self, here: usize, sum: u64) -> Option<Dart> {
        let (tree, robots) = (&self.tree, u64::from(self.tree.robots[self.tree.root]));
        let gap = sum.saturating_sub(self.least.load(Relaxed)).max(1);
        let children = (0..4).map(|way| Dart::new(here, way)).filter(|&dart| tree.leads_down(dart));
        let heights = children.map(|dart| (dart, self.heights[tree.head(dart)].load(Relaxed)));
        let hopeful = heights.filter(|&(_, height)| robots * u64::from(height % ENTERED) >= gap);
        Some(
            hopeful
                .max_by_key(|&(dart, height)| (height < ENTERED, tree.robots[tree.head(dart)]))?
                .0,
        )
    }
}
