//! A bare matrix of costs, as in Project Euler 83 or a spreadsheet's export.

use super::obstacle::CostCell;
use super::wording::Wording;
use super::{Format, Framing};
use crate::grid::{Size, MAX_CELLS};
use crate::obstacle::Course;
use crate::scan::sink::Sink;
use crate::scan::{Scanned, Scanner};

/// One rectangular matrix, a row to a line. A line with no separator is a packed row of digits.
pub const MATRIX: Format<Course> = Format {
    name: "matrix",
    framing: Framing::Single,
    wording: Wording::Bare,
    data: b"0123456789",
    read,
};

fn read(scanner: &mut Scanner, course: &mut Course) -> Scanned<()> {
    course.restart();
    let mut size = Size { rows: 1, cols: read_row(scanner, course, None)? };
    while scanner.find_word().is_some() {
        let line = scanner.position();
        let regular = course.bytes().map_or(0, |grid| {
            scanner.regular_lines::<CostCell>(grid, size.cols, MAX_CELLS / size.cols)
        });
        if regular == 0 {
            read_row(scanner, course, Some(size.cols))?;
        }
        size.rows += regular.max(1);
        scanner.within_limit(line, size)?;
    }
    course.complete(size);
    Ok(())
}

/// Takes one line, which must have `cols` cells if that is known. Returns its cells.
fn read_row(scanner: &mut Scanner, course: &mut Course, cols: Option<usize>) -> Scanned<usize> {
    let line = scanner.position();
    let count = match scanner.lone_word(MAX_CELLS) {
        Some(len) => scanner.characters::<CostCell>(course, Some(cols.unwrap_or(len)))?,
        None => scanner.cells::<CostCell>(course, cols.unwrap_or(MAX_CELLS + 1))?,
    };
    match cols {
        Some(cols) if count != cols || !scanner.at_line_end() => {
            Err(scanner.row_fault(cols, count))
        }
        _ => Ok(scanner.within_limit(line, Size { rows: 1, cols: count })?.cols),
    }
}
