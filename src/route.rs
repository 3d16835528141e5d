//! A route over a grid.

use std::fmt;

use crate::grid::{Cell, Move};

/// A first cell and the moves from it. It displays as the moves' letters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    /// The first cell.
    pub start: Cell,
    /// The moves, in order.
    pub moves: Vec<Move>,
}

impl Route {
    /// Every cell on the route, both ends included.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let later = self.moves.iter().scan(self.start, |cell, step| {
            *cell = step.apply(*cell);
            Some(*cell)
        });
        std::iter::once(self.start).chain(later)
    }

    pub(crate) fn letters(&self) -> impl Iterator<Item = u8> {
        self.moves.iter().map(|step| step.letter())
    }

    /// The last cell.
    pub fn end(&self) -> Cell {
        self.moves.iter().fold(self.start, |cell, step| step.apply(cell))
    }

    /// The same route, walked backwards.
    pub fn reversed(&self) -> Self {
        Self {
            start: self.end(),
            moves: self.moves.iter().rev().map(|step| step.opposite()).collect(),
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.letters().map(char::from).collect::<String>())
    }
}
