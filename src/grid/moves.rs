//! The four moves.

use super::Cell;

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
    #[inline]
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    /// Where the move leads from `cell`. Past row or column 0 it wraps, to a cell on no grid.
    #[inline]
    pub fn apply(self, Cell { row, col }: Cell) -> Cell {
        match self {
            Self::Right => Cell::new(row, col.wrapping_add(1)),
            Self::Down => Cell::new(row.wrapping_add(1), col),
            Self::Left => Cell::new(row, col.wrapping_sub(1)),
            Self::Up => Cell::new(row.wrapping_sub(1), col),
        }
    }

    /// `R`, `D`, `L` or `U`.
    #[inline]
    pub fn letter(self) -> u8 {
        // A shift, unlike a table, can be done for a vector of moves at once.
        (u32::from_le_bytes(*b"RDLU") >> (8 * self as u32)) as u8
    }
}
