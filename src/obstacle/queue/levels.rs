//! The search for costs that fit a byte: a level at a time, from Dial's ring of buckets.

use std::mem::{replace, take};
use std::ops::Range;

use super::{begin, Ends};
use crate::grid::{visit_neighbours, Grid};

/// A level of so few cells is likely to be in a corridor. There, branches are guessed right, and
/// let the processor run ahead.
const NARROW_LEVEL: usize = 3;

/// Cells that are expanded between two looks at the goal.
const BATCH: usize = 32;

/// Expanded cells that a level keeps before their room is used again, so that it stays in the cache.
const MOST_EXPANDED: usize = 1 << 10;

#[derive(Default)]
pub struct Search {
    unentered: Vec<u8>,
    /// The cells that wait, in a bucket for each value of a label's low byte.
    ring: Vec<Vec<u32>>,
    /// Cells of the lowest label, followed by spare room.
    level: Vec<u32>,
}

impl Search {
    /// The label of the cell from which the goal is entered.
    pub fn run(
        &mut self,
        costs: &Grid<u8>,
        ends: Ends,
        mut on_step: impl FnMut(usize, usize, bool),
    ) -> Option<u64> {
        let Self { unentered, ring, level } = self;
        let [start, goal] = begin(costs, ends, unentered);
        ring.resize(256, Vec::new());
        let ring = &mut ring[..256];
        ring.iter_mut().for_each(Vec::clear);
        let bucket = |label: u64, cost: u8| usize::from((label as u8).wrapping_add(cost));
        let mut lowest = 0;
        ring[bucket(lowest, costs[ends.start])].push(start as u32);

        let mut waiting = 0..0;
        let mut dearer = [(0, 0); 4 * BATCH];
        while unentered[goal] != u8::MAX {
            if waiting.is_empty() {
                lowest =
                    (lowest..lowest + 256).find(|&label| !ring[bucket(label, 0)].is_empty())?;
                waiting = drain(&mut ring[bucket(lowest, 0)], level);
                if waiting.len() <= NARROW_LEVEL {
                    for &cell in &level[take(&mut waiting)] {
                        visit_neighbours(
                            cell as usize,
                            costs.stride(),
                            #[inline(always)]
                            |way, next| {
                                if let Some(cost @ 0..=254) = unentered.get_mut(next) {
                                    ring[bucket(lowest, replace(cost, u8::MAX))].push(next as u32);
                                    on_step(next, way, true);
                                }
                            },
                        );
                    }
                    continue;
                }
            } else if waiting.start >= MOST_EXPANDED.max(waiting.len()) {
                level.copy_within(waiting.clone(), 0);
                waiting = 0..waiting.len();
            }
            level.resize(level.len().max(waiting.end + 4 * BATCH), 0);
            let count =
                expand(unentered, costs.stride(), level, &mut waiting, &mut dearer, &mut on_step);
            dearer[..count].iter().for_each(|&(cell, cost)| ring[bucket(lowest, cost)].push(cell));
        }
        Some(lowest)
    }
}

/// Moves a bucket's cells to the front of `level`, which never shrinks, and returns their places.
#[inline(always)]
fn drain(bucket: &mut Vec<u32>, level: &mut Vec<u32>) -> Range<usize> {
    let count = bucket.len();
    level.resize(level.len().max(count), 0);
    match bucket[..] {
        // In a corridor, a call to copy memory would take longer than the search.
        [cell] => level[0] = cell,
        _ => level[..count].copy_from_slice(bucket),
    }
    bucket.clear();
    0..count
}

/// Expands a batch of the `waiting` cells of a level. Free neighbours join those, and the others go
/// to `dearer` with their costs. Returns how many did.
#[inline(always)]
fn expand(
    unentered: &mut [u8],
    stride: usize,
    level: &mut [u32],
    waiting: &mut Range<usize>,
    dearer: &mut [(u32, u8); 4 * BATCH],
    on_step: &mut impl FnMut(usize, usize, bool),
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
                let cost = replace(cost, u8::MAX);
                free[(waiting.end - first) % 4] = next as u32;
                waiting.end += usize::from(cost == 0);
                dearer[count % (4 * BATCH)] = (next as u32, cost);
                count += usize::from((1..u8::MAX).contains(&cost));
                on_step(next, way, cost != u8::MAX);
            },
        );
    }
    count
}
