//! The batch format for `merge-point`.

use super::wording::Wording;
use super::{Format, Framing};
use crate::merge_point::{Floor, BLOCKED, OPEN};
use crate::scan::alphabet::{Alphabet, Run};
use crate::scan::{Result, Scanner};

/// `R C`, then R rows; a `0` ends the cases.
pub const BATCH: Format<Floor> = Format {
    name: "batch",
    framing: Framing::Terminated,
    wording: Wording::Numbered,
    is_data: |_| false,
    read,
};

fn read(scanner: &mut Scanner, floor: &mut Floor) -> Result<()> {
    let size = scanner.size()?;
    scanner.end_header();
    scanner.grid::<FloorCell>(&mut floor.tiles, size)
}

struct FloorCell;

impl Alphabet for FloorCell {
    const RUNS: &'static [Run] = &[
        Run::digits(1),
        Run::symbol(b'.', OPEN),
        Run::symbol(b'M', OPEN),
        Run::symbol(b'm', OPEN),
        Run::symbol(b'X', BLOCKED),
        Run::symbol(b'x', BLOCKED),
        Run::symbol(b'#', BLOCKED),
    ];
    const NAME: &'static str = "a cell (0 or . for open, 1 for a robot, X or # for blocked)";
}
