//! A grid that is filled cell by cell, and widens its values only if it has to.

use super::{Grid, Size};

/// The highest value that is stored in a byte. A search needs 255 as a mark.
const MAX_NARROW: u32 = 254;

/// Values in the narrowest type that holds them all. Bytes are quicker to sweep and to search.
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
        if self.is_wide() {
            self.wide.size()
        } else {
            self.narrow.size()
        }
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

    #[inline]
    pub fn append(&mut self, values: &[u32]) {
        if !self.is_wide() {
            if values.iter().fold(0, |highest, &value| value.max(highest)) <= MAX_NARROW {
                return self.narrow.extend(values, |value| value as u8);
            }
            self.wide.extend(self.narrow.values(), u32::from);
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
