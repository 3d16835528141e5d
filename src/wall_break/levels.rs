//! The shortest route by breadth-first search from both ends.
//!
//! Each side notes for each cell the most breaks that it has had in hand on arriving there, and
//! enters a cell again only with more. Once the sides have taken `a` and `b` steps, a route of
//! `a + b` moves exists exactly if their breaks at some cell add up. Two small searches cover less
//! ground than one large one, and if either dies out there is no route.

use std::ops::ControlFlow;
use std::time::Instant;

use super::reach::Watchdog;
use super::trip::Leg;
use crate::grid::{neighbours, Cell, Grid};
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

/// In a stretch too short to time, a frontier under this size is taken to be in a corridor.
const NARROW_FRONTIER: usize = 48;

/// Visits that are timed together, so that reading the clock costs nothing beside them.
const TIMED_VISITS: usize = 2000;

/// The slower kind of step gets one turn in so many, in case the map has changed.
const RETRY: usize = 32;

/// Steps are of two kinds, which visit the same cells in the same order. One branches on each
/// neighbour, and is twice as quick in a corridor or a regular pattern, where the processor guesses
/// right. The other never branches, and is twice as quick in a maze. Only the clock can tell.
#[derive(Default)]
struct Referee {
    /// The latest seconds for each visit: with branches, and without.
    paces: [f32; 2],
    turns_since_retry: usize,
}

impl Referee {
    fn next_kind(&mut self) -> usize {
        self.turns_since_retry = (self.turns_since_retry + 1) % RETRY;
        usize::from((self.paces[1] < self.paces[0]) != (self.turns_since_retry == 0))
    }
}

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
    /// Where the next frontier is written.
    spare: Vec<Visit>,

    stride: usize,
    /// The stock at an endpoint.
    full: u32,
    room: usize,
    referee: Referee,
}

impl<T: Lane> Meet for Search<T> {
    fn meet(&mut self, walls: &Grid<u8>, leg: Leg, room: usize) -> Option<Midpoint<'_>> {
        self.start(walls, leg, room);
        // Each side steps before the first look, so they meet away from the ends.
        self.walk::<0, true>(1);
        let mut met = self.walk::<1, true>(1);
        let mut watchdog = Watchdog::new(walls, leg);
        while met.is_none() && self.sides.iter().all(|side| side.len > 0) {
            let own = self.next_side();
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

    /// The side with the smaller frontier, but not so often that the halves grow lopsided.
    fn next_side(&self) -> usize {
        let [first, second] = &self.sides;
        // A route that outgrows its trails is searched again in two parts. Only even parts keep the
        // rounds of that to the logarithm of its length.
        let is_full = |side: &Side| side.trail.visits.len() >= self.room;
        if self.room > 0 && self.sides.iter().any(is_full) {
            return usize::from(second.moves < first.moves);
        }
        let weight = |side: &Side| side.len as u64 * side.moves as u64;
        usize::from(weight(second) < weight(first))
    }

    /// Moves one side on by some steps. Stops at the index of a cell where it meets the other.
    fn advance(&mut self, own: usize, steps: usize) -> Option<usize> {
        let walks = [
            [Self::walk::<0, true>, Self::walk::<0, false>],
            [Self::walk::<1, true>, Self::walk::<1, false>],
        ];
        let visits = steps * self.sides[own].len;
        if visits < TIMED_VISITS {
            return walks[own][usize::from(self.sides[own].len >= NARROW_FRONTIER)](self, steps);
        }
        let kind = self.referee.next_kind();
        let started = Instant::now();
        let met = walks[own][kind](self, steps);
        self.referee.paces[kind] = started.elapsed().as_secs_f32() / visits as f32;
        met
    }

    fn walk<const OWN: usize, const BRANCHES: bool>(&mut self, steps: usize) -> Option<usize> {
        let Self { notes, sides, spare, stride, full, room, .. } = self;
        let side = &mut sides[OWN];
        let mut level = Level::<T, OWN> { notes, stride: *stride, full: *full };
        for _ in 0..steps {
            let frontier = &side.frontier[..side.len];
            if side.trail.visits.len() < *room {
                side.trail.visits.extend_from_slice(frontier);
                side.trail.sizes.push(side.len as u32);
            }
            if spare.len() < 4 * side.len {
                spare.resize(4 * side.len, Visit::default());
            }
            side.moves += 1;
            side.len = match level.expand::<BRANCHES>(frontier, spare) {
                ControlFlow::Continue(len) => len,
                ControlFlow::Break(index) => return Some(index),
            };
            std::mem::swap(spare, &mut side.frontier);
        }
        None
    }
}

/// One step of side `OWN`. It goes on with the size of the next frontier, or breaks off at the index
/// of a cell where the sides meet.
struct Level<'a, T, const OWN: usize> {
    notes: &'a mut [[T; 2]],
    stride: usize,
    full: u32,
}

impl<T: Lane, const OWN: usize> Level<'_, T, OWN> {
    /// Without branches, the visits are first listed and then entered. Each of those loops writes
    /// every time, and counts only what it keeps.
    #[inline(always)]
    fn expand<const BRANCHES: bool>(
        &mut self,
        frontier: &[Visit],
        next: &mut [Visit],
    ) -> ControlFlow<usize, usize> {
        let stride = self.stride;
        let mut len = 0;
        for &Visit { index, stock } in frontier {
            let mut visit = std::convert::identity(
                #[inline(always)]
                |index: usize| {
                    let Some(note) = self.notes.get(index) else {
                        return ControlFlow::Continue(());
                    };
                    let is_better = stock > note[OWN].into();
                    let visit = Visit { index: index as u32, stock };
                    if !BRANCHES {
                        next[len] = visit;
                        len += usize::from(is_better);
                    } else if is_better {
                        next[len] = self.enter(visit)?;
                        len += 1;
                    }
                    ControlFlow::Continue(())
                },
            );
            let [right, below, left, above] = neighbours(index as usize, stride);
            visit(right)?;
            visit(below)?;
            visit(left)?;
            visit(above)?;
        }
        if !BRANCHES {
            let listed = &mut next[..std::mem::take(&mut len)];
            for nth in 0..listed.len() {
                let visit = listed[nth];
                // An earlier visit of this same step may have been as good.
                let is_better = visit.stock > self.notes[visit.index as usize][OWN].into();
                listed[len] = self.enter(visit)?;
                len += usize::from(is_better);
            }
        }
        ControlFlow::Continue(len)
    }

    /// Notes a visit, and charges it for a wall.
    #[inline(always)]
    fn enter(&mut self, Visit { index, stock }: Visit) -> ControlFlow<usize, Visit> {
        let note = &mut self.notes[index as usize];
        let old = note[OWN].into();
        note[OWN] = T::truncate(old.max(stock | old & 1));
        let stock = stock - 2 * (old & 1);
        match stock + note[1 - OWN].into() >= self.full + 2 {
            true => ControlFlow::Break(index as usize),
            false => ControlFlow::Continue(Visit { index, stock }),
        }
    }
}
