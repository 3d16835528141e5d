//! A case of the problem.

use crate::grid::{BLOCKED, Cell, Cells, Grid, MAX_COST, Size};

/// A grid of costs, to be crossed from corner to corner.
#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    pub(super) costs: Cells,
}

impl Course {
    /// A course with a copy of the costs.
    ///
    /// # Panics
    ///
    /// As [`super::cheapest_cost`] does.
    pub fn new(grid: &Grid<u32>) -> Self {
        let highest = grid.values().iter().fold(0, |highest, &cost| highest.max(cost));
        assert!(
            grid.rows() > 0 && highest <= MAX_COST,
            "a course has costs, of at most {MAX_COST}"
        );
        Self { costs: Cells::of(grid) }
    }
}

/// A copy of a caller's costs, some of which may be blocked.
pub fn checked(grid: &Grid<u32>, Ends { start, end }: Ends) -> Cells {
    assert!(grid.contains(start) && grid.contains(end), "an endpoint is outside the grid");
    let is_valid = |all, &cost: &u32| all & (cost <= MAX_COST || cost == BLOCKED);
    assert!(grid.values().iter().fold(true, is_valid), "a cost is over {MAX_COST}");
    Cells::of(grid)
}

#[derive(Clone, Copy, PartialEq)]
pub struct Ends {
    pub start: Cell,
    pub end: Cell,
}

impl Ends {
    pub fn corners(costs: &Cells) -> Self {
        let Size { rows, cols } = costs.size();
        Self { start: Cell::new(0, 0), end: Cell::new(rows - 1, cols - 1) }
    }

    /// Whether either is. The sweep and the queue rely on this having been ruled out.
    pub fn are_blocked(self, costs: &Cells) -> bool {
        costs.at(self.start) == BLOCKED || costs.at(self.end) == BLOCKED
    }
}
