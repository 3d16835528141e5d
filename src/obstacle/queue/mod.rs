//! The cheapest route by Dijkstra's method, for what a sweep is bad at. It stops at the goal.
//!
//! Costs sit on cells, so the first route to enter a cell is the cheapest, and each cell is queued
//! once. Several cells are expanded at a time, with no branch that depends on the grid: every
//! neighbour is written down, and counted only if it is new. With small costs those cells share a
//! label, and with large ones they seldom do, so each kind has a queue of its own.

mod heap;
mod levels;
mod runs;

use super::Ends;
use crate::grid::{Cells, Grid};
use crate::vector::lanes::Lane;

#[derive(Default)]
pub struct Queues {
    narrow: levels::Search,
    wide: runs::Search,
}

impl Queues {
    /// The cheapest cost, if there is a route. Calls `on_step(cell, way, is_first)` for each step that
    /// it tries, where `cell` is an index into the fenced grid, and `is_first` if the step enters it.
    pub fn search(
        &mut self,
        costs: &Cells,
        ends: Ends,
        on_step: impl FnMut(usize, usize, bool),
    ) -> Option<u64> {
        let before_goal = match costs.is_wide() {
            true => self.wide.run(&costs.wide, ends, on_step),
            false => self.narrow.run(&costs.narrow, ends, on_step),
        };
        Some(before_goal? + u64::from(costs.at(ends.end)))
    }
}

/// Fills `unentered` with the fenced costs, and gives the start and the goal as indices into it. The
/// start is entered: like the fence and a blocked cell, such a cell holds `MAX`.
fn begin<C: Lane>(costs: &Grid<C>, ends: Ends, unentered: &mut Vec<C>) -> [usize; 2] {
    costs.fence(unentered, C::MAX, |cost| cost);
    unentered[costs.fenced_index(ends.start)] = C::MAX;
    [ends.start, ends.end].map(|cell| costs.fenced_index(cell))
}
