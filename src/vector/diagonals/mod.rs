//! A grid's costs and labels, stored so that whole diagonals are relaxed at once.
//!
//! A cell's *label* is the cost of the best route to it that is known. To *relax* a cell is to offer
//! it a neighbour's label plus its own cost.
//!
//! A slice is a few vectors, and a strip's rows are dealt out to them in turn. With two vectors of
//! four lanes:
//!
//! ```text
//!     vector 0: rows 0 2 4 6      The rows above vector 1 are simply vector 0, so a slice
//!     vector 1: rows 1 3 5 7      needs one lane shift however many vectors it has.
//! ```
//!
//! Lanes that fall outside the grid cost the most that a lane can hold. Addition saturates, so they
//! never improve, whatever is offered to them, and no pass needs to know where the grid ends.

mod bases;
mod load;
mod pass;
pub mod sample;

use super::Isa;
use super::lanes::{Lane, Slice, Store};
use super::layout::Layout;
use crate::grid::Cell;
pub use bases::{Bases, STAGE};
pub use pass::{Backward, Changes, Detour, First, Forward, Pass};

/// The labels and costs of a grid, in lanes of type `T` and strips of height `H`.
pub struct Diagonals<'a, T, const H: usize> {
    slices: &'a mut [Slice<T, H>],
    pub layout: Layout,
    pub bases: Bases,
    pub isa: Isa,
}

impl<'a, T: Lane, const H: usize> Diagonals<'a, T, H> {
    /// Vectors in a slice's labels.
    pub const DEPTH: usize = H / T::COUNT;

    pub fn new(store: &'a mut Store, layout: Layout, isa: Isa) -> Self {
        let slices = store.view::<Slice<T, H>>(layout.len);
        slices[0].labels = [T::MAX; H];
        Self { slices, layout, bases: Bases::default(), isa }
    }

    /// The lane of a slice that holds a row.
    fn lane(row: usize) -> usize {
        row % Self::DEPTH * T::COUNT + row % H / Self::DEPTH
    }

    pub fn set_label(&mut self, Cell { row, col }: Cell, label: T) {
        self.slices[self.layout.slots(row / H).of(row + col)].labels[Self::lane(row)] = label;
    }
}

/// A look at the labels, whatever their lanes and strips are.
pub trait Labels {
    /// The label of a loaded cell, or `u64::MAX` if it is saturated.
    fn at(&self, cell: Cell) -> u64;
}

impl<T: Lane, const H: usize> Labels for Diagonals<'_, T, H> {
    fn at(&self, Cell { row, col }: Cell) -> u64 {
        let label = self.slices[self.layout.slots(row / H).of(row + col)].labels[Self::lane(row)];
        if label == T::MAX { u64::MAX } else { label.into() + self.bases.of(row + col) }
    }
}
