//! Kinds of map, each of which breaks some solutions or slows some solvers.

use clap::ValueEnum;
use oorandom::Rand32;

use crate::{Cell, Grid, Move};

/// A kind of map. Every family serves every problem: for `obstacle`, a wall is the highest cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Family {
    /// independent cells
    Random,
    /// smooth hills, which routes go round
    Terrain,
    /// one winding route, and dead ends
    Maze,
    /// a corridor to and fro: breaks right-and-down solutions
    Serpentine,
    /// a corridor that winds inwards: breaks a fixed number of sweeps
    Spiral,
    /// a staircase to and fro: breaks sweeps in alternate directions
    Slanted,
    /// free plateaus: breaks solutions that take 0 for unvisited
    Plateaus,
    /// a sealed goal, or a sealed cell amid the robots
    Sealed,
    /// a wall right across, with robots on both sides
    Separated,
    /// all ties: equal costs, no walls, an even number of robots
    Ties,
    /// free cells just short of joining up
    Percolation,
    /// city blocks
    Blocks,
    /// warehouse aisles
    Aisles,
    /// rooms with doors
    Rooms,
    /// caves
    Caves,
    /// ragged halls joined by passages, as in a game
    Dungeon,
}

/// A seeded generator whose stream is the same on every platform.
pub struct Rng(Rand32);

impl Rng {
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
pub(super) struct Site {
    pub rows: usize,
    pub cols: usize,
    /// The width of a hill, a block or a room.
    pub scale: usize,
    /// The percentage of walls, where the family leaves that open.
    pub density: usize,
    /// Whether a serpentine runs up and down, unless that is left to chance.
    pub is_upright: Option<bool>,
}

impl Site {
    fn grid<T: Copy + Default>(self, value: impl FnMut(Cell) -> T) -> Grid<T> {
        Grid::from_fn(self.rows, self.cols, value)
    }

    /// A random value below `bound` for each square of the scale, and a few beyond the edge.
    fn lattice(self, rng: &mut Rng, bound: usize) -> impl Fn(usize, usize) -> usize + use<> {
        let cols = self.cols / self.scale + 2;
        let values: Vec<u32> =
            (0..(self.rows / self.scale + 2) * cols).map(|_| rng.below(bound) as u32).collect();
        move |row, col| values[row * cols + col] as usize
    }

    /// The walls of a family's map.
    pub fn walls(self, family: Family, rng: &mut Rng) -> Grid<bool> {
        let scale = self.scale;
        match family {
            Family::Random | Family::Percolation | Family::Sealed => {
                self.grid(|_| rng.chance(self.density))
            }
            Family::Separated => {
                let is_across = |Cell { row, col }| match self.rows > self.cols {
                    true => row == self.rows / 2,
                    false => col == self.cols / 2,
                };
                self.grid(|cell| rng.chance(self.density / 2) || is_across(cell))
            }
            Family::Terrain => self.heights(rng).map(|height| height >= 62),
            Family::Plateaus => {
                self.heights(rng).map(|height| height >= 45 && rng.chance(2 * self.density))
            }
            Family::Maze => self.maze(rng),
            Family::Serpentine => {
                self.serpentine(self.is_upright.unwrap_or_else(|| rng.chance(50)))
            }
            Family::Spiral => self.spiral(),
            Family::Slanted => self.slanted(),
            Family::Dungeon => self.dungeon(rng),
            Family::Ties => self.grid(|_| false),
            Family::Blocks => {
                let street = 1 + scale / 8;
                let parks = self.lattice(rng, 8);
                self.grid(|Cell { row, col }| {
                    (row % scale).min(col % scale) >= street && parks(row / scale, col / scale) > 0
                })
            }
            Family::Aisles => self.grid(|Cell { row, col }| row % (3 * scale) > 1 && col % 3 > 0),
            Family::Rooms => self.rooms(rng),
            Family::Caves => self.caves(rng),
        }
    }

    /// Heights from 0 to 99, blended between random ones.
    pub fn heights(self, rng: &mut Rng) -> Grid<u8> {
        let scale = self.scale as u64;
        let peak = self.lattice(rng, 100);
        let blend = |near: u64, far: u64, place: usize| {
            near * (scale - place as u64 % scale) + far * (place as u64 % scale)
        };
        self.grid(|Cell { row, col }| {
            let left = col / self.scale;
            let along = |row| blend(peak(row, left) as u64, peak(row, left + 1) as u64, col);
            let top = row / self.scale;
            (blend(along(top), along(top + 1), row) / (scale * scale)) as u8
        })
    }

    /// Digs depth first between the cells with even coordinates.
    fn maze(self, rng: &mut Rng) -> Grid<bool> {
        let mut walls = self.grid(|cell| cell != Cell::new(0, 0));
        let mut stack = vec![Cell::new(0, 0)];
        while let Some(&cell) = stack.last() {
            let beyond = |step: Move| step.apply(step.apply(cell));
            let is_solid = |&step: &Move| walls.contains(beyond(step)) && walls[beyond(step)];
            let ways = Move::ALL.into_iter().filter(is_solid);
            let choice = rng.below(ways.clone().count().max(1));
            if let Some(step) = ways.clone().nth(choice) {
                walls[step.apply(cell)] = false;
                walls[beyond(step)] = false;
                stack.push(beyond(step));
            } else {
                stack.pop();
            }
        }
        walls
    }

    fn serpentine(self, is_upright: bool) -> Grid<bool> {
        let is_wall = |lane: usize, place: usize, len: usize| {
            lane % 2 == 1 && place != if lane % 4 == 1 { len - 1 } else { 0 }
        };
        self.grid(|Cell { row, col }| match is_upright {
            true => is_wall(col, row, self.rows),
            false => is_wall(row, col, self.cols),
        })
    }

    /// Every third anti-diagonal is a wall, with its gap at alternate ends.
    fn slanted(self) -> Grid<bool> {
        self.grid(|Cell { row, col }| {
            let is_gap = match (row + col) / 3 % 2 {
                0 => col == 0 || row == self.rows - 1,
                _ => row == 0 || col == self.cols - 1,
            };
            (row + col) % 3 == 2 && !is_gap
        })
    }

    /// The low ground of a terrain, with finer hills to fray its edges.
    fn dungeon(self, rng: &mut Rng) -> Grid<bool> {
        let halls = self.heights(rng);
        let fringes = Self { scale: (self.scale / 4).max(2), ..self }.heights(rng);
        self.grid(|cell| halls[cell] + fringes[cell] / 5 >= 64)
    }

    /// Rings of wall, each with a gap just past a bar across the corridor outside it.
    fn spiral(self) -> Grid<bool> {
        self.grid(|Cell { row, col }| {
            let ring = row.min(col).min(self.rows - 1 - row).min(self.cols - 1 - col);
            (ring % 2 == 1) != (row == col + 1 && col == ring)
        })
    }

    fn rooms(self, rng: &mut Rng) -> Grid<bool> {
        // A door's place along its wall. Past the wall's end, there is no door.
        let scale = self.scale;
        let places = scale - 1 + scale / 4;
        let lower_doors = self.lattice(rng, places);
        let right_doors = self.lattice(rng, places);
        self.grid(|Cell { row, col }| {
            let in_lower_wall =
                row % scale == scale - 1 && col % scale != lower_doors(row / scale, col / scale);
            in_lower_wall
                || col % scale == scale - 1 && row % scale != right_doors(row / scale, col / scale)
        })
    }

    /// Noise, smoothed by majority vote.
    fn caves(self, rng: &mut Rng) -> Grid<bool> {
        (0..4).fold(self.grid(|_| rng.chance(45)), |walls, _| {
            self.grid(|Cell { row, col }| {
                let rows = row.saturating_sub(1)..self.rows.min(row + 2);
                let near = rows
                    .flat_map(|row| &walls.row(row)[col.saturating_sub(1)..self.cols.min(col + 2)]);
                near.filter(|&&wall| wall).count() >= 5
            })
        })
    }
}
