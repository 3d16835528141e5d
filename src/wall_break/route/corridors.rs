//! The route through a large labyrinth with no breaks, by one plain breadth-first search.
//!
//! With no breaks each cell is entered once, so its own byte can hold the way back. That takes a
//! tenth of the memory of the other methods, and in corridors touching memory is most of the time.

use std::collections::VecDeque;
use std::iter::repeat_n;

use crate::grid::{Grid, Move, neighbours, visit_neighbours};
use crate::wall_break::trip::Leg;

/// A smaller grid stays in the cache whatever the method.
const LEAST_CELLS: usize = 1 << 17;

/// With a wider frontier the ground is open, and a sweep is quicker. A maze of 1000 x 1000 stays under it.
const WIDEST_FRONTIER: usize = 256;

/// An open cell is 0 and a wall 1. One that was entered has this, plus the way by which it was.
const ENTERED: u8 = 4;

/// A shortest route's moves, unless the leg does not suit, turns out to be on open ground, or has none.
pub fn route(walls: &Grid<u8>, leg: Leg) -> Option<Vec<Move>> {
    if leg.spare > 0 || walls.values().len() < LEAST_CELLS {
        return None;
    }
    let mut cells = Vec::new();
    walls.fence(&mut cells, 1, |wall| wall);
    let [start, end] = [leg.from, leg.to].map(|cell| walls.fenced_index(cell));
    cells[start] = 0;
    cells[end] = 1;
    // The search goes backwards, so that the way back is the route.
    let mut queue = VecDeque::from([end]);
    while cells[start] == 0 && start != end {
        let cell = queue.pop_front().filter(|_| queue.len() < WIDEST_FRONTIER)?;
        visit_neighbours(cell, walls.stride(), |way, next| {
            if let Some(open @ 0) = cells.get_mut(next) {
                *open = ENTERED + way as u8;
                queue.push_back(next);
            }
        });
    }
    let offsets = neighbours(0, walls.stride());
    let mut moves = Vec::new();
    let mut cell = start;
    while let mark @ ENTERED.. = cells[cell] {
        // A whole straight stretch at a time, so that no step waits for the last one's way.
        let way = usize::from(mark - ENTERED);
        let mut count = 0;
        while cells[cell] == mark {
            cell = cell.wrapping_sub(offsets[way]);
            count += 1;
        }
        moves.extend(repeat_n(Move::ALL[way].opposite(), count));
    }
    Some(moves)
}
