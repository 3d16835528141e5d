//! The cheapest route by Dijkstra's method, for grids that a sweep is bad at.
//!
//! Costs sit on cells, so the first route to enter a cell is the cheapest, and each cell is queued
//! once. The cells of the lowest label are expanded with no branch that depends on the grid: every
//! neighbour is written to two lists, and counted in the one where it belongs, if any.

use std::mem::replace;

use super::frontier::{Buckets, Frontier, RadixHeap};
use super::Costs;
use crate::grid::{neighbours, visit_neighbours, Grid};
use crate::vector::lanes::Lane;

#[derive(Default)]
pub struct Queues {
    narrow: Search<u8, Buckets>,
    wide: Search<u32, RadixHeap>,
}

impl Queues {
    /// The cheapest cost. Calls `on_step(cell, way, is_first)` for each step that the search tries,
    /// where `cell` is an index into the fenced grid, and `is_first` if the step enters it.
    pub fn search(&mut self, costs: &Costs, on_step: impl FnMut(usize, usize, bool)) -> u64 {
        if costs.is_wide() {
            self.wide.run(&costs.wide, on_step)
        } else {
            self.narrow.run(&costs.narrow, on_step)
        }
    }
}

/// Cells that are expanded between two looks at the goal.
const BATCH: usize = 32;

#[derive(Default)]
struct Search<C, F> {
    /// The cost of each fenced cell not yet entered, and `MAX` elsewhere.
    unentered: Vec<C>,
    frontier: F,
    /// Cells of the lowest label, followed by spare room.
    level: Vec<u32>,
}

impl<C: Lane, F: Frontier> Search<C, F> {
    fn run(&mut self, costs: &Grid<C>, mut entered: impl FnMut(usize, usize, bool)) -> u64 {
        costs.fence(&mut self.unentered, C::MAX, |cost| cost);
        let Self { unentered, frontier, level } = self;
        let (unentered, stride) = (&mut unentered[..], costs.stride());
        let goal = unentered.len() - 2;
        let goal_cost = u64::from(unentered[goal].into());
        frontier.clear();
        frontier.push(0, replace(&mut unentered[0], C::MAX).into());
        let (mut label, mut head, mut len) = (0, 0, 0);
        let mut dearer = [(0, C::MAX); 4 * BATCH];
        while unentered[goal] != C::MAX {
            if head == len {
                level.clear();
                (label, head) = (frontier.pop(level), 0);
                len = level.len();
            }
            if head + 1 == len && head >= BATCH {
                level.truncate(len);
                follow_corridor(unentered, stride, level, &mut entered);
                len = level.len();
            }
            level.resize(level.len().max(len + dearer.len()), 0);
            let (level, end, mut count) = (&mut level[..], head + BATCH, 0);
            while head < len.min(end) {
                let cell = level[head] as usize;
                head += 1;
                visit_neighbours(
                    cell,
                    stride,
                    #[inline(always)]
                    |way, next| {
                        let Some(cost) = unentered.get_mut(next) else { return };
                        let cost = replace(cost, C::MAX);
                        (level[len], dearer[count % (4 * BATCH)]) =
                            (next as u32, (next as u32, cost));
                        len += usize::from(cost == C::default());
                        count += usize::from((cost != C::default()) & (cost != C::MAX));
                        entered(next, way, cost != C::MAX);
                    },
                );
            }
            dearer[..count].iter().for_each(|&(cell, cost)| frontier.push(cell, cost.into()));
        }
        label + goal_cost
    }
}
pub fn follow_corridor<C: Lane>(
    unentered: &mut [C],
    stride: usize,
    level: &mut Vec<u32>,
    mut entered: impl FnMut(usize, usize, bool),
) {
    let mut cell = level[level.len() - 1] as usize;
    while let Some((way, next)) = neighbours(cell, stride)
        .into_iter()
        .enumerate()
        .find(|&(_, next)| unentered.get(next) == Some(&C::default()))
    {
        let step = next.wrapping_sub(cell);
        while let Some(cost) =
            unentered.get_mut(cell.wrapping_add(step)).filter(|cost| **cost == C::default())
        {
            *cost = C::MAX;
            entered(cell.wrapping_add(step), way, true);
            cell = cell.wrapping_add(step);
            level.push(cell as u32);
        }
    }
}
