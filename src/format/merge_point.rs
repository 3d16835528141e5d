//! The batch format for `merge-point`.

use super::wording::Wording;
use super::{Format, Framing};
use crate::merge_point::{Floor, BLOCKED, OPEN};
use crate::scan::alphabet::Alphabet;
use crate::scan::{Scanned, Scanner};

/// `R C`, then R rows; a `0` ends the cases.
pub const BATCH: Format<Floor> = Format {
    name: "batch",
    framing: Framing::Terminated,
    wording: Wording::Numbered,
    data: b"",
    read,
};

fn read(scanner: &mut Scanner, floor: &mut Floor) -> Scanned<()> {
    let size = scanner.size()?;
    scanner.grid::<FloorCell>(&mut floor.tiles, size)
}

struct FloorCell;

impl Alphabet for FloorCell {
    const LAST_DIGIT: u8 = 1;
    const SYMBOLS: &'static [(u8, u8)] = &[
        (b'.', OPEN),
        (b'M', OPEN),
        (b'm', OPEN),
        (b'X', BLOCKED),
        (b'x', BLOCKED),
        (b'#', BLOCKED),
    ];
    const NAME: &'static str = "a cell (0 or . for open, 1 for a robot, X or # for blocked)";
}
