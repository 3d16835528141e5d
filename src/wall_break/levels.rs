//! The shortest route by breadth-first search from both ends.
//!
//! Each side notes for each cell the most breaks that it has had in hand on arriving there, and
//! enters a cell again only with more. Once the sides have taken `a` and `b` steps, a route of
//! `a + b` moves exists exactly if their breaks at some cell add up. Two small searches cover less
//! ground than one large one, and if either dies out there is no route.

use super::reach::Watchdog;
use super::trip::Leg;
use crate::grid::{visit_neighbours, Cell, Grid};
use crate::vector::lanes::Lane;

/// A cell that a side has come to.
#[derive(Clone, Copy, Default)]
pub struct Visit {
    /// Its index in the fenced grid.
    pub index: u32,
    /// Twice the breaks in hand, plus two. The lowest bit is left for a note's wall.
    pub stock: u32,
}

/// Every frontier that a side has expanded, for as long as they fit the room that they were given.
#[derive(Default)]
pub struct Trail {
    pub visits: Vec<Visit>,
    /// The size of each frontier.
    pub sizes: Vec<u32>,
}

/// How one side came to the cell where the searches met.
pub struct Approach<'a> {
    pub moves: usize,
    /// Walls between its endpoint and the cell.
    pub walls: u32,
    /// The stock with which it arrived.
    pub stock: u32,
    pub trail: &'a Trail,
}

/// A cell on a shortest route, and neither of its ends.
pub struct Midpoint<'a> {
    pub cell: Cell,
    pub approaches: [Approach<'a>; 2],
}

impl Midpoint<'_> {
    pub fn moves(&self) -> usize {
        self.approaches[0].moves + self.approaches[1].moves
    }
}

/// A search with notes of any width.
pub trait Meet {
    /// Where the two sides meet, for a leg whose ends are not next to each other. Each side keeps a
    /// trail of up to about `room` visits.
    fn meet(&mut self, walls: &Grid<u8>, leg: Leg, room: usize) -> Option<Midpoint<'_>>;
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
}

/// A frontier under this size is likely to be in a corridor, where the processor can predict which
/// neighbours are new. Timed on serpentines and mazes.
const NARROW_FRONTIER: usize = 48;

#[derive(Default)]
struct Side {
    moves: usize,
    /// The first `len` are the cells to expand, with the stock left after entering them.
    frontier: Vec<Visit>,
    len: usize,
    trail: Trail,
}

#[derive(Default)]
struct Search<T> {
    /// For each cell and side, the best stock on arrival, plus 1 on a wall. It starts at the best
    /// stock that is of no use there, so one comparison decides whether to enter.
    notes: Vec<[T; 2]>,
    sides: [Side; 2],
    found: Vec<Visit>,
    stride: usize,
    /// The stock at an endpoint.
    full: u32,
    room: usize,
}

impl<T: Lane> Meet for Search<T> {
    fn meet(&mut self, walls: &Grid<u8>, leg: Leg, room: usize) -> Option<Midpoint<'_>> {
        self.start(walls, leg, room);
        // Each side steps before the first look, so they meet away from the ends.
        self.advance(0, 1);
        let mut met = self.advance(1, 1);
        let mut watchdog = Watchdog::new(walls, leg);
        while met.is_none() && self.sides.iter().all(|side| side.len > 0) {
            // The smaller frontier goes next, but not so often that the halves grow lopsided.
            let weight = |side: &Side| side.len as u64 * side.moves as u64;
            let own = usize::from(weight(&self.sides[1]) < weight(&self.sides[0]));
            // Choosing takes as long as a step in a corridor, so long searches choose less often.
            let steps = 1 + self.sides[own].moves.min(512) / 8;
            if watchdog.is_hopeless(steps * self.sides[own].len) {
                return None;
            }
            met = self.advance(own, steps);
        }
        let index = met?;
        let approaches = [0, 1].map(|own| {
            let Side { moves, trail, .. } = &self.sides[own];
            let stock = self.notes[index][own].into() & !1;
            Approach { moves: *moves, walls: (self.full - stock) / 2, stock, trail }
        });
        Some(Midpoint { cell: walls.fenced_cell(index), approaches })
    }
}

impl<T: Lane> Search<T> {
    fn start(&mut self, walls: &Grid<u8>, leg: Leg, room: usize) {
        walls.fence(&mut self.notes, [T::MAX; 2], |wall| [T::truncate(3 * u32::from(wall)); 2]);
        self.stride = walls.stride();
        self.full = 2 * leg.spare + 2;
        self.room = room;
        for (own, cell) in [leg.from, leg.to].into_iter().enumerate() {
            let index = walls.fenced_index(cell);
            self.notes[index][own] = T::truncate(self.full + u32::from(walls[cell]));
            let side = &mut self.sides[own];
            side.moves = 0;
            side.len = 1;
            side.frontier.resize(side.frontier.len().max(1), Visit::default());
            side.frontier[0] = Visit { index: index as u32, stock: self.full };
            side.trail.visits.clear();
            side.trail.sizes.clear();
        }
    }

    /// Moves one side on by some steps. Stops at the index of a cell where it meets the other.
    fn advance(&mut self, own: usize, steps: usize) -> Option<usize> {
        if self.sides[own].len < NARROW_FRONTIER {
            (0..steps).find_map(|_| self.step::<true>(own % 2))
        } else {
            (0..steps).find_map(|_| self.step::<false>(own % 2))
        }
    }

    #[inline(always)]
    fn step<const MAY_BRANCH: bool>(&mut self, own: usize) -> Option<usize> {
        let (stride, full) = (self.stride, self.full);
        let side = &mut self.sides[own];
        if side.trail.visits.len() < self.room {
            side.trail.visits.extend_from_slice(&side.frontier[..side.len]);
            side.trail.sizes.push(side.len as u32);
        }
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
                |_, next| {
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
