//! UVa 929, "Number Maze".

use super::obstacle::CostCell;
use super::wording::Wording;
use super::{Format, Framing};
use crate::obstacle::Course;
use crate::scan::rows::Size;
use crate::scan::{Result, Scanner};

/// The number of cases; then for each its rows, its columns and its costs.
pub const UVA929: Format<Course> = Format {
    name: "uva929",
    framing: Framing::Counted,
    wording: Wording::Bare,
    is_data: |_| false,
    read,
};

fn read(scanner: &mut Scanner, course: &mut Course) -> Result<()> {
    let header = scanner.position();
    let size = Size {
        rows: scanner.side("a number of rows")?,
        cols: scanner.side("a number of columns")?,
    };
    scanner.within_limit(header, size)?;
    scanner.end_header();
    scanner.grid::<CostCell>(course, size)
}
