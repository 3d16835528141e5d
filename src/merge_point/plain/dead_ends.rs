//! Filling in the dead ends where the robots cannot do best.
//!
//! Every route to a cell with one exit comes through that exit. If fewer than half of the robots are
//! on the cell, stepping out of it brings more of them nearer than it takes further, so it is not the
//! best. Its robots take that step, and the cell is blocked, which may leave a new dead end. On a
//! floor without loops, only the best cells are left.

use super::Plain;
use crate::grid::{neighbours, refill};
use crate::merge_point::bits::find_each;
use crate::merge_point::floor::{BLOCKED, ROBOT};

/// What filling the dead ends has done.
pub struct Filled {
    /// The moves that the robots made to get out of them.
    pub moves: u64,
    /// The cells that are left with three or four exits.
    pub junctions: usize,
    /// The cells that are left at all.
    pub cells: usize,
}

pub fn fill_dead_ends(plain: &mut Plain) -> Filled {
    let Plain { stride, tiles, robots, missed: exits, .. } = plain;
    find_exits(tiles, *stride, exits);
    let tiles = &mut tiles[..];
    let offsets = neighbours(0, *stride);
    let mut ends = Vec::new();
    let mut moves = 0;
    find_each(exits, is_dead_end, &mut ends);
    let mut crowds = vec![0_u32; tiles.len()];
    robots.iter().for_each(|&robot| crowds[robot as usize] = 1);
    // Each round takes one cell off every dead end, so that no step has to wait for the last.
    while !ends.is_empty() {
        let mut kept = 0;
        for place in 0..ends.len() {
            let index = ends[place] as usize;
            let way = exits[index].trailing_zeros() as usize;
            let Some(next) = offsets.get(way).map(|offset| offset.wrapping_add(index)) else {
                continue;
            };
            if tiles[index] == ROBOT {
                if 2 * crowds[index] as usize >= robots.len() {
                    continue;
                }
                tiles[next] = ROBOT;
                crowds[next] += crowds[index];
                moves += u64::from(crowds[index]);
            }
            tiles[index] = BLOCKED;
            exits[next] &= !(1 << (way ^ 2));
            ends[kept] = next as u32;
            kept += usize::from(is_dead_end(exits[next]));
        }
        ends.truncate(kept);
    }
    find_each(tiles, |tile| tile == ROBOT, &mut ends);
    *robots =
        ends.iter().flat_map(|&index| (0..crowds[index as usize]).map(move |_| index)).collect();
    let junctions: u32 = exits.iter().map(|exits| u32::from(exits.count_ones() > 2)).sum();
    let cells: u32 = tiles.iter().map(|&tile| u32::from(tile != BLOCKED)).sum();
    Filled { moves, junctions: junctions as usize, cells: cells as usize }
}

/// Whether there is just one way out.
fn is_dead_end(exits: u8) -> bool {
    (exits == 1) | (exits == 2) | (exits == 4) | (exits == 8)
}

/// Gives each cell that is not blocked one bit for each way out of it.
fn find_exits(tiles: &[u8], stride: usize, exits: &mut Vec<u8>) {
    refill(exits, tiles.len(), 0);
    for (way, offset) in [1, stride].into_iter().enumerate() {
        for (start, bit) in [(0, 1 << way), (offset, 4 << way)] {
            for (exits, (a, b)) in exits[start..].iter_mut().zip(tiles.iter().zip(&tiles[offset..]))
            {
                *exits |= if (a | b) & BLOCKED == 0 { bit } else { 0 };
            }
        }
    }
}
