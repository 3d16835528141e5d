//! The batch format for `wall-break`.

use super::wording::Wording;
use super::{Format, Framing};
use crate::grid::Cell;
use crate::scan::alphabet::Alphabet;
use crate::scan::{Scanned, Scanner};
use crate::wall_break::Trip;

/// `R C K`, the start's row and column and the end's, then R rows; a `0` ends the cases.
pub const BATCH: Format<Trip> = Format {
    name: "batch",
    framing: Framing::Terminated,
    wording: Wording::Numbered,
    data: b"",
    read,
};

pub(super) const BREAKS: &str = "the number of walls to break";

fn read(scanner: &mut Scanner, trip: &mut Trip) -> Scanned<()> {
    let size = scanner.size()?;
    trip.breaks = scanner.next_number(BREAKS, 0..=u64::MAX)?;
    #[cfg(not(submission))]
    scanner.end_header();
    let (rows, cols) = (0..=size.rows as u64 - 1, 0..=size.cols as u64 - 1);
    let row = scanner.number("a start row", rows.clone())? as usize;
    trip.start = Cell::new(row, scanner.next_number("a start column", cols.clone())? as usize);
    let row = scanner.next_number("an end row", rows)? as usize;
    trip.end = Cell::new(row, scanner.next_number("an end column", cols)? as usize);
    scanner.grid::<WallCell>(&mut trip.walls, size)
}

pub(super) struct WallCell;

impl Alphabet for WallCell {
    const LAST_DIGIT: u8 = 1;
    const SYMBOLS: &'static [(u8, u8)] = &[(b'.', 0), (b'#', 1)];
    const NAME: &'static str = "a cell (0 or . for open, 1 or # for a wall)";
}
