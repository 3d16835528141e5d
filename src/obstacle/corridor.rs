//! A walk from the start along cells of one cost, which spots the grids that are easy for a queue and
//! hard for a sweep. On most grids it ends within a few steps.
//!
//! A walk to the goal is a cheapest route if its cells are free, or if it never steps back and no
//! cell is cheaper. And where one corridor winds on for further than the grid is across, a sweep
//! would need a pass over the whole grid for each turn.

use crate::grid::{Cell, Grid, Move};
use crate::vector::lanes::Lane;

#[derive(Debug, PartialEq)]
pub enum Corridor {
    /// The walk is a cheapest route, of this cost.
    Cheapest(u64),
    Winding,
    Absent,
}

/// Walks as far as the way on is plain. Calls `on_moves(step, count)` for each straight stretch.
pub fn follow_corridor<C: Lane>(
    costs: &Grid<C>,
    mut on_moves: impl FnMut(Move, usize),
) -> Corridor {
    let goal = costs.last_cell();
    let mut cell = Cell::new(0, 0);
    let beside = [Move::Right, Move::Down].map(|step| step.apply(cell));
    let floor =
        beside.into_iter().filter(|&next| costs.contains(next)).map(|next| costs[next]).min();
    let Some(floor) = floor else { return Corridor::Cheapest(costs[cell].into()) };
    let is_open = |next: Cell| costs.contains(next) && (costs[next] == floor || next == goal);
    let mut back = Move::Up;
    let mut moves = 0;
    // A walk that comes back to where it was after 2^k stretches is going round a ring.
    let mut landmark = cell;
    for stretches in 1_usize.. {
        let is_direct = moves == cell.row + cell.col;
        let mut ways =
            Move::ALL.into_iter().filter(|&step| step != back && is_open(step.apply(cell)));
        let step = match (ways.next(), ways.next()) {
            (Some(step), None) => step,
            // Of two ways forward, the one towards the main diagonal is the less likely to be cut off.
            (Some(Move::Right), Some(Move::Down)) if is_direct && cell.row < cell.col => Move::Down,
            (Some(step @ (Move::Right | Move::Down)), _) if is_direct => step,
            _ => break,
        };
        cell = step.apply(cell);
        let mut count = 1;
        // One look to the sides for each stretch tells a corridor from the edge of a plain.
        let sides = [1, 3].map(|turn| Move::ALL[(step as usize + turn) % 4]);
        let is_corridor = !is_direct && !sides.iter().any(|side| is_open(side.apply(cell)));
        while is_corridor && cell != goal && is_open(step.apply(cell)) {
            cell = step.apply(cell);
            count += 1;
        }
        on_moves(step, count);
        moves += count;
        back = step.opposite();
        if cell == landmark {
            return Corridor::Absent;
        } else if cell == goal {
            break;
        }
        landmark = if stretches.is_power_of_two() { cell } else { landmark };
    }
    let is_direct = moves == cell.row + cell.col;
    let is_least = || costs.values().iter().fold(floor, |least, &cost| least.min(cost)) == floor;
    if cell == goal && (floor == C::default() || is_direct && is_least()) {
        let ends = costs.values()[0].into() + costs[goal].into();
        Corridor::Cheapest(ends + (moves as u64 - 1) * floor.into())
    } else if !is_direct && moves > costs.rows() + costs.cols() {
        Corridor::Winding
    } else {
        Corridor::Absent
    }
}
