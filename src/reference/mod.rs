//! One textbook solver for each problem, on flat slices and with nothing but `std`.
//!
//! They share no code with the fast methods, and do three jobs: the tests' oracle, the benchmark's
//! baseline, and the body of each short submission. So they are cut into pieces, which are laid end
//! to end here just as a submission lays those that it needs.

/// The cheapest route over a grid of costs, by Dijkstra's method.
pub mod obstacle {
    mod small {
        include!("pieces/dijkstra.rs");
        include!("pieces/buckets.rs");
        use super::super::with_border;
    }

    mod large {
        include!("pieces/dijkstra.rs");
        include!("pieces/heap.rs");
        use super::super::with_border;
    }

    /// The least sum of costs on a route from the first cell to the last, both included.
    /// `costs` holds the rows one after another.
    pub fn cheapest_cost(costs: &[u32], cols: usize) -> u64 {
        between(costs, cols, 0, costs.len() - 1).expect("no cell is blocked")
    }

    /// The same between any two indices, round cells that cost `u32::MAX`.
    pub(crate) fn between(costs: &[u32], cols: usize, start: usize, goal: usize) -> Option<u64> {
        if costs[start] == u32::MAX {
            None
        } else if costs.iter().fold(0, |bits, &cost| bits | cost) < 256 {
            small::dijkstra(costs, cols, start, goal, small::Queue::new(costs))
        } else {
            large::dijkstra(costs, cols, start, goal, large::Queue::default())
        }
    }
}

/// The shortest route that steps onto at most K walls, by Hadlock's search.
pub mod wall_break {
    include!("pieces/hadlock.rs");
}

/// The cell that every robot reaches with the least sum of distances, by a search from each robot.
pub mod merge_point {
    include!("pieces/meeting.rs");

    /// The least sum, with the row and column of the first cell that has it. `tiles` holds the rows one
    /// after another: 0 is open, 1 a robot and 2 blocked. If `robots_block`, no robot may enter
    /// another's cell, or meet on its own.
    pub fn best_meeting(
        tiles: &[u8],
        cols: usize,
        robots_block: bool,
    ) -> Option<(u64, usize, usize)> {
        let grid = super::with_border(tiles, cols, 2);
        let robots: Vec<usize> = (0..grid.len()).filter(|&cell| grid[cell] == 1).collect();
        let usable = grid.iter().map(|&tile| tile == 0 || tile == 1 && !robots_block).collect();
        let (sum, cell) = least_sum(usable, cols + 1, &robots)?;
        Some((sum, cell / (cols + 1) - 1, cell % (cols + 1)))
    }
}

include!("pieces/border.rs");
