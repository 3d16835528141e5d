//! Advent of Code.

use crate::format::{Case, Format, alphabets::RISKS, judge::*};
use crate::grid::{Cell, Size};

/// 2021 day 15, "Chiton".
pub const AOC2021_15: Format = Format {
    name: "aoc2021-15",
    title: "Advent of Code 2021 day 15",
    help: "packed rows of 1-9; the start is free; also answers for the grid tiled 5 x 5",
    rule: Some(Rule::Chiton),
    body: Body::Packed,
    alphabet: &RISKS,
    hint: Hint::Never,
    // The puzzle's inputs are 100 x 100, and its example is 10 x 10.
    bounds: Bounds { is_square: true, ..Bounds::new(2..=100, 1..=9) },
    ..super::matrix::COURSE
};

const TILES: u8 = 5;

pub fn tiled_size(case: &Case) -> Size {
    let Size { rows, cols } = case.cells.size();
    Size { rows: usize::from(TILES) * rows, cols: usize::from(TILES) * cols }
}

/// The second part. Each tile adds its row and its column to every risk, and 10 wraps to 1.
pub fn tiled(case: &Case, size: Size) -> Case {
    let risks = &case.cells.narrow;
    let mut whole: Case = Case { end: Cell::new(size.rows - 1, size.cols - 1), ..Case::default() };
    for (down, row, across) in itertools::iproduct!(0..TILES, 0..risks.rows(), 0..TILES) {
        whole.cells.narrow.extend(risks.row(row), |risk| (risk - 1 + down + across) % 9 + 1);
    }
    whole.cells.finish(size);
    whole
}
