//! A case of the problem, and its answer.

use crate::grid::{Cell, Grid};

pub const OPEN: u8 = Tile::Open as u8;
pub const ROBOT: u8 = Tile::Robot as u8;
pub const BLOCKED: u8 = Tile::Blocked as u8;

/// What all the threads' copies of a method's state may take, within the limit of 64 bytes a cell.
pub const COPY_BYTES_PER_CELL: usize = 32;

/// What is on a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tile {
    /// Nothing.
    #[default]
    Open = 0,
    /// A robot.
    Robot = 1,
    /// Something that no robot can enter.
    Blocked = 2,
}

/// Whether robots are in each other's way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Robots {
    /// They walk through each other, and may meet on a robot's cell.
    #[default]
    Passable,
    /// No robot enters a robot's cell, as with the buildings of LeetCode 317.
    Blocking,
}

impl Robots {
    /// The highest tile that a robot may enter.
    pub(crate) fn worst_tile(self) -> u8 {
        match self {
            Self::Passable => ROBOT,
            Self::Blocking => OPEN,
        }
    }
}

/// A grid with robots on it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Floor {
    pub(crate) tiles: Grid<u8>,
    pub(crate) robots: Robots,
}

impl Floor {
    /// A floor with a copy of the tiles.
    pub fn new(tiles: &Grid<Tile>, robots: Robots) -> Self {
        Self { tiles: tiles.map(|tile| tile as u8), robots }
    }
}

/// Where the robots meet. Of two meetings, the better is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Meeting {
    /// The sum of the robots' distances.
    pub sum: u64,
    /// The meeting cell.
    pub cell: Cell,
}

/// A method has handed over, because the next one would be quicker.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GaveUp;

/// The best meeting if there is one, unless the method gives up.
pub type Attempt = Result<Option<Meeting>, GaveUp>;
