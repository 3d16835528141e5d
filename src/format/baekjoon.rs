//! Baekjoon's two wall-breaking problems. Both go from corner to corner, and count cells.

use super::wall_break::{WallCell, BREAKS};
use super::wording::Wording;
use super::{Format, Framing};
use crate::grid::{Cell, Size};
use crate::scan::{Scanned, Scanner};
use crate::wall_break::Trip;

/// `R C`, then R packed rows. One wall may be broken.
pub const BOJ2206: Format<Trip> = Format {
    name: "boj2206",
    framing: Framing::Single,
    wording: Wording::Cells,
    data: b"",
    read: |scanner, trip| {
        let size = scanner.size()?;
        trip.breaks = 1;
        read_walls(scanner, trip, size)
    },
};

/// `R C K`, then R packed rows.
pub const BOJ14442: Format<Trip> = Format {
    name: "boj14442",
    read: |scanner, trip| {
        let size = scanner.size()?;
        trip.breaks = scanner.next_number(BREAKS, 0..=u64::MAX)?;
        read_walls(scanner, trip, size)
    },
    ..BOJ2206
};

fn read_walls(scanner: &mut Scanner, trip: &mut Trip, size: Size) -> Scanned<()> {
    scanner.grid::<WallCell>(&mut trip.walls, size)?;
    (trip.start, trip.end) = (Cell::new(0, 0), trip.walls.last_cell());
    Ok(())
}
