//! Kinds of map, each of which breaks some solutions or slows some solvers.

use oorandom::Rand32;

use crate::{Cell, Grid, Move};

/// A kind of map. Every family serves every problem: for `obstacle`, a wall is the highest cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "`Family::ALL` describes each")]
pub enum Family {
    Random,
    Terrain,
    Maze,
    Serpentine,
    Spiral,
    Plateaus,
    Sealed,
    Separated,
    Ties,
    Percolation,
    Blocks,
    Aisles,
    Rooms,
    Caves,
}

impl Family {
    /// Every family, and what it is for.
    pub const ALL: [(Self, &'static str); 14] = [
        (Self::Random, "independent cells"),
        (Self::Terrain, "smooth hills, which routes go round"),
        (Self::Maze, "one winding route, and dead ends"),
        (Self::Serpentine, "a corridor to and fro: breaks right-and-down solutions"),
        (Self::Spiral, "a corridor that winds inwards: breaks a fixed number of sweeps"),
        (Self::Plateaus, "free plateaus: breaks solutions that take 0 for unvisited"),
        (Self::Sealed, "a sealed goal, or a sealed cell amid the robots"),
        (Self::Separated, "a wall right across, with robots on both sides"),
        (Self::Ties, "all ties: equal costs, no walls, an even number of robots"),
        (Self::Percolation, "free cells just short of joining up"),
        (Self::Blocks, "city blocks"),
        (Self::Aisles, "warehouse aisles"),
        (Self::Rooms, "rooms with doors"),
        (Self::Caves, "caves"),
    ];

    /// Its name after `--family`.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// A seeded generator whose stream is the same on every platform.
pub(super) struct Dice(Rand32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Rand32::new(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.rand_range(0..bound as u32) as usize
    }

    pub fn within(&mut self, range: &std::ops::RangeInclusive<u64>) -> u64 {
        let roll = u64::from(self.0.rand_u32()) << 32 | u64::from(self.0.rand_u32());
        range.start() + roll % (range.end() - range.start()).saturating_add(1)
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }
}

/// The size of a map, and of the features on it.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub rows: usize,
    pub cols: usize,
    /// The width of a hill, a block or a room.
    pub scale: usize,
    /// The percentage of walls, where the family leaves that open.
    pub density: usize,
}

impl Plan {
    fn grid<T: Copy + Default>(self, value: impl FnMut(Cell) -> T) -> Grid<T> {
        Grid::from_fn(self.rows, self.cols, value)
    }

    /// A random value below `bound` for each square of the scale, and a few beyond the edge.
    fn lattice(self, dice: &mut Dice, bound: usize) -> impl Fn(usize, usize) -> usize {
        let cols = self.cols / self.scale + 2;
        let values: Vec<u32> =
            (0..(self.rows / self.scale + 2) * cols).map(|_| dice.below(bound) as u32).collect();
        move |row, col| values[row * cols + col] as usize
    }

    /// The walls of a family's map.
    pub fn walls(self, family: Family, dice: &mut Dice) -> Grid<bool> {
        let scale = self.scale;
        match family {
            Family::Random | Family::Percolation | Family::Sealed => {
                self.grid(|_| dice.chance(self.density))
            }
            Family::Separated => {
                let is_across = |cell: Cell| {
                    if self.rows > self.cols {
                        cell.row == self.rows / 2
                    } else {
                        cell.col == self.cols / 2
                    }
                };
                self.grid(|cell| dice.chance(self.density / 2) || is_across(cell))
            }
            Family::Terrain => self.heights(dice).map(|height| height >= 62),
            Family::Plateaus => {
                self.heights(dice).map(|height| height >= 45 && dice.chance(2 * self.density))
            }
            Family::Maze => self.maze(dice),
            Family::Serpentine => self.serpentine(dice.chance(50)),
            Family::Spiral => self.spiral(),
            Family::Ties => self.grid(|_| false),
            Family::Blocks => {
                let (street, parks) = (1 + scale / 8, self.lattice(dice, 8));
                self.grid(|Cell { row, col }| {
                    (row % scale).min(col % scale) >= street && parks(row / scale, col / scale) > 0
                })
            }
            Family::Aisles => self.grid(|Cell { row, col }| row % (3 * scale) > 1 && col % 3 > 0),
            Family::Rooms => self.rooms(dice),
            Family::Caves => self.caves(dice),
        }
    }

    /// Heights from 0 to 99, blended between random ones.
    pub fn heights(self, dice: &mut Dice) -> Grid<u8> {
        let (scale, peak) = (self.scale as u64, self.lattice(dice, 100));
        let blend = |near: u64, far: u64, place: usize| {
            near * (scale - place as u64 % scale) + far * (place as u64 % scale)
        };
        self.grid(|Cell { row, col }| {
            let along = |row| {
                blend(
                    peak(row, col / self.scale) as u64,
                    peak(row, col / self.scale + 1) as u64,
                    col,
                )
            };
            (blend(along(row / self.scale), along(row / self.scale + 1), row) / (scale * scale))
                as u8
        })
    }

    /// Digs depth first between the cells with even coordinates.
    fn maze(self, dice: &mut Dice) -> Grid<bool> {
        let (mut walls, mut stack) =
            (self.grid(|cell| cell != Cell::new(0, 0)), vec![Cell::new(0, 0)]);
        while let Some(&cell) = stack.last() {
            let beyond = |step: Move| step.apply(step.apply(cell));
            let is_solid = |&step: &Move| walls.contains(beyond(step)) && walls[beyond(step)];
            let ways = Move::ALL.into_iter().filter(is_solid);
            let choice = dice.below(ways.clone().count().max(1));
            if let Some(step) = ways.clone().nth(choice) {
                (walls[step.apply(cell)], walls[beyond(step)]) = (false, false);
                stack.push(beyond(step));
            } else {
                stack.pop();
            }
        }
        walls
    }

    fn serpentine(self, is_upright: bool) -> Grid<bool> {
        self.grid(|Cell { row, col }| {
            let (lane, place, len) =
                if is_upright { (col, row, self.rows) } else { (row, col, self.cols) };
            lane % 2 == 1 && place != if lane % 4 == 1 { len - 1 } else { 0 }
        })
    }

    /// Rings of wall, each with a gap just past a bar across the corridor outside it.
    fn spiral(self) -> Grid<bool> {
        self.grid(|Cell { row, col }| {
            let ring = row.min(col).min(self.rows - 1 - row).min(self.cols - 1 - col);
            (ring % 2 == 1) != (row == col + 1 && col == ring)
        })
    }

    fn rooms(self, dice: &mut Dice) -> Grid<bool> {
        // A door's place along its wall. Past the wall's end, there is no door.
        let (scale, places) = (self.scale, self.scale - 1 + self.scale / 4);
        let (lower_doors, right_doors) = (self.lattice(dice, places), self.lattice(dice, places));
        self.grid(|Cell { row, col }| {
            let in_lower_wall =
                row % scale == scale - 1 && col % scale != lower_doors(row / scale, col / scale);
            in_lower_wall
                || col % scale == scale - 1 && row % scale != right_doors(row / scale, col / scale)
        })
    }

    /// Noise, smoothed by majority vote.
    fn caves(self, dice: &mut Dice) -> Grid<bool> {
        (0..4).fold(self.grid(|_| dice.chance(45)), |walls, _| {
            self.grid(|Cell { row, col }| {
                let rows = row.saturating_sub(1)..self.rows.min(row + 2);
                let near = rows
                    .flat_map(|row| &walls.row(row)[col.saturating_sub(1)..self.cols.min(col + 2)]);
                near.filter(|&&wall| wall).count() >= 5
            })
        })
    }
}
