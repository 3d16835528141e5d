//! A grid that is filled cell by cell.

use super::{Grid, Size};

pub trait Sink {
    /// Empties it, and keeps its memory.
    fn restart(&mut self);
    /// The cells so far, while each fits a byte.
    fn bytes(&mut self) -> Option<&mut Grid<u8>>;
    fn append(&mut self, values: &[u32]);
    /// Gives the cells their shape.
    fn complete(&mut self, size: Size);
}

impl Sink for Grid<u8> {
    fn restart(&mut self) {
        self.clear();
    }

    fn bytes(&mut self) -> Option<&mut Grid<u8>> {
        Some(self)
    }

    fn append(&mut self, values: &[u32]) {
        self.extend(values, |value| value as u8);
    }

    fn complete(&mut self, size: Size) {
        self.finish(size);
    }
}
