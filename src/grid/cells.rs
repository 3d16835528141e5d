//! A grid that is filled cell by cell, and widens its values only if it has to.

use super::{Cell, Grid, Size};
use crate::vector::lanes::Lane;

/// Values in the narrowest type that holds them all. Bytes are quicker to sweep and to search.
/// The highest value of each type is kept for [`super::BLOCKED`], so a cost of 255 is wide.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cells {
    pub narrow: Grid<u8>,
    /// Unless this is empty, it holds the values, and `narrow` is only spare memory.
    pub wide: Grid<u32>,
}

impl Cells {
    pub fn of(grid: &Grid<u32>) -> Self {
        let mut cells = Self::default();
        cells.append(grid.values());
        cells.finish(grid.size());
        cells
    }

    pub fn is_wide(&self) -> bool {
        self.wide.len > 0
    }

    pub fn count(&self) -> usize {
        self.narrow.len + self.wide.len
    }

    pub fn size(&self) -> Size {
        if self.is_wide() { self.wide.size() } else { self.narrow.size() }
    }

    pub fn at(&self, cell: Cell) -> u32 {
        if self.is_wide() { self.wide[cell] } else { self.narrow[cell].to_lane() }
    }

    /// Empties it, and keeps its memory.
    pub fn clear(&mut self) {
        self.narrow.clear();
        self.wide.clear();
    }

    /// The values so far, while each fits a byte.
    pub fn bytes(&mut self) -> Option<&mut Grid<u8>> {
        (!self.is_wide()).then_some(&mut self.narrow)
    }

    #[inline(always)]
    pub fn append(&mut self, values: &[u32]) {
        if !self.is_wide() {
            // Adding one wraps a blocked cell round to 0.
            if values.iter().fold(0, |bits, &value| bits | value.wrapping_add(1)) <= 255 {
                return self.narrow.extend(values, |value| value as u8);
            }
            self.wide.extend(self.narrow.values(), Lane::to_lane);
            self.narrow.clear();
        }
        self.wide.extend(values, |value| value);
    }

    /// Gives the values their shape.
    pub fn finish(&mut self, size: Size) {
        match self.bytes() {
            Some(narrow) => narrow.finish(size),
            None => self.wide.finish(size),
        }
    }
}
