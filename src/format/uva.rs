//! UVa 929, "Number Maze".

use super::obstacle::CostCell;
use super::wording::Wording;
use super::{Format, Framing};
use crate::grid::Size;
use crate::obstacle::Course;
use crate::scan::{Scanned, Scanner};

/// The number of cases; then for each its rows, its columns and its costs.
pub const UVA929: Format<Course> =
    Format { name: "uva929", framing: Framing::Counted, wording: Wording::Bare, data: b"", read };

fn read(scanner: &mut Scanner, course: &mut Course) -> Scanned<()> {
    let header = scanner.position();
    let size = Size {
        rows: scanner.side("a number of rows")?,
        cols: scanner.side("a number of columns")?,
    };
    scanner.within_limit(header, size)?;
    scanner.grid::<CostCell>(course, size)
}
