//! The shortest route by breadth-first search from both ends.
//!
//! Each side records for each cell the most breaks that it has had in hand on arriving there, and
//! enters a cell again only with more. Once the sides have taken `a` and `b` steps, a route of
//! `a + b` moves exists exactly if their breaks at some cell add up. Two small searches cover less
//! ground than one large one, and if either dies out there is no route.

use std::ops::ControlFlow;

use super::reach::ReachCheck;
use super::trip::Leg;
use crate::grid::{Cell, Grid, neighbours};
use crate::vector::lanes::Lane;

/// A cell that a side has come to.
#[derive(Clone, Copy, Default)]
pub struct Visit {
    /// Its index in the fenced grid.
    pub index: u32,
    /// Twice the breaks in hand, plus two. The lowest bit is left for a label's wall.
    pub budget: u32,
}

/// Every frontier that a side has expanded, for as long as they fit the room that they were given.
#[derive(Default)]
pub struct FrontierLog {
    pub visits: Vec<Visit>,
    /// The size of each frontier.
    pub sizes: Vec<u32>,
}

/// How one side came to the cell where the searches met.
pub struct Approach<'a> {
    pub moves: usize,
    /// Walls between its endpoint and the cell.
    pub walls: u32,
    /// The budget with which it arrived.
    pub budget: u32,
    pub history: &'a FrontierLog,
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

/// A search with labels of any width.
pub trait Meet {
    /// Where the two sides meet, for a leg whose ends are not next to each other. Each side keeps a
    /// history of up to about `room` visits.
    fn meet(&mut self, walls: &Grid<u8>, leg: Leg, room: usize) -> Option<Midpoint<'_>>;
}

/// A search for each width of label. Narrow ones stay in the cache.
#[derive(Default)]
pub struct Searches {
    narrow: TwoWaySearch<u8>,
    medium: TwoWaySearch<u16>,
    wide: TwoWaySearch<u32>,
}

impl Searches {
    /// The narrowest search whose labels hold a leg's breaks.
    pub fn fit_for(&mut self, leg: Leg) -> &mut dyn Meet {
        match leg.spare {
            0..=125 => &mut self.narrow,
            126..=32_765 => &mut self.medium,
            _ => &mut self.wide,
        }
    }
}

/// Steps are of two kinds, which visit the same cells in the same order. One branches on each
/// neighbour, and is twice as quick in a corridor, where the processor guesses right. The other never
/// branches, and is twice as quick in a maze. Timed on both, they are level at this size of frontier.
const NARROW_FRONTIER: usize = 48;

/// A pass to drop the beaten visits pays only while it finds one in so many.
const LEAST_BEATEN: usize = 16;

#[derive(Default)]
struct Side {
    moves: usize,
    /// The first `len` are the cells to expand, with the budget left after entering them.
    frontier: Vec<Visit>,
    len: usize,
    history: FrontierLog,
}

#[derive(Default)]
struct TwoWaySearch<T> {
    /// For each cell and side, the best budget on arrival, plus 1 on a wall. It starts at the best
    /// budget that is of no use there, so one comparison decides whether to enter.
    labels: Vec<[T; 2]>,
    sides: [Side; 2],
    /// Where the next frontier is written.
    spare: Vec<Visit>,
    stride: usize,
    /// The budget at an endpoint.
    full: u32,
    room: usize,
}

impl<T: Lane> Meet for TwoWaySearch<T> {
    fn meet(&mut self, walls: &Grid<u8>, leg: Leg, room: usize) -> Option<Midpoint<'_>> {
        self.start(walls, leg, room);
        // Each side steps before the first look, so they meet away from the ends.
        self.walk::<0, true>(1);
        let mut met = self.walk::<1, true>(1);
        let mut reach = ReachCheck::new(walls, leg);
        while met.is_none() && self.sides.iter().all(|side| side.len > 0) {
            let own = self.next_side();
            // Choosing takes as long as a step in a corridor, so long searches choose less often.
            let steps = 1 + self.sides[own].moves.min(512) / 8;
            if reach.is_hopeless(steps * self.sides[own].len) {
                return None;
            }
            met = self.advance(own, steps);
        }
        let index = met?;
        let approaches = [0, 1].map(|own| {
            let Side { moves, history, .. } = &self.sides[own];
            let budget = self.labels[index][own].as_u32() & !1;
            Approach { moves: *moves, walls: (self.full - budget) / 2, budget, history }
        });
        Some(Midpoint { cell: walls.fenced_cell(index), approaches })
    }
}

impl<T: Lane> TwoWaySearch<T> {
    fn start(&mut self, walls: &Grid<u8>, leg: Leg, room: usize) {
        walls.fence(&mut self.labels, [T::MAX; 2], |wall| [T::truncate(3 * u32::from(wall)); 2]);
        self.stride = walls.stride();
        self.full = 2 * leg.spare + 2;
        self.room = room;
        for (own, cell) in [leg.from, leg.to].into_iter().enumerate() {
            let index = walls.fenced_index(cell);
            self.labels[index][own] = T::truncate(self.full + u32::from(walls[cell]));
            let side = &mut self.sides[own];
            side.moves = 0;
            side.len = 1;
            side.frontier.resize(side.frontier.len().max(1), Visit::default());
            side.frontier[0] = Visit { index: index as u32, budget: self.full };
            side.history.visits.clear();
            side.history.sizes.clear();
        }
    }

    /// The side with the smaller frontier, but not so often that the halves grow lopsided.
    fn next_side(&self) -> usize {
        let [first, second] = &self.sides;
        // A route that outgrows its histories is searched again in two parts. Only even parts keep the
        // rounds of that to the logarithm of its length.
        let is_full = |side: &Side| side.history.visits.len() >= self.room;
        if self.room > 0 && self.sides.iter().any(is_full) {
            return usize::from(second.moves < first.moves);
        }
        let weight = |side: &Side| side.len as u64 * side.moves as u64;
        usize::from(weight(second) < weight(first))
    }

    /// Moves one side on by some steps. Stops at the index of a cell where it meets the other.
    fn advance(&mut self, own: usize, steps: usize) -> Option<usize> {
        match (own, self.sides[own].len < NARROW_FRONTIER || self.is_regular(own)) {
            (0, true) => self.walk::<0, true>(steps),
            (0, false) => self.walk::<0, false>(steps),
            (_, true) => self.walk::<1, true>(steps),
            (_, false) => self.walk::<1, false>(steps),
        }
    }

    /// Whether the start of a frontier repeats itself in where it can go, as between slanted walls.
    /// The processor then guesses its branches right, however wide it is.
    fn is_regular(&self, own: usize) -> bool {
        let ways: [u32; NARROW_FRONTIER] = std::array::from_fn(|nth| {
            let Visit { index, budget } = self.sides[own].frontier[nth];
            let is_better = |next| {
                self.labels.get(next).is_some_and(|label: &[T; 2]| budget > label[own].as_u32())
            };
            let around = neighbours(index as usize, self.stride);
            around.into_iter().fold(0, |ways, next| 2 * ways + u32::from(is_better(next)))
        });
        let repeats =
            |period: usize| ways.iter().zip(&ways[period..]).filter(|(a, b)| a == b).count();
        (1..=6).any(|period| repeats(period) >= NARROW_FRONTIER * 5 / 8)
    }

    fn walk<const OWN: usize, const BRANCHES: bool>(&mut self, steps: usize) -> Option<usize> {
        let Self { labels, sides, spare, stride, full, room, .. } = self;
        let side = &mut sides[OWN];
        let mut level = Level::<T, OWN> { labels, stride: *stride, full: *full };
        let mut drops_beaten = BRANCHES && *full > 2;
        for _ in 0..steps {
            let frontier = &side.frontier[..side.len];
            if side.history.visits.len() < *room {
                side.history.visits.extend_from_slice(frontier);
                side.history.sizes.push(side.len as u32);
            }
            if spare.len() < 4 * side.len {
                spare.resize(4 * side.len, Visit::default());
            }
            side.moves += 1;
            side.len = match level.expand::<BRANCHES>(frontier, spare) {
                ControlFlow::Continue(len) => len,
                ControlFlow::Break(index) => return Some(index),
            };
            if drops_beaten && side.len >= NARROW_FRONTIER {
                let before = side.len;
                side.len = level.drop_beaten(&mut spare[..before]);
                drops_beaten = before - side.len > before / LEAST_BEATEN;
            }
            std::mem::swap(spare, &mut side.frontier);
        }
        None
    }
}

/// One step of side `OWN`. It goes on with the size of the next frontier, or breaks off at the index
/// of a cell where the sides meet.
struct Level<'a, T, const OWN: usize> {
    labels: &'a mut [[T; 2]],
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
        for &Visit { index, budget } in frontier {
            let mut visit = std::convert::identity(
                #[inline(always)]
                |index: usize| {
                    let Some(label) = self.labels.get(index) else {
                        return ControlFlow::Continue(());
                    };
                    let is_better = budget > label[OWN].as_u32();
                    let visit = Visit { index: index as u32, budget };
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
                let is_better = visit.budget > self.labels[visit.index as usize][OWN].as_u32();
                listed[len] = self.enter(visit)?;
                len += usize::from(is_better);
            }
        }
        ControlFlow::Continue(len)
    }

    /// Drops each visit that a later one of the same step has beaten, and returns how many are left.
    fn drop_beaten(&self, visits: &mut [Visit]) -> usize {
        let mut len = 0;
        for nth in 0..visits.len() {
            let label = self.labels[visits[nth].index as usize][OWN].as_u32();
            visits[len] = visits[nth];
            len += usize::from(visits[nth].budget + 3 * (label & 1) >= label);
        }
        len
    }

    /// Records a visit, and charges it for a wall.
    #[inline(always)]
    fn enter(&mut self, Visit { index, budget }: Visit) -> ControlFlow<usize, Visit> {
        let label = &mut self.labels[index as usize];
        let old = label[OWN].as_u32();
        label[OWN] = T::truncate(old.max(budget | old & 1));
        let budget = budget - 2 * (old & 1);
        match budget + label[1 - OWN].as_u32() >= self.full + 2 {
            true => ControlFlow::Break(index as usize),
            false => ControlFlow::Continue(Visit { index, budget }),
        }
    }
}
