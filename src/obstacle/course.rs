//! A case of the problem: a grid of costs.

use crate::grid::{Grid, Sink, Size, MAX_COST};

/// The highest cost that is stored in a byte. The queue needs 255 as a mark.
const MAX_NARROW_COST: u32 = 254;

/// A grid of costs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Course {
    pub(crate) costs: Costs,
    /// What a judge leaves out of the answer, as when the first cell is free.
    pub(crate) rebate: u32,
    /// What a route has to cost less than, for a judge to count it as an answer.
    pub(crate) health: Option<u64>,
}

impl Course {
    /// A course with a copy of the costs.
    ///
    /// # Panics
    ///
    /// If a cost is over [`MAX_COST`].
    pub fn new(grid: &Grid<u32>) -> Self {
        assert!(highest(grid.values()) <= MAX_COST, "a cost is at most {MAX_COST}");
        let mut course = Self::default();
        course.costs.append(grid.values());
        course.costs.complete(grid.size());
        course
    }

    /// The costs, for a reader to overwrite. The last case's rules go.
    pub(crate) fn refill(&mut self) -> &mut Costs {
        self.rebate = 0;
        self.health = None;
        &mut self.costs
    }
}

/// Costs in the narrowest type that holds them all. Bytes are quicker to sweep and to search.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Costs {
    pub narrow: Grid<u8>,
    /// Unless this is empty, it holds the costs, and `narrow` is only spare memory.
    pub wide: Grid<u32>,
}

impl Costs {
    pub fn is_wide(&self) -> bool {
        !self.wide.values().is_empty()
    }
}

impl Sink for Costs {
    fn restart(&mut self) {
        self.narrow.clear();
        self.wide.clear();
    }

    fn bytes(&mut self) -> Option<&mut Grid<u8>> {
        (!self.is_wide()).then_some(&mut self.narrow)
    }

    /// Widens the costs so far if it has to.
    #[inline]
    fn append(&mut self, costs: &[u32]) {
        if !self.is_wide() {
            if highest(costs) <= MAX_NARROW_COST {
                return self.narrow.extend(costs, |cost| cost as u8);
            }
            self.wide.extend(self.narrow.values(), u32::from);
            self.narrow.clear();
        }
        self.wide.extend(costs, |cost| cost);
    }

    fn complete(&mut self, size: Size) {
        if self.is_wide() {
            self.wide.finish(size);
        } else {
            self.narrow.finish(size);
        }
    }
}

fn highest(costs: &[u32]) -> u32 {
    costs.iter().fold(0, |highest, &cost| cost.max(highest))
}
