//! The cheapest route by Dijkstra's method, for what a sweep is bad at. It stops at the goal.
//!
//! Costs sit on cells, so the first route to enter a cell is the cheapest, and each cell is queued
//! once. The cells of the lowest label are expanded with no branch that depends on the grid: every
//! neighbour is written to two lists, and counted in the one where it belongs, if any. Where few cells
//! share a label, the frontier expands a run of labels in the same way.

use std::mem::{replace, take};
use std::ops::Range;

use super::Ends;
use super::frontier::{Buckets, Frontier, RadixHeap, Step};
use crate::grid::{Cells, Grid, neighbours, visit_neighbours};
use crate::vector::lanes::Lane;

/// Hears of each step that a search tries: the index of the fenced cell, the way into it, and whether
/// the step is the first to enter it.
pub trait OnStep: FnMut(usize, usize, bool) {}
impl<F: FnMut(usize, usize, bool)> OnStep for F {}

/// On random costs up to here, a bucket for each label is quicker than the heap.
const MEDIUM: usize = 1024;

#[derive(Default)]
pub struct Queues {
    narrow: Dijkstra<u8, Buckets<256>>,
    medium: Dijkstra<u16, Buckets<MEDIUM>>,
    wide: Dijkstra<u32, RadixHeap>,
}

impl Queues {
    /// The cheapest cost, if there is a route.
    pub fn search(&mut self, costs: &Cells, ends: Ends, on_step: impl OnStep) -> Option<u64> {
        // Adding one wraps a blocked cell round to 0.
        match costs.wide.values().iter().fold(0, |bits, cost| bits | cost.wrapping_add(1) as usize)
        {
            _ if !costs.is_wide() => self.narrow.run(&costs.narrow, ends, on_step),
            bits if bits < MEDIUM => self.medium.run(&costs.wide, ends, on_step),
            _ => self.wide.run(&costs.wide, ends, on_step),
        }
    }
}

/// A level of so few cells is likely to be in a corridor. There, branches are guessed right, and
/// let the processor run ahead.
const NARROW_LEVEL: usize = 3;

/// Cells that are expanded between two looks at the goal.
const BATCH: usize = 32;

/// Expanded cells that a level keeps before their room is used again, so that it stays in the cache.
const MOST_EXPANDED: usize = 1 << 10;

#[derive(Default)]
struct Dijkstra<C, F> {
    /// The cost of each fenced cell not yet entered, and `MAX` elsewhere, as on a blocked cell.
    unentered: Vec<C>,
    frontier: F,
    /// Cells of the lowest label, followed by spare room.
    level: Vec<u32>,
}

impl<C: Lane, F: Frontier> Dijkstra<C, F> {
    fn run(
        &mut self,
        costs: &Grid<impl Lane>,
        ends: Ends,
        mut on_step: impl OnStep,
    ) -> Option<u64> {
        costs.fence(&mut self.unentered, C::MAX, |cost| C::truncate(cost.as_u32()));
        let Self { unentered, frontier, level } = self;
        let stride = costs.stride();
        let start = costs.fenced_index(ends.start);
        let goal = costs.fenced_index(ends.end);
        let goal_cost: u64 = unentered[goal].into();
        frontier.clear();
        frontier.push(start as u32, replace(&mut unentered[start], C::MAX).as_u32());

        let mut waiting = 0..0;
        let mut dearer = [(0, 0); 4 * BATCH];
        while unentered[goal] != C::MAX {
            if waiting.is_empty() {
                let enter = |cell| {
                    let has_arrived = unentered[goal] == C::MAX;
                    (!has_arrived).then(|| enter_around(unentered, cell, stride, &mut on_step))
                };
                if frontier.expand_run(enter) {
                    continue;
                }
                waiting = 0..frontier.pop(level)?;
                if waiting.len() <= NARROW_LEVEL {
                    let cells = &level[take(&mut waiting)];
                    expand_narrow(unentered, stride, cells, frontier, &mut on_step);
                    continue;
                }
            } else if waiting.start >= MOST_EXPANDED.max(waiting.len()) {
                level.copy_within(waiting.clone(), 0);
                waiting = 0..waiting.len();
            }
            level.resize(level.len().max(waiting.end + 4 * BATCH), 0);
            let count = expand(unentered, stride, level, &mut waiting, &mut dearer, &mut on_step);
            dearer[..count].iter().for_each(|&(cell, cost)| frontier.push(cell, cost));
        }
        Some(frontier.lowest() + goal_cost)
    }
}

/// Enters a cell's neighbours, and gives each with the cost that it had.
#[inline(always)]
fn enter_around<C: Lane>(
    unentered: &mut [C],
    cell: u32,
    stride: usize,
    on_step: &mut impl OnStep,
) -> [Step; 4] {
    let around = neighbours(cell as usize, stride);
    std::array::from_fn(|way| {
        let Some(cost) = unentered.get_mut(around[way]) else { return (0, u32::MAX) };
        on_step(around[way], way, *cost != C::MAX);
        (around[way] as u32, replace(cost, C::MAX).to_lane())
    })
}

#[inline(always)]
fn expand_narrow<C: Lane>(
    unentered: &mut [C],
    stride: usize,
    cells: &[u32],
    frontier: &mut impl Frontier,
    on_step: &mut impl OnStep,
) {
    for &cell in cells {
        visit_neighbours(
            cell as usize,
            stride,
            #[inline(always)]
            |way, next| {
                if let Some(cost) = unentered.get_mut(next).filter(|cost| **cost != C::MAX) {
                    frontier.push(next as u32, replace(cost, C::MAX).as_u32());
                    on_step(next, way, true);
                }
            },
        );
    }
}

/// Expands a batch of the `waiting` cells of a level. Free neighbours join those, and the others go
/// to `dearer` with their costs. Returns how many did.
#[inline(always)]
fn expand<C: Lane>(
    unentered: &mut [C],
    stride: usize,
    level: &mut [u32],
    waiting: &mut Range<usize>,
    dearer: &mut [Step; 4 * BATCH],
    on_step: &mut impl OnStep,
) -> usize {
    let mut count = 0;
    let end = waiting.start + BATCH;
    while waiting.start < waiting.end.min(end) {
        let cell = level[waiting.start] as usize;
        waiting.start += 1;
        let first = waiting.end;
        let free = &mut level[first..first + 4];
        visit_neighbours(
            cell,
            stride,
            #[inline(always)]
            |way, next| {
                let Some(cost) = unentered.get_mut(next) else { return };
                let cost: u32 = replace(cost, C::MAX).as_u32();
                free[(waiting.end - first) % 4] = next as u32;
                waiting.end += usize::from(cost == 0);
                dearer[count % (4 * BATCH)] = (next as u32, cost);
                count += usize::from((1..C::MAX.as_u32()).contains(&cost));
                on_step(next, way, cost != C::MAX.as_u32());
            },
        );
    }
    count
}
