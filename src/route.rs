//! A route over a grid.

use std::fmt;

use crate::grid::Cell;

/// A step to a neighbouring cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// To the next column.
    Right,
    /// To the next row.
    Down,
    /// To the column before.
    Left,
    /// To the row before.
    Up,
}

impl Move {
    /// Every move, in the order in which the solvers list a cell's neighbours.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// The move that undoes this one.
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    /// Where the move leads from `cell`. Past row or column 0 it wraps, to a cell on no grid.
    pub fn apply(self, Cell { row, col }: Cell) -> Cell {
        match self {
            Self::Right => Cell::new(row, col.wrapping_add(1)),
            Self::Down => Cell::new(row.wrapping_add(1), col),
            Self::Left => Cell::new(row, col.wrapping_sub(1)),
            Self::Up => Cell::new(row.wrapping_sub(1), col),
        }
    }

    /// `R`, `D`, `L` or `U`.
    pub fn letter(self) -> u8 {
        b"RDLU"[self as usize]
    }
}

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
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let later = self.moves.iter().scan(self.start, |cell, step| {
            *cell = step.apply(*cell);
            Some(*cell)
        });
        std::iter::once(self.start).chain(later)
    }

    pub(crate) fn letters(&self) -> impl Iterator<Item = u8> + '_ {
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
