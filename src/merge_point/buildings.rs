//! The best meeting when no robot may enter a robot's cell, by one search from each.

use super::plain::Plain;
use super::{Meeting, BLOCKED, OPEN};
use crate::grid::Grid;

pub fn meet_among_buildings(tiles: &Grid<u8>, plain: &mut Plain) -> Option<Meeting> {
    let buildings = std::mem::take(&mut plain.load(tiles).robots);
    let mut sums = vec![0; plain.tiles.len()];
    for &building in &buildings {
        plain.search(building, OPEN, |index, distance| sums[index] += u64::from(distance));
        // Land that one building cannot reach is of no use to the others either.
        for (tile, missed) in plain.tiles.iter_mut().zip(&plain.missed) {
            *tile |= missed * BLOCKED;
        }
    }
    let land = plain.region().get(1..).filter(|_| !buildings.is_empty())?;
    let (sum, index) = land.iter().map(|&index| (sums[index as usize], index as usize)).min()?;
    Some(Meeting { sum, cell: tiles.fenced_cell(index) })
}
