//! The shortest route by breadth-first search from both ends.
//!
//! Each side notes for each cell the most breaks that it has had in hand on arriving there, and
//! enters a cell again only with more. Once the sides have taken `a` and `b` steps, a route of
//! `a + b` moves exists exactly if their breaks at some cell add up. Two small searches cover less
//! ground than one large one, and if either dies out there is no route.

use super::window::Window;
use super::Leg;
use crate::grid::fence::visit_neighbours;
use crate::grid::{Cell, Grid};
use crate::vector::lanes::Lane;

/// How one side came to the cell where the searches met.
#[derive(Clone, Copy)]
pub struct Approach {
    pub moves: usize,
    /// Walls between its endpoint and the cell.
    pub walls: u32,
}

/// A cell on a shortest route, and neither of its ends.
pub struct Meeting {
    pub cell: Cell,
    pub approaches: [Approach; 2],
}

impl Meeting {
    pub fn moves(&self) -> usize {
        self.approaches[0].moves + self.approaches[1].moves
    }
}

/// A search with notes of any width.
pub trait Meet {
    /// Gets ready for a grid.
    fn prepare(&mut self, walls: &Grid<u8>);
    /// Where the two sides meet, for a leg whose ends are not next to each other.
    fn meet(&mut self, walls: &Grid<u8>, leg: Leg) -> Option<Meeting>;
    /// Gets ready for another leg of the same grid, in no more time than this one took.
    #[cfg(not(submission))]
    fn forget(&mut self, walls: &Grid<u8>, leg: Leg);
}

/// A search for each width of note. Narrow notes stay in the cache.
#[derive(Default)]
pub struct Searches {
    narrow: Search<u8>,
    medium: Search<u16>,
    wide: Search<u32>,
}

impl Searches {
    /// The narrowest search whose notes hold a leg's breaks.
    pub fn fit_for(&mut self, leg: Leg) -> &mut dyn Meet {
        match leg.spare {
            0..=125 => &mut self.narrow,
            126..=32_765 => &mut self.medium,
            _ => &mut self.wide,
        }
    }

    pub fn meet(&mut self, walls: &Grid<u8>, leg: Leg) -> Option<Meeting> {
        let search = self.fit_for(leg);
        search.prepare(walls);
        search.meet(walls, leg)
    }

    /// Whether a leg's first cell may be able to leave a window.
    pub fn escapes(&mut self, walls: &Grid<u8>, window: Window, leg: Leg) -> bool {
        // Ring the window with open cells. A route that leaves can follow them to their corner.
        let ringed = Grid::from_fn(window.rows() + 2, window.cols() + 2, |Cell { row, col }| {
            let cell = Cell::new(
                (window.first.row + row).wrapping_sub(1),
                (window.first.col + col).wrapping_sub(1),
            );
            u8::from(window.contains(cell) && walls[cell] == 1)
        });
        let from =
            Cell::new(leg.from.row - window.first.row + 1, leg.from.col - window.first.col + 1);
        self.meet(&ringed, Leg { from, to: Cell::new(0, 0), ..leg }).is_some()
    }
}

/// A frontier under this size is likely to be in a corridor.
const NARROW_FRONTIER: usize = 48;

/// A cell that a side has just come to.
#[derive(Clone, Copy, Default)]
struct Visit {
    index: u32,
    /// Twice the breaks in hand, plus two.
    stock: u32,
}

#[derive(Default)]
struct Side {
    moves: usize,
    /// The first `len` are the cells to expand, with the stock left after entering them.
    frontier: Vec<Visit>,
    len: usize,
}

#[derive(Default)]
struct Search<T> {
    /// For each cell and side, the best stock on arrival, plus 1 on a wall. It starts at the best
    /// stock that is of no use there, so one comparison decides whether to enter.
    notes: Vec<[T; 2]>,
    sides: [Side; 2],
    found: Vec<Visit>,
}

/// The note of a cell that a side has not been to.
fn blank<T: Lane>(wall: u32) -> T {
    T::truncate(3 * wall)
}

impl<T: Lane> Meet for Search<T> {
    fn prepare(&mut self, walls: &Grid<u8>) {
        walls.fence(&mut self.notes, [T::MAX; 2], |wall| [blank(wall.into()); 2]);
    }

    fn meet(&mut self, walls: &Grid<u8>, leg: Leg) -> Option<Meeting> {
        let full = 2 * leg.spare + 2;
        for (side, cell) in [leg.from, leg.to].into_iter().enumerate() {
            let index = walls.fenced_index(cell);
            self.notes[index][side] = T::truncate(full + u32::from(walls[cell]));
            let side = &mut self.sides[side];
            (side.moves, side.len) = (0, 1);
            side.frontier.resize(side.frontier.len().max(1), Visit::default());
            side.frontier[0] = Visit { index: index as u32, stock: full };
        }
        // Each side steps before the first look, so they meet away from the ends.
        self.advance(0, 1, walls.stride(), full);
        let mut met = self.advance(1, 1, walls.stride(), full);
        while met.is_none() && self.sides.iter().all(|side| side.len > 0) {
            // The smaller frontier goes next, but not so often that the halves grow lopsided.
            let [first, second] =
                [0, 1].map(|side| self.sides[side].len as u64 * self.sides[side].moves as u64);
            let side = usize::from(second < first);
            met = self.advance(side, 1 + self.sides[side].moves.min(128) / 8, walls.stride(), full);
        }
        let index = met?;
        let approach = |side: usize| Approach {
            moves: self.sides[side].moves,
            walls: (full - (self.notes[index][side].into() & !1)) / 2,
        };
        Some(Meeting { cell: walls.fenced_cell(index), approaches: [approach(0), approach(1)] })
    }

    #[cfg(not(submission))]
    fn forget(&mut self, walls: &Grid<u8>, leg: Leg) {
        // What a side has touched hangs together with its endpoint.
        let mut stack = Vec::from([leg.from, leg.to].map(|cell| walls.fenced_index(cell) as u32));
        let (notes, stride) = (&mut self.notes[..], walls.stride());
        while let Some(index) = stack.pop() {
            let mut clear = |index: usize| {
                let is_touched = |note: &&mut [T; 2]| {
                    note[0] != T::MAX && **note != [blank(note[0].into() & 1); 2]
                };
                if let Some(note) = notes.get_mut(index).filter(is_touched) {
                    *note = [blank(note[0].into() & 1); 2];
                    stack.push(index as u32);
                }
            };
            clear(index as usize);
            visit_neighbours(index as usize, stride, clear);
        }
    }
}

impl<T: Lane> Search<T> {
    /// Moves one side on by some steps. Stops at the index of a cell where it meets the other.
    fn advance(&mut self, side: usize, steps: usize, stride: usize, full: u32) -> Option<usize> {
        // In a corridor, the processor can predict which neighbours are new.
        if self.sides[side].len < NARROW_FRONTIER {
            (0..steps).find_map(|_| self.step::<true>(side % 2, stride, full))
        } else {
            (0..steps).find_map(|_| self.step::<false>(side % 2, stride, full))
        }
    }

    #[inline(always)]
    fn step<const MAY_BRANCH: bool>(
        &mut self,
        own: usize,
        stride: usize,
        full: u32,
    ) -> Option<usize> {
        let side = &mut self.sides[own];
        for list in [&mut self.found, &mut side.frontier] {
            if list.len() < 4 * side.len {
                list.resize(4 * side.len, Visit::default());
            }
        }
        // Each loop writes every time and counts only what it keeps, so it needs no branch.
        let (notes, found, mut count) = (&mut self.notes[..], &mut self.found[..], 0);
        for &Visit { index, stock } in &side.frontier[..side.len] {
            visit_neighbours(
                index as usize,
                stride,
                #[inline(always)]
                |next| {
                    let Some(note) = notes.get_mut(next) else { return };
                    let old: u32 = note[own].into();
                    if !MAY_BRANCH || stock > old {
                        note[own] = T::truncate(old.max(stock | old & 1));
                        found[count] = Visit { index: next as u32, stock };
                        count += usize::from(stock > old);
                    }
                },
            );
        }
        side.moves += 1;
        let (frontier, mut len) = (&mut side.frontier[..], 0);
        for &Visit { index, stock } in &found[..count] {
            let note = &notes[index as usize];
            let left = stock - 2 * (note[own].into() & 1);
            if left + note[1 - own].into() >= full + 2 {
                return Some(index as usize);
            }
            frontier[len] = Visit { index, stock: left };
            // A visit that was bettered within the same step leads nowhere new.
            len += usize::from(stock == note[own].into() & !1);
        }
        side.len = len;
        None
    }
}
