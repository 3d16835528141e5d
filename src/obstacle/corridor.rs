//! Corridors of free cells, which a sweep is slowest on and a queue quickest.

use crate::grid::fence::neighbours;
use crate::grid::{Cell, Grid};
use crate::vector::lanes::Lane;

/// Whether there is just one free way on from the start, for further than the grid is across. A
/// sweep would need a pass over the whole grid for each turn of it.
pub fn starts_in_a_long_corridor(costs: &Grid<u8>) -> bool {
    let (mut before, mut here) = (Cell::new(0, 0), Cell::new(0, 0));
    for _ in 0..costs.rows() + costs.cols() {
        let Cell { row, col } = here;
        let [up, left] = [row.wrapping_sub(1), col.wrapping_sub(1)];
        let beside = [
            Cell::new(row, col + 1),
            Cell::new(row + 1, col),
            Cell::new(row, left),
            Cell::new(up, col),
        ];
        let mut ways = beside
            .into_iter()
            .filter(|&cell| cell != before && costs.contains(cell) && costs[cell] == 0);
        let (Some(next), None) = (ways.next(), ways.next()) else { return false };
        (before, here) = (here, next);
    }
    true
}

/// Adds a run of free cells that starts beside the last of `level`. With only one cell to expand,
/// each step would wait for the last; here the processor guesses ahead.
pub fn follow_corridor<C: Lane>(
    unentered: &mut [C],
    stride: usize,
    level: &mut Vec<u32>,
    mut entered: impl FnMut(usize, usize),
) {
    let mut cell = level[level.len() - 1] as usize;
    while let Some(next) = neighbours(cell, stride)
        .into_iter()
        .find(|&next| unentered.get(next) == Some(&C::default()))
    {
        let step = next.wrapping_sub(cell);
        while let Some(cost) =
            unentered.get_mut(cell.wrapping_add(step)).filter(|cost| **cost == C::default())
        {
            *cost = C::MAX;
            entered(cell.wrapping_add(step), cell);
            cell = cell.wrapping_add(step);
            level.push(cell as u32);
        }
    }
}
