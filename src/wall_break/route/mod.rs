//! The shortest route itself, in memory that does not grow with the breaks.

// Remembering how each cell was entered would take memory for every number of breaks. So a method
// keeps only what fits, which for a short leg is everything. For a long one it is enough to find
// some waypoints, and the legs between those are then routed in the same way.

pub(super) mod corridors;
mod snapshots;

use std::iter::repeat_n;

use super::levels::{Approach, Midpoint};
use super::reach::is_sealed;
use super::trip::{Leg, Trip};
use super::{Detoured, Solver};
use crate::Move;
use crate::grid::{Grid, neighbours};
use crate::route::Route;
use snapshots::Snapshots;

/// What a leg's records may take, so that a route stays near the memory of its answer.
const RECORD_BYTES: usize = 4 << 20;
const RECORD_BYTES_PER_CELL: usize = 5;

/// A leg that is waiting to be routed.
enum PendingLeg {
    Any(Leg),
    /// Part of a leg that the sweeps have given up on.
    Winding(Leg),
}

/// Finds one shortest route after another, reusing its memory, which does not grow with the breaks.
///
/// ```
/// use gridwalk::wall_break::{route::Router, Trip};
/// use gridwalk::{Cell, Grid};
///
/// let walls = Grid::from_rows(&[[false, true, false], [false, false, false]]);
/// let trip = Trip::new(&walls, Cell::new(0, 0), Cell::new(0, 2), 0);
/// assert_eq!(Router::default().find(&trip).unwrap().to_string(), "DRRU");
/// ```
#[derive(Default)]
pub struct Router {
    /// The solver that it uses.
    pub solver: Solver,
    snapshots: Snapshots,
    /// The memory that the records of one leg may take.
    bytes: usize,
    /// The legs that are left, the next one last.
    pending: Vec<PendingLeg>,
}

impl Router {
    /// A shortest route, if there is any. It usually takes about twice as long as its length does,
    /// and at worst `log(moves)` times as long.
    pub fn find(&mut self, trip: &Trip) -> Option<Route> {
        self.route(&trip.walls, trip.leg()?)
    }

    pub(crate) fn route(&mut self, walls: &Grid<u8>, leg: Leg) -> Option<Route> {
        let is_plain = leg.allows_one_bend(walls) || is_sealed(walls, leg);
        if let Some(moves) = (!is_plain).then(|| corridors::route(walls, leg)).flatten() {
            return Some(Route { start: leg.from, moves });
        }
        self.route_within(walls, leg, RECORD_BYTES + RECORD_BYTES_PER_CELL * walls.values().len())
    }

    /// As [`Router::find`], with records of about so many bytes.
    pub(super) fn route_within(
        &mut self,
        walls: &Grid<u8>,
        leg: Leg,
        bytes: usize,
    ) -> Option<Route> {
        self.bytes = bytes;
        let mut moves = Vec::new();
        self.pending.push(PendingLeg::Any(leg));
        while let Some(next) = self.pending.pop() {
            match next {
                PendingLeg::Any(leg) | PendingLeg::Winding(leg) if leg.allows_one_bend(walls) => {
                    moves.extend(one_bend(leg));
                }
                PendingLeg::Any(leg) => self.by_detours(walls, leg, &mut moves)?,
                PendingLeg::Winding(leg) => self.by_levels(walls, leg, &mut moves)?,
            }
        }
        Some(Route { start: leg.from, moves })
    }

    /// Adds a leg's moves, or else leaves its parts pending. `None` if it has no route.
    fn by_detours(&mut self, walls: &Grid<u8>, leg: Leg, moves: &mut Vec<Move>) -> Option<()> {
        let snapshots = &mut self.snapshots;
        snapshots.prepare(leg, self.bytes);
        let outcome = self.solver.by_detours(walls, leg, &mut |view, detours, labels| {
            snapshots.take(view, detours, labels);
        });
        let history = match outcome {
            Detoured::NoRoute => return None,
            Detoured::Times(detours) => snapshots.history(walls, leg, detours),
            Detoured::GaveUp => None,
        };
        match history {
            Some(history) if history.is_whole() => history.trace(moves),
            _ => match history.and_then(|history| history.split(&mut self.solver.sweeper)) {
                Some(parts) => self.pending.extend(parts.into_iter().map(PendingLeg::Any)),
                None => self.pending.push(PendingLeg::Winding(leg)),
            },
        }
        Some(())
    }

    /// As [`Router::by_detours`], from the histories of a search from both ends.
    fn by_levels(&mut self, walls: &Grid<u8>, leg: Leg, moves: &mut Vec<Move>) -> Option<()> {
        self.snapshots = Snapshots::default();
        // In a corridor, each visit is a frontier of its own, and so has a size too.
        let room = self.bytes / (2 * (size_of::<super::levels::Visit>() + size_of::<u32>()));
        let Midpoint { cell, approaches } =
            self.solver.searches.fit_for(leg).meet(walls, leg, room)?;
        let [first, second] = &approaches;
        if approaches.iter().all(|side| side.history.sizes.len() == side.moves) {
            let middle = walls.fenced_index(cell);
            let start = moves.len();
            moves.extend(retrace(walls, middle, first).map(Move::opposite));
            moves[start..].reverse();
            moves.extend(retrace(walls, middle, second));
        } else {
            self.pending.push(PendingLeg::Winding(Leg { from: cell, spare: second.walls, ..leg }));
            self.pending.push(PendingLeg::Winding(Leg { to: cell, spare: first.walls, ..leg }));
        }
        Some(())
    }
}

fn one_bend(Leg { from, to, .. }: Leg) -> impl Iterator<Item = Move> {
    let across = if from.col < to.col { Move::Right } else { Move::Left };
    let along = if from.row < to.row { Move::Down } else { Move::Up };
    repeat_n(across, from.col.abs_diff(to.col)).chain(repeat_n(along, from.row.abs_diff(to.row)))
}

/// The moves from the fenced cell where the sides met back to one side's endpoint.
fn retrace(walls: &Grid<u8>, mut index: usize, side: &Approach) -> impl Iterator<Item = Move> {
    let mut visits = &side.history.visits[..];
    let mut budget = side.budget;
    side.history.sizes.iter().rev().map(move |&size| {
        let frontier;
        (visits, frontier) = visits.split_at(visits.len() - size as usize);
        let around = neighbours(index, walls.stride());
        let (way, visit) = frontier
            .iter()
            .filter(|visit| (visit.index as usize).abs_diff(index) <= walls.stride())
            .filter(|visit| visit.budget >= budget)
            .find_map(|visit| {
                Some((around.iter().position(|&at| at == visit.index as usize)?, visit))
            })
            .expect("each visit came from the frontier before");
        index = around[way];
        budget = visit.budget + 2 * u32::from(walls[walls.fenced_cell(index)]);
        Move::ALL[way]
    })
}
