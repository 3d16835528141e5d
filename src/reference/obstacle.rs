//! The cheapest route over a grid of costs, by Dijkstra's method.
//!
//! Cells are expanded in order of their label, the cost of the cheapest route to them. Costs sit on
//! cells, so every way into a cell pays the same for it: the first way in is the cheapest, and each
//! cell is queued just once.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Marks a cell that has been entered, or lies outside the grid.
const ENTERED: u32 = u32::MAX;

/// The least sum of costs on a route from the first cell to the last, both included.
/// `costs` holds the rows one after another.
pub fn cheapest_cost(costs: &[u32], cols: usize) -> u64 {
    // With a border round the grid, a cell's neighbours need no range check.
    let stride = cols + 1;
    let mut grid = vec![ENTERED; stride];
    for row in costs.chunks(cols) {
        grid.extend_from_slice(row);
        grid.push(ENTERED);
    }
    let goal = grid.len() - 2;
    grid.resize(grid.len() + stride, ENTERED);

    let mut queue = Queue::new(costs);
    queue.push(u64::from(grid[stride]), stride);
    grid[stride] = ENTERED;
    loop {
        let (label, cell) = queue.pop();
        if cell == goal {
            return label;
        }
        for &next in &[cell + 1, cell + stride, cell - 1, cell - stride] {
            if grid[next] != ENTERED {
                queue.push(label + u64::from(grid[next]), next);
                grid[next] = ENTERED;
            }
        }
    }
}

/// Cells by label.
enum Queue {
    /// Dial's ring. No label is more than one cost above the lowest, so with small costs each can
    /// have a bucket of its own.
    Ring {
        buckets: Vec<Vec<usize>>,
        lowest: u64,
    },
    Heap(BinaryHeap<Reverse<(u64, usize)>>),
}

impl Queue {
    fn new(costs: &[u32]) -> Queue {
        let highest = *costs.iter().max().expect("a grid has a cell") as usize;
        if highest < 256 {
            Queue::Ring { buckets: vec![Vec::new(); (highest + 1).next_power_of_two()], lowest: 0 }
        } else {
            Queue::Heap(BinaryHeap::new())
        }
    }

    fn push(&mut self, label: u64, cell: usize) {
        match self {
            Queue::Ring { buckets, .. } => {
                let bucket = label as usize & (buckets.len() - 1);
                buckets[bucket].push(cell);
            }
            Queue::Heap(heap) => heap.push(Reverse((label, cell))),
        }
    }

    /// A cell of the lowest label, with that label.
    fn pop(&mut self) -> (u64, usize) {
        match self {
            Queue::Ring { buckets, lowest } => loop {
                let bucket = *lowest as usize & (buckets.len() - 1);
                match buckets[bucket].pop() {
                    Some(cell) => return (*lowest, cell),
                    None => *lowest += 1,
                }
            },
            Queue::Heap(heap) => heap.pop().expect("the goal is always reached").0,
        }
    }
}
