//! The search for large costs: a run of the lowest labels at a time, from a radix heap.
//!
//! A cell that a run enters may be due before the run's own later cells. Those then go back into the
//! heap, but that is rare, as costs are far larger than the gaps between labels.

use std::mem::replace;

use super::heap::{Entry, RadixHeap};
use super::{begin, Ends};
use crate::grid::{visit_neighbours, Grid};

/// The most cells in a run. On random costs, twice as many were no quicker.
const RUN: usize = 16;

#[derive(Default)]
pub struct Search {
    unentered: Vec<u32>,
    heap: RadixHeap,
}

impl Search {
    /// The label of the cell from which the goal is entered.
    pub fn run(
        &mut self,
        costs: &Grid<u32>,
        ends: Ends,
        mut on_step: impl FnMut(usize, usize, bool),
    ) -> Option<u64> {
        let [start, goal] = begin(costs, ends, &mut self.unentered);
        let unentered = &mut self.unentered[..];
        let heap = &mut self.heap;
        heap.clear();
        heap.push(Entry { label: costs[ends.start].into(), cell: start });
        let mut run = [Entry::default(); RUN];
        let mut entered = [Entry::default(); 4 * RUN];
        while unentered[goal] != u32::MAX {
            let mut count = 0;
            let mut due = u64::MAX;
            for &entry in heap.pop_run(&mut run)? {
                if entry.label > due || unentered[goal] == u32::MAX {
                    heap.push(entry);
                    continue;
                }
                heap.lowest = entry.label;
                visit_neighbours(
                    entry.cell,
                    costs.stride(),
                    #[inline(always)]
                    |way, cell| {
                        let Some(cost) = unentered.get_mut(cell) else { return };
                        let cost = replace(cost, u32::MAX);
                        let label = entry.label + u64::from(cost);
                        entered[count % (4 * RUN)] = Entry { label, cell };
                        count += usize::from(cost != u32::MAX);
                        due = due.min(label);
                        on_step(cell, way, cost != u32::MAX);
                    },
                );
            }
            entered[..count].iter().for_each(|&entry| heap.push(entry));
        }
        Some(heap.lowest)
    }
}
