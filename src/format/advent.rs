//! Advent of Code.

use super::bare::{self, Labels};
use super::judge::{Body, Bounds, Hint, Judge, Spelling, Submission};
use super::wording::Wording;
use super::{Format, Framing};
use crate::grid::{Size, MAX_CELLS};
use crate::obstacle::Course;
use crate::scan::alphabet::Alphabet;

/// 2021 day 15, "Chiton": packed rows of 1 to 9, where the start is free. The second answer is for
/// the grid tiled 5 x 5.
pub const AOC2021_15: Format<Course> = Format {
    name: "aoc2021-15",
    framing: Framing::Single,
    wording: Wording::Bare,
    read: |scanner, course, _| {
        bare::read(scanner, &RISKS, course.refill(), Some(Labels::None))?;
        course.rebate = course.costs.narrow.values()[0].into();
        Ok(())
    },
    sequel: Some(tiled),
    judge: Judge {
        title: "Advent of Code 2021 day 15",
        help: "packed rows of 1-9; the start is free; also answers for the grid tiled 5 x 5",
        hint: Hint::Never,
        spelling: Spelling::bare(Body::Packed),
        // The puzzle's inputs are 100 x 100, and its example is 10 x 10.
        bounds: Bounds { is_square: true, ..Bounds::new(2..=100, 1..=9) },
        submission: Submission::short(&[]),
    },
};

static RISKS: Alphabet = Alphabet::new(
    "a risk from 1 to 9",
    &[b"", b"1", b"2", b"3", b"4", b"5", b"6", b"7", b"8", b"9"],
);

const TILES: u8 = 5;

/// Each tile adds its row and its column to every risk, and 10 wraps to 1.
fn tiled(course: &Course) -> Option<Course> {
    let risks = &course.costs.narrow;
    let size =
        Size { rows: usize::from(TILES) * risks.rows(), cols: usize::from(TILES) * risks.cols() };
    size.rows.checked_mul(size.cols).filter(|&cells| cells <= MAX_CELLS)?;
    let mut whole = Course { rebate: course.rebate, ..Course::default() };
    for (down, row, across) in itertools::iproduct!(0..TILES, 0..risks.rows(), 0..TILES) {
        whole.costs.narrow.extend(risks.row(row), |risk| (risk - 1 + down + across) % 9 + 1);
    }
    whole.costs.narrow.finish(size);
    Some(whole)
}
