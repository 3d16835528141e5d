//! What the three problems have in common, so that one batch loop serves them all.

use crate::grid::Cell;

/// The answer to a case, before any format words it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The least cost, moves or sum.
    pub value: u64,
    /// The meeting cell, for the problem that has one.
    pub cell: Option<Cell>,
}

/// One case of a problem. The default is an empty case for a reader to fill, and cannot be solved.
pub trait Problem: Default {
    /// Memory that is reused from case to case.
    type Solver: Default;

    /// The answer, if there is one.
    fn answer(&self, solver: &mut Self::Solver) -> Option<Answer>;

    /// The number of cells in the grid.
    fn cells(&self) -> usize;
}
