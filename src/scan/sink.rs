//! Where cells go as they are read.

use crate::grid::{Grid, Size};

pub trait Sink {
    /// Empties it, and keeps its memory.
    fn restart(&mut self);
    /// The cells so far, while each fits a byte.
    fn bytes(&mut self) -> Option<&mut Grid<u8>>;
    fn append(&mut self, value: u32);
    fn complete(&mut self, size: Size);
}

impl Sink for Grid<u8> {
    fn restart(&mut self) {
        self.clear();
    }

    fn bytes(&mut self) -> Option<&mut Grid<u8>> {
        Some(self)
    }

    #[inline]
    fn append(&mut self, value: u32) {
        self.push(value as u8);
    }

    fn complete(&mut self, size: Size) {
        self.finish(size);
    }
}
